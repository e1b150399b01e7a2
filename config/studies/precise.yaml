name: precise
organism: Escherichia coli K-12 MG1655
credit: The PRECISE compendium (Sastry et al. 2019), as distributed with pymodulon 0.2.1.
references:
  - >-
    Sastry AV, et al. (2019) The Escherichia coli transcriptome mostly consists of independently
    regulated modules. Nature Communications 10:5536. doi:10.1038/s41467-019-13483-w

archives:
  pymodulon:
    package: pymodulon==0.2.1
    sha256: 24cf88b53e7dfe69c3bc1d4f3e28b2d30a0bf874eab1930d22208aff3ddd81b8

expression:
  - name: precise
    matrix: {archive: pymodulon, member: pymodulon/data/ecoli/log_tpm.csv}
    samples:
      archive: pymodulon
      member: pymodulon/data/ecoli/sample_table.csv
      columns: {series: project, phenotype: condition}

annotation:
  genes:
    - {archive: pymodulon, member: pymodulon/data/ecoli/gene_table.csv}
    - {archive: pymodulon, member: pymodulon/data/ecoli/genome.gff3}  # products and synonyms
  operons: {archive: pymodulon, member: pymodulon/data/ecoli/gene_table.csv}
  regulation: {archive: pymodulon, member: pymodulon/data/ecoli/trn.csv}
  functions: {archive: pymodulon, member: pymodulon/data/ecoli/eggNOG_annotations.txt}

gene_sets:
  # The paper's network has transcription factors only.
  exclude_regulators: [
    fecI, fliA, rpoD, rpoE, rpoH, rpoN, rpoS,
    FMN, L-tryptophan, TPP, adenosylcobalamin, manganese, molybdopterin, spermidine,
    his-tRNA, ile-tRNA, leu-tRNA, phe-tRNA, thr-tRNA, trp-tRNA, val-tRNA,
  ]

regulators:
  kinds:  # those that the names do not tell; a riboswitch goes by its ligand
    sigma factor: [fecI]
    riboswitch: [FMN, TPP, adenosylcobalamin, manganese, molybdopterin]
    attenuator: [L-tryptophan, his-tRNA, ile-tRNA, leu-tRNA, phe-tRNA, thr-tRNA, trp-tRNA, val-tRNA]
    compound: [spermidine]

contrasts:
  reference: [bw_glc, wt_glc, wt_fe]
  pairs: [  # mutants beside the wild type in the same medium
    [wt_dpd, delfur_dpd], [wt_fru, delcra_fru], [wt_fru, delcrp_fru], [wt_glyc, delcrp_glyc],
    [wt_glyc, delar1_glyc], [wt_glyc, delar2_glyc], [wt_glyc, delar1ar2_glyc],
    [wt_cytd, bw_delnac_cytd], [wt_gln, bw_delnac_gln], [wt_ph5, delydcI_ph5], [wt_ph8, delydcI_ph8],
    [wt_lb, rpoBE546V_lb], [wt_lb, rpoBE672K_lb], [wt_044, rpoBE546V_044],
  ]

classification:
  min_replicates: 2  # most conditions are duplicates

validation:
  genes: [rhaB, araB, narG, ftsZ]  # the paper's two sugar operons, an anaerobic and an essential gene
  cobra_model: iJO1366
  medium_columns: [
    Base Media, Carbon Source (g/L), Nitrogen Source (g/L), Electron Acceptor,
    Trace Element Mixture, Supplement,
  ]
  compounds: ../media/precise.compounds.tsv
  genotype_columns: [Strain Description]
  strains: ../media/ecoli.strains.tsv
