import cobra
import numpy as np
import pandas as pd
import pytest

from benchmarks.cobra_calls import cobra_calls
from coregulon.activity.reactions import reaction_activity
from coregulon.errors import InputError
from coregulon.identifiers import Resolver
from coregulon.metabolism.gene_rules import needed_genes
from coregulon.metabolism.network import (
    Medium,
    Network,
    load_network,
    save_network,
)
from coregulon.metabolism.sbml import as_network, packaged_model, read_model
from coregulon.validation.flux.variability import call_genes


@pytest.fixture(scope="module")
def model():
    return read_model(packaged_model("textbook"))


@pytest.fixture(scope="module")
def network(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "network.json"
    save_network(as_network(model, Resolver(pd.DataFrame()), "model"), path)
    return load_network(path)


def random_media(model, count):
    rng = np.random.default_rng(0)
    for _ in range(count):
        uptakes = model.medium | {"EX_glc__D_e": 0, "EX_o2_e": rng.choice([0, 5, 1000])}
        uptakes |= {str(name): 10 for name in rng.choice([one.id for one in model.exchanges], 4)}
        deleted = rng.choice([gene.id for gene in model.genes], rng.integers(6)).tolist()
        yield Medium(tuple(uptakes.items()), frozenset(deleted))


@pytest.mark.parametrize("fraction", [0.99, 0.5])
def test_calls_equal_cobrapys_in_random_media(model, network, fraction):
    media = list(random_media(model, 20))
    ours = call_genes(network, media, fraction)
    assert 5 < sum(calls.growth > 0 for calls in ours) < len(media)
    for medium, calls in zip(media, ours, strict=True):
        expected = cobra_calls(model, medium, fraction)
        assert (calls.on, calls.off) == (expected.on, expected.off)
        assert calls.growth == pytest.approx(expected.growth, abs=1e-7)


def test_threads_change_nothing(model, network):
    media = list(random_media(model, 20))
    assert call_genes(network, media, 0.99, threads=3) == call_genes(network, media, 0.99)


def test_backward_reactions_tiny_fluxes_and_exchanges_written_as_sources():
    reactions = {
        "food": ({"a": 1}, (-np.inf, np.inf)),
        "backward": ({"a": 1, "b": -1}, (-np.inf, np.inf)),
        "vitamin": ({"b": -1, "v": 1}, (0, np.inf)),
        "dead_end": ({"b": -1, "x": 1}, (0, np.inf)),
        "growth": ({"b": -1, "v": -2e-6}, (0, np.inf)),
    }
    network = Network(
        {name: amounts for name, (amounts, _) in reactions.items()},
        {name: bounds for name, (_, bounds) in reactions.items()},
        {"growth": 1},
        {"food": 1},
        {"backward": "g1", "vitamin": ["or", "g2", "g3"], "dead_end": "g4"},
    )
    fed = (("food", 1),)
    media = [Medium(fed, frozenset()), Medium(fed, frozenset({"g2"})), Medium((), frozenset())]
    whole, mutant, starved = call_genes(network, media, 0.99)
    assert (whole.on, whole.off) == ({"g1"}, {"g4"})
    assert (mutant.on, mutant.off) == ({"g1", "g3"}, {"g2", "g4"})
    assert starved.growth == call_genes(network, media[2:], 0.99)[0].growth == 0


def test_needed_genes_are_those_whose_loss_breaks_cobrapys_rule(model, network):
    deleted = {gene.id for gene in model.genes[::4]}
    for name, rule in network.rules.items():
        gpr = model.reactions.get_by_id(name).gpr
        needed = {gene for gene in gpr.genes if not gpr.eval(deleted | {gene})}
        assert needed_genes(rule, deleted) == (needed if gpr.eval(deleted) else None)


def test_reaction_activity_follows_the_rules_and_trusts_unmeasured_genes():
    rules = {
        "complex": ["and", "a", "b", "unmeasured"],
        "isozymes": ["or", "a", ["and", "b", "c"]],
        "spare": ["or", "a", "unmeasured"],
        "unknown": "unmeasured",
    }
    states = pd.DataFrame([[0.1, 0.9], [0.7, 0.2], [0.4, 1.0]], list("abc"), ["s1", "s2"])
    found = reaction_activity(Network({}, {}, {}, {}, rules), states)
    assert found.T.to_dict("list") == {
        "complex": [0.1, 0.2],
        "isozymes": [0.4, 0.9],
        "spare": [1, 1],
    }


def test_the_models_genes_take_the_studys_identifiers(model):
    genes = pd.DataFrame({"gene": ["NEW_1"], "old_ids": ["b4025"]})
    assert as_network(model, Resolver(genes), "model").rules["PGI"] == "NEW_1"


def test_a_json_model_is_read(model, saved):
    found = read_model(saved(cobra.io.to_json(model), "model.json"))
    assert found.reactions.list_attr("id") == model.reactions.list_attr("id")


def test_unusable_models_are_refused_with_a_remedy(model, saved):
    with pytest.raises(InputError, match="comes with iJO1366"):
        packaged_model("iML1515")
    for text, form in ("<html/>", "SBML"), ("{}", "a JSON model"):
        with pytest.raises(InputError, match=f"model: COBRApy cannot read it as {form}"):
            read_model(saved(text, "model"))
    with model, pytest.raises(InputError, match="no objective"):
        model.objective = {}
        as_network(model, Resolver(pd.DataFrame()), "model")
