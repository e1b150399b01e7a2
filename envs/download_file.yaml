# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - aia-chaser==3.4.0
  - cryptography==50.0.2
  - filelock==4.2.0
  - pip==26.2.1
  - requests==2.34.2
  - tenacity==9.2.1
  - threadpoolctl==3.7.0
  - tqdm==4.70.1
