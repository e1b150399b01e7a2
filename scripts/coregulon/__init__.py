"""Gene-set classification and gene activity states for bacterial expression data."""

__version__ = "0.2.0"
