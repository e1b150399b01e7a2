name: saureus
organism: Staphylococcus aureus USA300
credit: The RNA-seq compendium of Poudel et al. (2020), as distributed with pymodulon 0.2.1.
references:
  - >-
    Poudel S, et al. (2020) Revealing 29 sets of independently modulated genes in Staphylococcus aureus,
    their regulators, and role in key physiological response. PNAS 117:17228–17239.

archives:
  pymodulon:
    package: pymodulon==0.2.1
    sha256: 24cf88b53e7dfe69c3bc1d4f3e28b2d30a0bf874eab1930d22208aff3ddd81b8

expression:
  # Centred on a reference condition: fit for contrasts and classification, but not for activity.
  - name: rna-seq
    matrix: {archive: pymodulon, member: &tables pymodulon/data/objects/staph_data.json.gz, key: X}
    samples:
      archive: pymodulon
      member: *tables
      key: sample_table
      # `condition` alone would merge samples of different strains and media.
      columns: {series: project, phenotype: [strain, base-media, condition]}

annotation:
  genes: {archive: pymodulon, member: *tables, key: gene_table}
  operons: {archive: pymodulon, member: *tables, key: gene_table}
  regulation: {archive: pymodulon, member: *tables, key: trn}

regulators:
  kinds:  # the table calls every RNA element an RNA
    riboswitch: [FMN, Glycine, Lysine, PreQ1, Purine, SAM, TPP, glmS]
    attenuator: [PyrR]

contrasts:  # each treatment beside the control in its own medium
  reference: [
    USA300 LAC / CA-MHB / Control,
    USA300 TCH1516 / THB / 0ug-mL Antibiotic,
    USA300 LAC / CA-MHB / Vancomycin 0,
  ]
  pairs:
    - [&lac USA300 LAC / RPMI+10%LB / Control, USA300 LAC / RPMI+10%LB / PreCulture]
    - [*lac, USA300 LAC / RPMI+10%LB / Nafcillin 0.1]
    - [*lac, USA300 LAC / RPMI+10%LB / Nafcillin 0.15]
    - [&tch USA300 TCH1516 / RPMI+10%LB / Control, USA300 TCH1516 / RPMI+10%LB / Nafcillin 0.031]
    - [*tch, USA300 TCH1516 / RPMI+10%LB / Nafcillin 0.0625]
    - [&untreated USA300 LAC / RPMI+10%LB / Vancomycin 0, USA300 LAC / RPMI+10%LB / Vancomycin 0.6]
    - [*untreated, USA300 LAC / RPMI+10%LB / Vancomycin 0.8]

classification:
  min_replicates: 2  # most conditions are duplicates
