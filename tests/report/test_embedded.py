import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.expression.quality import describe_samples
from coregulon.report.embedded import values
from tests.report.tables import results_of


@pytest.mark.parametrize(("room", "held", "width"), [(400, [3, 1, 2, 0], 2), (200, [3, 1], 1)])
def test_a_large_study_keeps_its_first_conditions_coarsely(
    tmp_path, monkeypatch, room, held, width
):
    for limit in "MOST_VALUES", "PARTIAL_VALUES", "MOST_FINE_VALUES":
        monkeypatch.setattr(values, limit, room)
    random, genes = np.random.default_rng(0), pd.Index([f"g{at}" for at in range(100)])
    matrix = pd.DataFrame(
        random.normal(8, 2, (100, 1)) + random.normal(0, 0.5, (100, 4)), genes, list("abcd")
    )
    sheet = pd.DataFrame({"sample": list("dbca"), "phenotype": ["wt", "wt", "mutant", "mutant"]})
    study = coregulon.read_study(matrix=matrix, samples=sheet)
    ((name, sheet),) = study.sheets.items()
    quality = describe_samples(study.matrices[name], sheet, study.scalings[name])
    results = results_of(tmp_path, {"expression/quality": quality.assign(source=name)})

    (source,) = values.source_list(results, study, genes, pd.Index([]), blocks := bytearray())
    assert source["held"] == held
    low, high = (np.array(source["values"][end])[:, None] for end in ("low", "high"))
    steps = np.frombuffer(blocks, f"<u{width}").reshape(100, -1) / (256**width - 2)
    assert low + steps * (high - low) == pytest.approx(
        matrix.to_numpy()[:, held], abs=3 / 256**width
    )
