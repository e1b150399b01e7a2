# Written by `make generated`.
channels:
  - conda-forge
dependencies:
  - python==3.11.17
  - aia-chaser==3.4.0
  - beautifulsoup4==4.15.0
  - cryptography==50.0.2
  - filelock==4.2.0
  - geoparse==2.0.4
  - numpy==2.4.6
  - pandas==2.3.3
  - pip==26.2.1
  - requests==2.34.2
  - six==1.17.0
  - tenacity==9.2.1
  - threadpoolctl==3.7.0
  - tqdm==4.70.1
