# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - beautifulsoup4==4.15.0
  - biopython==1.88
  - h5py==3.16.0
  - python-isal==1.8.0
  - numpy==2.4.6
  - openpyxl==3.1.5
  - pandas==2.3.3
  - rdata==1.1.0
  - threadpoolctl==3.7.0
  - xlrd==2.0.2
