"""Metabolic models: their reactions, and the rules that tie them to genes."""
