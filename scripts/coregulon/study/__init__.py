"""A study's data, which every analysis starts from."""
