"""The regulatory network as arrays, and each regulator's activity in each sample."""
