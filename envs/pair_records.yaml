# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - threadpoolctl==3.7.0
