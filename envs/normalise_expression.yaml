# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - beautifulsoup4==4.15.0
  - biopython==1.88
  - geoparse==2.0.4
  - h5py==3.16.0
  - python-isal==1.8.0
  - numba==0.68.0
  - numpy==2.4.6
  - openpyxl==3.1.5
  - pandas==2.3.3
  - platformdirs==4.13.0
  - rdata==1.1.0
  - six==1.17.0
  - threadpoolctl==3.7.0
  - tqdm==4.70.1
  - xlrd==2.0.2
