"""The recommended model: each gene's two modes, read against genome-wide off and on levels."""
