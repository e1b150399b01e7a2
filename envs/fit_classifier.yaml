# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - beautifulsoup4==4.15.0
  - h5py==3.16.0
  - python-isal==1.8.0
  - matplotlib-base==3.11.2
  - numba==0.68.0
  - numpy==2.4.6
  - openpyxl==3.1.5
  - pandas==2.3.3
  - platformdirs==4.13.0
  - rdata==1.1.0
  - scikit-learn==1.9.1
  - scipy==1.17.1
  - threadpoolctl==3.7.0
  - tqdm==4.70.1
  - xlrd==2.0.2
