name: bsubtilis
organism: Bacillus subtilis 168
credit: The tiling arrays of Nicolas et al. (2012), as distributed with pymodulon 0.2.1.
references:
  - >-
    Nicolas P, et al. (2012) Condition-dependent transcriptome reveals high-level regulatory
    architecture in Bacillus subtilis. Science 335:1103–1106. doi:10.1126/science.1206848

archives:
  pymodulon:
    package: pymodulon==0.2.1
    sha256: 24cf88b53e7dfe69c3bc1d4f3e28b2d30a0bf874eab1930d22208aff3ddd81b8

expression:
  - name: arrays
    matrix: {archive: pymodulon, member: &tables pymodulon/data/objects/bsub_data.json.gz, key: log_tpm}
    samples:
      archive: pymodulon
      member: *tables
      key: sample_table
      columns: {series: project, phenotype: condition}

annotation:
  genes: {archive: pymodulon, member: *tables, key: gene_table}
  # The table names all the overlapping operons of a gene.
  operons: {archive: pymodulon, member: *tables, key: gene_table}
  regulation: {archive: pymodulon, member: *tables, key: trn}

gene_sets:
  # The paper's network has transcription factors only. The table marks its sigma factors and
  # small RNAs itself; these are RNA elements and a metabolite signal.
  exclude_regulators: [
    a-box, B12 riboswitch, EAR riboswitch, FMN-box, G-box, Gly-box, L-box, M-box, preQ1 riboswitch,
    RNA switch, S-box, T-box, Thi-box, ydaO riboswitch, YkkC riboswitch, yybP-ykoY motif,
    stringent response,
  ]

regulators:
  kinds:  # where the table and the names do not tell
    riboswitch: [Thi-box]
    compound: [stringent response]

contrasts:  # each treatment beside its own control
  reference: [LBexp, M9exp, S0, Glu, GM-0.2, SMMPr, Mt0]
  pairs: [
    [BMM, Heat], [BMM, Cold], [BMM, Etha], [Oxctl, Diami], [Oxctl, Paraq], [Oxctl, H2O2],
    [aero, nit], [aero, ferm], [HPh, LPh], [HPh, LPhT], [SMM, Salt], [M0t45, M40t45], [M0t90, M40t90],
    [dia0, dia5], [dia0, dia15], [C30, C90], [LBGexp, LBGtran], [LBGexp, LBGstat], [G135, G150],
    [G135, G180], [BT, B36], [BT, B60], [MG-0.2, MG-0.1], [MG-0.2, MG+5], [MG-0.2, MG+10],
    [MG-0.2, MG+15], [MG-0.2, MG+25], [MG-0.2, MG+45], [MG-0.2, MG+60], [MG-0.2, MG+90],
    [MG-0.2, MG+120], [MG-0.2, MG+150],
  ]

validation:
  genes: [sspA, hag, ftsZ]  # a spore protein, flagellin and an essential gene
