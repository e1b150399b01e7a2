# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - python-isal==1.8.0
  - numpy==2.4.6
  - pandas==2.3.3
  - threadpoolctl==3.7.0
