"""Bring new samples to a study's genes and scale, for whatever was fitted to that study."""
