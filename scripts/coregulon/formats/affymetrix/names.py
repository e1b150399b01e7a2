"""How Affymetrix's files are named. Knowing them takes none of the compiled readers."""

import re

CEL_NAME = re.compile(r"[^.].*\.cel(\.gz)?", re.IGNORECASE)
CDF_NAME = re.compile(r".*(\.cdf(\.gz)?|cdf_[\d.]+\.tar\.gz)", re.IGNORECASE)
