"""Load and check the config and the study file."""
