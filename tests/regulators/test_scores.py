from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import coregulon
from coregulon.regulators.scores import RegulatorScorer
from tools.simulated_contrast import Genome

RANDOM = np.random.default_rng(0)
GENOME = Genome.draw(RANDOM, genes=600, regulators=12)
ACTIVITIES = RANDOM.normal(size=(12, 20))


@pytest.fixture(scope="module")
def study():
    values = GENOME.values(RANDOM, GENOME.effects.T @ ACTIVITIES)
    return GENOME.study(values, ["a", "b"] * 10, regulators={"kinds": {"riboswitch": ["r3"]}})


def test_scores_equal_a_plain_loop_and_follow_the_true_activities(study):
    scores, values = coregulon.score_regulators(study), study.expression.to_numpy()
    deviations = values - values.mean(axis=1, keepdims=True)
    deviations -= deviations.mean(axis=0)
    correlation = (np.eye(600) + np.equal.outer(GENOME.operon_of, GENOME.operon_of)) / 2
    agreement = []
    for name, ours in scores.iterrows():
        signs = GENOME.effects[int(name[1:])]
        expected = signs @ deviations / np.sqrt(signs @ correlation @ signs) / deviations.std()
        np.testing.assert_allclose(ours, expected)
        agreement.append(np.corrcoef(ours, ACTIVITIES[int(name[1:])])[0, 1])
    assert np.median(agreement) > 0.8  # regulons overlap


def test_a_new_sample_is_scored_alone_and_despite_missing_genes(study):
    scorer, scores = RegulatorScorer.fit(study), coregulon.score_regulators(study)
    assert scorer.kinds[scorer.regulators == "R3"] == "riboswitch"
    pd.testing.assert_frame_equal(scorer.score(study.expression[["s3"]][::-1] + 2), scores[["s3"]])
    kept = (RANDOM.random(600) < 0.8) & (GENOME.effects[0] == 0)
    partial = scorer.score(study.expression[kept])
    assert partial.loc["R0"].isna().all()
    assert partial.corrwith(scores, axis="columns").median() > 0.95


def test_an_unknown_effect_takes_its_regulators_usual_sign(study):
    links = pd.DataFrame({"regulator": "Rep", "gene": GENOME.genes[:3], "kind": "other"})

    def scores(effects):
        annotation = {**study.annotation, "regulation": links.assign(effect=effects)}
        return coregulon.score_regulators(replace(study, annotation=annotation))

    assert scores(["-", "?", "+-"]).equals(scores("-"))
    assert scores("?").equals(-scores("-"))


def test_without_a_network_there_are_no_scores(study):
    scores = coregulon.score_regulators(coregulon.read_study(matrix=study.expression))
    assert scores.shape == (0, 20)
