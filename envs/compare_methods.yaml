# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - python-isal==1.8.0
  - numba==0.68.0
  - numpy==2.4.6
  - pandas==2.3.3
  - platformdirs==4.13.0
  - threadpoolctl==3.7.0
  - tqdm==4.70.1
