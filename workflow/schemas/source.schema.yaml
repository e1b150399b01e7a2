description: One source of expression values.
type: object
additionalProperties: false
required: [name]
oneOf:
  - required: [matrix]
  - required: [geo]
  - {required: [cel], not: {required: [geo]}}
dependentRequired:
  cel: [cdf]
properties:
  name:
    description: The source's name, used in file names. Letters, digits, `_` and `-`.
    type: string
    pattern: "^\\w[\\w-]*$"
  matrix:
    $ref: files.schema.yaml
    description: A table of values. Several files, or a folder of them, are joined by gene.
  geo:
    $ref: files.schema.yaml
    title: accession or files
    items: {$ref: file.schema.yaml, title: accession or file}
    description: A GSE or GDS accession; or a family SOFT file, a GDS file, or a series' matrix files.
  cel:
    $ref: files.schema.yaml
    description: Affymetrix CEL files, or folders or archives of them.
  cdf:
    $ref: files.schema.yaml
    description: The chips' definitions, as CDF files or Bioconductor source packages.
  probes:
    $ref: files.schema.yaml
    description: Tables of each probe's gene. A GEO series brings its own, except in a series matrix.
  values:
    description: For GEO, `auto` computes RMA where there are CEL files, and `deposited` never does.
    enum: [auto, deposited]
    default: auto
  tables:
    description: For a sequencing series of GEO, the supplementary files to use, by name or by a pattern such as `*_counts.txt.gz`.
    type: array
    items: {type: string}
    default: []
  optional:
    description: Whether the run may go on without this source or any of its files, if they cannot be downloaded or read.
    type: boolean
    default: false
  check_chip_name:
    description: Whether a CDF must have the chip's name as well as its size.
    type: boolean
    default: true
  samples:
    $ref: file.schema.yaml
    description: The sample sheet, with `sample`, `phenotype` and optionally `series`.
  scale:
    description: The scale of the values. `auto` tells all apart but the three bases of logarithm.
    enum: [auto, log2, ln, log10, linear, tpm, counts, centred, ratio]
    default: auto
  genes_in:
    description: Whether the matrix has its genes in rows or in columns.
    enum: [auto, rows, columns]
    default: auto
  ignore_columns:
    description: Samples to leave out, and columns of the matrix that hold numbers but are no samples.
    type: array
    items: {type: string}
    default: []
