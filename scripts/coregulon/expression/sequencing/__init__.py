"""GEO's sequencing series, whose values lie in supplementary tables."""
