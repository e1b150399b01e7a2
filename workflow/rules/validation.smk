from coregulon.validation.flux.needs import why_no_flux

VALIDATION = SETTINGS["validation"]
WHY_NO_FLUX = why_no_flux(STUDY)
SIMULATION_SCORES = WORK / "validation/simulations/{shard}.tsv"
FITTED_STUDY = {**ACTIVITY_INPUTS, "fits": per_shard(MIXTURE_FITS)}
MEDIA_FILES = paths_of(
    *VALIDATION["compounds"], *VALIDATION["strains"], *(VALIDATION["descriptions"] or {}).values()
)


rule solve_media:
    input:
        network=NETWORK,
        genes=GENES,
        samples=OUT / f"expression/{ACTIVITY_SOURCE}.samples.tsv",
        tables=MEDIA_FILES,
    output:
        media=OUT / "validation/media.tsv",
        calls=OUT / "validation/flux_calls.tsv",
        notes=NOTES / "solve_media.json",
    log:
        LOGS / "solve_media.log",
    benchmark:
        BENCHMARKS / "solve_media.tsv"
    conda:
        "../../envs/solve_media.yaml"
    threads: ALL_CORES
    resources:
        **sized(mem_mb=1000, minutes=30),
    params:
        settings=chosen(
            "validation",
            "descriptions",
            "medium_columns",
            "compounds",
            "genotype_columns",
            "strains",
            "growth_fraction",
        ),
        fingerprint=fingerprint_of("solve_media", MEDIA_FILES),
    script:
        "../../scripts/solve_media.py"


rule run_simulations:
    input:
        **FITTED_STUDY,
    output:
        scores=SIMULATION_SCORES,
    log:
        LOGS / "run_simulations/{shard}.log",
    benchmark:
        BENCHMARKS / "run_simulations/{shard}.tsv"
    conda:
        "../../envs/run_simulations.yaml"
    threads: 6  # as many as the default repeats of both simulations
    resources:
        **sized(mem_mb=1500, mem_per_mb=5, minutes=30, minutes_per_mb=0.2),
    params:
        fitting=FITTING,
        settings=chosen("validation", "repeats", "coregulated_samples"),
        shards=SHARDS,
        fingerprint=fingerprint_of("run_simulations"),
    script:
        "../../scripts/run_simulations.py"


rule summarise_simulations:
    input:
        scores=per_shard(SIMULATION_SCORES),
    output:
        uniform=OUT / "validation/sim_uniform.tsv",
        coregulated=OUT / "validation/coregulated_confidence.tsv",
        repeats=OUT / "validation/simulation_repeats.tsv",
        notes=NOTES / "summarise_simulations.json",
    log:
        LOGS / "summarise_simulations.log",
    benchmark:
        BENCHMARKS / "summarise_simulations.tsv"
    conda:
        "../../envs/summarise_simulations.yaml"
    resources:
        **sized(mem_mb=500),
    params:
        fingerprint=fingerprint_of("summarise_simulations"),
    script:
        "../../scripts/summarise_simulations.py"


rule compare_methods:
    input:
        **FITTED_STUDY,
        states=STATES,
        levels=LEVELS,
        genes=GENES,
        flux=(
            [] if WHY_NO_FLUX else [rules.solve_media.output.media, rules.solve_media.output.calls]
        ),
    output:
        alignment=OUT / "validation/flux_alignment.tsv",
        fits=OUT / "validation/gene_fits.tsv",
        gene_values=OUT / "validation/gene_values.tsv",
        notes=NOTES / "compare_methods.json",
    log:
        LOGS / "compare_methods.log",
    benchmark:
        BENCHMARKS / "compare_methods.tsv"
    conda:
        "../../envs/compare_methods.yaml"
    threads: ALL_CORES
    resources:
        **sized(mem_mb=1000, mem_per_mb=6, minutes_per_mb=0.1),
    params:
        fitting=FITTING,
        settings=chosen("validation", "genes", "outlier_deviations"),
        why_no_flux=WHY_NO_FLUX,
        fingerprint=fingerprint_of("compare_methods"),
    script:
        "../../scripts/compare_methods.py"


rule plot_validation:
    input:
        uniform=rules.summarise_simulations.output.uniform,
        coregulated=rules.summarise_simulations.output.coregulated,
        alignment=rules.compare_methods.output.alignment,
        fits=rules.compare_methods.output.fits,
        gene_values=rules.compare_methods.output.gene_values,
        skipped=rules.compare_methods.output.notes,
    output:
        uniform=figure_outputs("sim_uniform", "Validation"),
        coregulated=figure_outputs("coregulated_confidence", "Validation"),
        alignment=figure_outputs("flux_alignment", "Validation"),
        fits=figure_outputs("gene_fits", "Validation"),
        outliers=figure_outputs("gene_outliers", "Validation"),
    log:
        LOGS / "plot_validation.log",
    benchmark:
        BENCHMARKS / "plot_validation.tsv"
    conda:
        "../../envs/plot_validation.yaml"
    resources:
        **sized(mem_mb=700),
    params:
        fingerprint=fingerprint_of("plot_validation"),
    script:
        "../../scripts/plot_validation.py"


RESULTS["validation"] = [
    *([] if WHY_NO_FLUX else rules.solve_media.output),
    *rules.summarise_simulations.output,
    *rules.compare_methods.output,
    *rules.plot_validation.output,
]
