import numpy as np
import pandas as pd
import pytest

from coregulon.activity.methods import run_methods
from coregulon.activity.multimm.fits import fit_mixtures, sets_to_fit
from coregulon.activity.outliers import Outliers
from coregulon.activity.sampler import Chain
from coregulon.errors import InputError
from coregulon.identifiers import Resolver
from coregulon.validation.genes import switching_genes
from coregulon.validation.listed_genes import listed_genes
from coregulon.validation.real_data import compare_treatments
from coregulon.validation.refit import FittedStudy
from coregulon.validation.simulate import coregulated_confidence

CHAIN = Chain(60, 10, 8, 9)
TREATMENTS = [Outliers(), Outliers("sd", 4), Outliers("wins", 3)]
RESOLVER = Resolver(
    pd.DataFrame({"gene": ["g1", "g2", "g3"], "name": ["rhaB", "araB", "ftsZ"], "synonyms": "old"})
)


def fitted(outliers):
    """gene0 has one outlier, and the set of gene3 to gene5 switches most clearly."""
    drawn = coregulated_confidence(1, np.random.default_rng(0), sets=6, samples=80)
    drawn.matrix.iloc[0, 0] = 25
    drawn.matrix.iloc[3:6] += 8 * drawn.states[3:6]
    fits = fit_mixtures(drawn.matrix, sets_to_fit(drawn.sets), CHAIN, outliers, 1)
    return FittedStudy(drawn.matrix, drawn.sets, fits, CHAIN, outliers, 1)


@pytest.mark.parametrize("before", TREATMENTS)
@pytest.mark.parametrize("after", TREATMENTS)
def test_refitting_the_touched_sets_equals_fitting_all(before, after):
    study = fitted(before)
    assert len(study.fits_valid_under(after)) > len(study.fits) / 2
    expected = run_methods(study.matrix, study.sets, CHAIN, after, 1)
    for method in "multimm_nbf", "unimm_0":
        assert study.calls_under(after).activity(method).equals(expected.activity(method))


def test_gene_tables_show_what_each_treatment_did():
    study = fitted(Outliers())
    found = compare_treatments(study, study.matrix / 100, None, ["gene7", "gene0"], [4, 5])
    first = found.values.query("gene == 'gene0' and sample == 'sample0'").set_index("outliers")
    own = study.matrix.loc["gene0"]
    expected = {"none": 25, "SD(4)": np.nan, "Wins(4)": own.mean() + 4 * own.std()}
    assert first["fitted"].to_dict() == pytest.approx(expected, nan_ok=True)
    assert first.loc["none", "recommended"] == 0.25
    assert found.fits["multimm_samples"].tolist() == [80, 80, 80, 79, 80, 80]
    assert found.alignment.empty


def test_default_genes_are_the_clearest_of_different_sets():
    chosen = [int(gene.removeprefix("gene")) for gene in switching_genes(fitted(Outliers()))]
    assert chosen[0] in (3, 4, 5)
    assert len({number // 3 for number in chosen}) == 3


def test_genes_are_listed_by_any_name_and_every_fault_is_named():
    measured = pd.Index(["g1", "g2", "extra"])
    assert listed_genes(["ARAB", "g1", "rhaB", "extra"], RESOLVER, measured) == [
        "g2",
        "g1",
        "extra",
    ]
    message = r"(?s)'rhaC' names no gene.*Did you mean rhaB.*'old'.*'ftsZ' is not measured"
    with pytest.raises(InputError, match=message):
        listed_genes(["rhaC", "old", "ftsZ"], RESOLVER, measured)
