# Both papers, from their own sources. docs/paper-study.md says how the rerun differs.
# Every download is optional, so that no one host stops the run. The report says what was missed.
name: paper
organism: Escherichia coli K-12
credit: >-
  The GEO series that Holec et al. (2015) chose, by their submitters; M3D (Faith et al. 2008);
  RegulonDB; MicrobesOnline; the Gene Ontology; KEGG; RefSeq; and Bioconductor's chip definitions.
references:
  - >-
    Faith JJ, et al. (2008) Many Microbe Microarrays Database: uniformly normalized Affymetrix
    compendia with structured experimental metadata. Nucleic Acids Research 36:D866–D870.

archives:
  m3d:
    url: http://m3d.mssm.edu/norm/E_coli_v4_Build_6.tar.gz
    sha256: e73088f7b9318dd592a9790683fa1255c0dfc38f7813ff2a744ee2dd73fa976e
    optional: true

expression:
  # Table 2's series, without the two that had helped to build RegulonDB.
  - name: GSE6836
    geo: GSE6836
    optional: true
    cdf: &chips
      - url: https://www.bioconductor.org/packages/3.18/data/annotation/src/contrib/ecoliasv2cdf_2.18.0.tar.gz
        md5: d7771ca1648b26a6af5bfb7582c6c778
      - url: https://www.bioconductor.org/packages/3.18/data/annotation/src/contrib/ecoli2cdf_2.18.0.tar.gz
        md5: b5cd1f05322ce494132ff649de9806c6
  - {name: GSE33147, geo: GSE33147, optional: true, cdf: *chips}
  - {name: GSE10160, geo: GSE10160, optional: true, cdf: *chips}  # on two platforms, so two of the eight series
  - {name: GSE35371, geo: GSE35371, optional: true, cdf: *chips}
  - {name: GSE21869, geo: GSE21869, optional: true, cdf: *chips}
  - {name: GSE17505, geo: GSE17505, optional: true, cdf: *chips}
  - {name: GSE4778, geo: GSE4778, optional: true, cdf: *chips}
  # With no sample sheet, these arrays join no pair of phenotypes.
  - name: M3D
    matrix: {archive: m3d, member: E_coli_v4_Build_6/E_coli_v4_Build_6_chips907probes4297.tab}
    probes: {archive: m3d, member: E_coli_v4_Build_6/E_coli_v4_Build_6.probe_set_descriptions}
    scale: log2
    optional: true

annotation:
  genes:
    - url: https://ftp.ncbi.nlm.nih.gov/genomes/all/GCF/000/005/845/GCF_000005845.2_ASM584v2/GCF_000005845.2_ASM584v2_genomic.gff.gz
      optional: true
    - {regulondb: GeneProductAllIdentifiersSet, optional: true}
  operons: {regulondb: OperonSet, optional: true}
  transcription_units: {regulondb: TUSet, optional: true}
  regulation:
    - {regulondb: NetworkRegulatorGene, optional: true}
    - {regulondb: NetworkSigmaGene, optional: true}
  functions:
    - {url: "https://current.geneontology.org/annotations/gaf/ECOLI-uniprot.gaf.gz", optional: true}
    - {url: "https://current.geneontology.org/ontology/go-basic.obo", optional: true}
    - {url: "https://rest.kegg.jp/link/pathway/eco", optional: true}
    - {url: "https://rest.kegg.jp/list/pathway/eco", optional: true}

activity:
  source: M3D
  operons: {url: "http://www.microbesonline.org/operons/gnc511145.named", optional: true}  # else RegulonDB's

validation:
  genes: [rhaB, araB, narG, ftsZ]
  cobra_model: iJO1366
  descriptions:
    experiments: {archive: m3d, member: E_coli_v4_Build_6/E_coli_v4_Build_6.experiment_descriptions}
    features: {archive: m3d, member: E_coli_v4_Build_6/E_coli_v4_Build_6.experiment_feature_descriptions}
  medium_columns: [ingredients, aeration]
  compounds: ../media/m3d.compounds.tsv
  genotype_columns: [strain]
  strains: ../media/ecoli.strains.tsv
