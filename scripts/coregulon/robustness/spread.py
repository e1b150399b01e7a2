"""The least spread that a set's replicates are taken to have. The report uses it too."""

# In log2 units. Without it, duplicates that agree by chance would top every ranking.
SPREAD_FLOOR = 0.25
