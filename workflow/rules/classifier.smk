rule fit_classifier:
    input:
        matrices=per_source(MATRIX),
        sheets=per_source(SAMPLES),
        scalings=per_source(SCALING),
        genes=GENES,
        gene_sets=GENE_SETS,
        annotation=annotation_tables("regulation"),
    output:
        performance=OUT / "classifier/performance.tsv",
        held_out=OUT / "classifier/held_out.tsv",
        markers=OUT / "classifier/markers.tsv",
        saved=OUT / "classifier/classifier.npz",
        figure=figure_outputs("classifier_accuracy", "Classifier"),
        notes=NOTES / "fit_classifier.json",
    log:
        LOGS / "fit_classifier.log",
    benchmark:
        BENCHMARKS / "fit_classifier.tsv"
    conda:
        "../../envs/fit_classifier.yaml"
    resources:
        **sized(mem_mb=800, mem_per_mb=12, minutes_per_mb=0.05),
    params:
        settings=settings_of(classifier=["label"]),
        fingerprint=fingerprint_of("fit_classifier"),
    script:
        "../../scripts/fit_classifier.py"


RESULTS["classifier"] = list(rules.fit_classifier.output)
