import cobra
import pandas as pd
import pytest

from tests.workflow_runs import snakemake
from tools.simulated_study import Size, write_study


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """A simulated study whose model eats either of two sugars, each through one gene."""
    folder = tmp_path_factory.mktemp("validation")
    settings = {
        "model": "model.xml",
        "medium_columns": ["Sugar"],
        "compounds": "compounds.csv",
        "repeats": 2,
    }
    study = write_study(folder, Size(genes=60), validation=settings)
    model = cobra.Model("toy")
    model.add_metabolites(
        [cobra.Metabolite(name, compartment=name[-1]) for name in ("a_e", "b_e", "x_c")]
    )
    model.add_reactions([cobra.Reaction(name) for name in ("eat_a", "eat_b", "growth")])
    for sugar, gene in zip("ab", pd.read_table(folder / "genes.tsv")["name"], strict=False):
        model.add_boundary(model.metabolites.get_by_id(f"{sugar}_e"))
        reaction = model.reactions.get_by_id(f"eat_{sugar}")
        reaction.reaction, reaction.gene_reaction_rule = f"{sugar}_e --> x_c", gene
    model.reactions.growth.reaction, model.objective = "x_c -->", "growth"
    cobra.io.write_sbml_model(model, folder / "model.xml")
    (folder / "compounds.csv").write_text("compound,exchange,uptake\nA,EX_a_e,10\nB,EX_b_e,5\n")
    sheet = pd.read_table(folder / "samples.tsv").assign(sugar=["a", "b", "broth"] * 12)
    sheet.to_csv(folder / "samples.tsv", sep="\t", index=False)
    snakemake(folder, study, "validation")
    return folder / "results/simulated"


def test_media_become_calls_and_every_method_is_aligned_with_them(results):
    media = pd.read_table(results / "validation/media.tsv")
    assert media["growth"].dropna().tolist() == [10, 5] * 12
    assert set(media["left_out"].dropna()) == {"the `compounds` table lacks broth"}
    states = pd.read_table(results / "activity/states.tsv.gz", index_col=0)
    on, off = states.iloc[0, 0::3], states.iloc[1, 0::3]
    errors = pd.concat([1 - on, off, states.iloc[0, 1::3], 1 - states.iloc[1, 1::3]])
    table = pd.read_table(results / "validation/flux_alignment.tsv")
    assert len(table) == 2 * (1 + 10 * 5)
    found = table.set_index("method").loc["recommended", "alignment"]
    assert found.tolist() == pytest.approx([1 - (errors**2).mean() ** 0.5] * 2, abs=1e-4)


def test_reactions_take_their_genes_recommended_activity(results):
    states = pd.read_table(results / "activity/states.tsv.gz", index_col=0)
    reactions = pd.read_table(results / "validation/reactions.tsv.gz", index_col=0)
    assert reactions.equals(states[:2].set_axis(["eat_a", "eat_b"]))
