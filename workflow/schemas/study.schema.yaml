description: A study. Its settings override the config's.
type: object
additionalProperties: false
required: [name, expression]
properties:
  name:
    description: The name of the study's results folder. Letters, digits, spaces, `.`, `_` and `-`.
    type: string
    pattern: "^\\w[\\w\u0300-\u036f .-]*$"
  organism:
    description: The organism, as the report should name it.
    type: string
    default: ""
  credit:
    description: Who made the data, for the report's methods paragraph.
    type: string
    default: ""
  references:
    description: The works that `credit` cites, for the report's list of references.
    type: array
    items: {type: string}
    default: []
  archives:
    description: Zip or tar archives, by a name that files can refer to.
    type: object
    additionalProperties: {$ref: file.schema.yaml}
    default: {}
  expression:
    description: A list of the sources of expression values.
    type: array
    minItems: 1
    items: {$ref: source.schema.yaml}
  annotation:
    description: What is known about the genes. An analysis whose annotation is missing is skipped.
    type: object
    additionalProperties: false
    default: {}
    properties:
      genes:
        $ref: files.schema.yaml
        description: Identifiers, names, synonyms and positions. The first file defines the genes; later ones add names.
      operons:
        $ref: files.schema.yaml
        description: "`operon`, `gene` (in genome order) and optionally `confidence`. Predicted from the genes' positions if absent."
      transcription_units:
        $ref: files.schema.yaml
        description: "`unit` and `gene`."
      regulation:
        $ref: files.schema.yaml
        description: "`regulator`, `gene` and optionally `effect`."
      functions:
        $ref: files.schema.yaml
        description: "`set` and `gene`: GO terms, KEGG pathways or any other sets."
  analyses: {$ref: analyses.schema.yaml}
  seed: {$ref: seed.schema.yaml}
  identifiers: {$ref: identifiers.schema.yaml}
  gene_sets: {$ref: gene_sets.schema.yaml}
  contrasts: {$ref: contrasts.schema.yaml}
  classifier: {$ref: classifier.schema.yaml}
  regulators: {$ref: regulators.schema.yaml}
  classification: {$ref: classification.schema.yaml}
  activity: {$ref: activity.schema.yaml}
  robustness: {$ref: robustness.schema.yaml}
  validation: {$ref: validation.schema.yaml}
  download: {$ref: download.schema.yaml}
