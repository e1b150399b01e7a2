"""What changed between conditions: genes, operons, functions and regulators."""
