"""The papers' methods by name. The Snakefile reads this, so it imports nothing."""

VARIANTS = ("12", "0", "nbf")
MIXTURE_METHODS = tuple(f"{model}_{one}" for model in ("multimm", "unimm") for one in VARIANTS)
METHODS = (*MIXTURE_METHODS, "confmm", "mt", "tt", "rb")
