import pandas as pd
import pytest

from coregulon.analyses import Levels
from coregulon.report.answers import do_sets_classify_better
from coregulon.report.results import Results
from coregulon.store import write_table


def answer(folder, verdict, pairs=10, accuracy=0.8):
    keys = {"series": "s", "phenotype_a": range(pairs), "phenotype_b": "b"}
    claim = {"gene_sets": ["REG"], "control": "genes"}
    tables = {
        "gene_sets/summary": {"gene_sets": ["REG"], "genes": 9},
        "classification/datasets": keys | {"role": "testing"},
        "classification/accuracy": keys
        | {"gene_sets": "REG", "features": "genes", "accuracy": 0.1, "pair_out_accuracy": accuracy},
        "robustness/verdict": claim
        | {"question": "table_4", "wins": 7, "ties": 2, "losses": 1, "verdict": verdict}
        | {"effect_size": 0.05, "effect_low": -0.01, "effect_high": 0.09, "p_holm": 0.031},
        "robustness/replication": claim
        | {"protocol": "leave_pair_out", "draws": 1000, "share_significant": 0.67},
        "robustness/noise": {"features": []},
    }
    for name, columns in tables.items():
        write_table(pd.DataFrame(columns), folder / f"{name}.tsv")
    return do_sets_classify_better(
        Results(folder, folder.glob("*/*.tsv"), ["robustness"], Levels(present=True))
    )


@pytest.mark.parametrize(
    ("verdict", "study", "headline"),
    [
        ("better", {}, "Yes, for regulons (REG)."),
        ("worse", {}, "No: regulons (REG) do worse"),
        ("not shown", {}, "Not clearly"),
        ("too few to tell", {"pairs": 4}, "Too few to tell: a test takes 5"),
        ("too few to tell", {"accuracy": 0.99}, "No gain is seen"),
        ("too few to tell", {}, "Too few to tell: sets and genes score the same"),
    ],
)
def test_the_headline_follows_the_verdict(tmp_path, verdict, study, headline):
    assert answer(tmp_path, verdict, **study).headline.startswith(headline)


def test_the_details_use_leave_pair_out_and_say_how_sure_it_is(tmp_path):
    text = " ".join(answer(tmp_path, "better").details)
    for part in "80.0%", "+5.0 points", "−1.0 to +9.0", "p = 0.031", "67% of 1,000":
        assert part in text


def test_a_mistyped_table_is_an_error(tmp_path):
    with pytest.raises(KeyError):
        Results(tmp_path, [], [], Levels(present=True)).table("activty/genes")
