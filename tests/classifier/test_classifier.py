import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler
from sklearn.svm import SVC

import coregulon
from coregulon.classification.evaluation import draw_pool
from coregulon.classification.many_classes import replicate_folds, svm_correct
from coregulon.classifier.held_out import hold_out
from coregulon.classifier.model import SHRINKAGE, Model
from coregulon.robustness.depth import depth_table
from coregulon.robustness.fewer_reads import with_fewer_reads
from tests.classifier.planted import samples_of, study_of

NO_GROUPS = np.empty((0, 600), int)
CLASSES = np.arange(8).repeat(3)


def fitted(phenotypes=CLASSES, signal=0.5, **columns):
    return coregulon.fit_classifier(study_of(samples_of(phenotypes, signal), phenotypes, **columns))


def test_the_similarities_equal_the_formula_written_out():
    values, new = samples_of(CLASSES).to_numpy().T, samples_of([0, 5], seed=1).to_numpy().T
    values[:, 0] = values.min() - 1  # so that no other gene has the lowest value
    new[:, 0] = values[0, 0]
    model = Model.fit(values, CLASSES, CLASSES, NO_GROUPS)
    centre = values.mean(axis=0)
    variances, axes = np.linalg.eigh((values - centre).T @ (values - centre))
    whitening = axes / np.sqrt(variances + SHRINKAGE * np.median(variances[-23:]))
    centroids = values.reshape(8, 3, -1).mean(axis=1)
    expected = cosine_similarity((new - centre) @ whitening, (centroids - centre) @ whitening)
    np.testing.assert_allclose(model.similarities(model.directions(new)), expected, atol=1e-9)


def test_the_svm_equals_a_scikit_learn_pipeline():
    values, folds = samples_of(CLASSES, 0.06).to_numpy().T, replicate_folds(CLASSES, CLASSES, 1)
    divisor = FunctionTransformer(lambda scaled: scaled * np.sqrt(15 / 16))
    pipeline = make_pipeline(StandardScaler(), divisor, SVC(kernel="linear"))
    expected = cross_val_predict(
        pipeline, values, CLASSES, cv=[(np.delete(np.arange(24), one), one) for one in folds]
    )
    found = svm_correct(values, CLASSES, folds)
    assert found.tolist() == (expected == CLASSES)[np.concatenate(folds)].tolist()
    assert 0 < found.mean() < 1


def test_a_held_out_sample_changes_nothing_for_the_others():
    values, folds = samples_of(CLASSES).to_numpy().T, replicate_folds(CLASSES, CLASSES, 1)[:1]
    before = hold_out(values, CLASSES, CLASSES, NO_GROUPS, folds).similarities
    values[folds[0][0]] = -50
    after = hold_out(values, CLASSES, CLASSES, NO_GROUPS, folds).similarities
    assert np.array_equal(before[1:], after[1:]) and not np.allclose(before[0], after[0])


@pytest.mark.parametrize("sizes", [[3, 3], [4] * 5])
def test_shuffled_labels_score_chance(sizes):
    random, classes = np.random.default_rng(0), np.repeat(np.arange(len(sizes)), sizes)
    values = samples_of(classes).to_numpy().T
    drawn = (random.permutation(classes) for _ in range(300))
    right = [
        hold_out(values, y, 0 * y, NO_GROUPS, replicate_folds(y, 0 * y, seed)).correct
        for seed, y in enumerate(drawn)
    ]
    assert np.mean(right) == pytest.approx(1 / len(sizes), abs=0.05)


def test_probabilities_are_borne_out_by_new_samples():
    classifier = fitted(np.arange(30).repeat(3), signal=0.09)
    truth = np.arange(30).repeat(20)
    found = classifier.predictor.predict(samples_of(truth, 0.09, seed=1))
    right = found["phenotype"] == [f"p{number}" for number in truth]
    sure = found["probability"] >= 0.9
    assert 0.5 < right.mean() < 0.98 and sure.sum() > 30
    assert right[sure].mean() >= 0.9
    assert found["probability"].mean() == pytest.approx(right.mean(), abs=0.2)


@pytest.mark.parametrize("classes", [2, 6])
def test_a_fit_to_duplicates_knows_its_own_classes_again(classes):
    """Its folds have no replicates, and so another covariance than the whole fit."""
    truth = np.arange(classes).repeat(5)
    found = fitted(np.arange(classes).repeat(2)).predictor.predict(samples_of(truth, seed=1))
    assert found["phenotype"].tolist() == [f"p{number}" for number in truth]


def test_a_large_class_does_not_lose_its_samples_to_a_small_one():
    truth = np.repeat([0, 1], 50)
    found = fitted(np.repeat([0, 1], [40, 3])).predictor.predict(samples_of(truth, seed=1))
    assert found["phenotype"].tolist() == [f"p{number}" for number in truth]


def test_a_new_kind_of_sample_is_not_forced_into_a_class_and_company_changes_nothing():
    predictor, new = fitted().predictor, samples_of([2, 40, 41], seed=1)
    new.iloc[:30, 0] = np.nan
    found = predictor.predict(new)
    assert found["unlike_all"].tolist() == [False, True, True]
    assert found["phenotype"].fillna("").tolist() == ["p2", "", ""]
    assert set(found["nearest_samples"].iloc[0].split(", ")) == {"s0_006", "s0_007", "s0_008"}
    assert predictor.predict(new.iloc[:, :1]).equals(found[:1])


def test_the_markers_are_the_planted_operons():
    first = fitted().markers.query("kind == 'operon' and rank == 1")
    assert first["marker"].tolist() == [f"op{number}" for number in range(8)]
    assert first["log2_change"].between(3, 5).all()


def test_a_label_that_is_only_a_batch_fails_when_whole_series_are_held_out():
    study = study_of(samples_of(CLASSES), CLASSES, series=CLASSES, Medium=CLASSES % 2)
    ours = coregulon.fit_classifier(study, "medium").performance.query("method == 'recommended'")
    accuracy = ours.set_index("held_out")["accuracy"]
    assert accuracy["replicates"] == 1 and accuracy["series"] < 0.7
    with pytest.raises(coregulon.InputError, match=r"no sample sheet has a column 'x'.*Medium"):
        coregulon.fit_classifier(study, "x")
    with pytest.raises(coregulon.InputError, match="two samples or more"):
        coregulon.fit_classifier(study, "sample")


def test_counts_are_thinned_and_few_reads_cost_the_svm_more():
    classes = np.arange(12).repeat(2)
    counts = (2 ** samples_of(classes, 0.3)).round()
    study = study_of(counts, classes)
    thinned = with_fewer_reads(study, "study", 3000)
    assert (thinned <= counts).all(axis=None) and thinned.sum().between(2700, 3300).all()
    assert with_fewer_reads(study, "study", 10**8).equals(counts.astype(int).rename_axis("gene"))
    study.settings["classification"]["min_replicates"] = 2
    table = depth_table(study, draw_pool(study)).query("task == 'all phenotypes'")
    assert set(table["reads_from"]) == {"counts", ""}
    accuracy = table.query("reads == 2000 and gene_sets == 'ALL'").set_index("features")["accuracy"]
    assert accuracy["recommended"] > accuracy["genes"]
