description: The workflow's settings.
type: object
additionalProperties: false
required: [study]
properties:
  study:
    description: A shipped study's name, or the path of a study file.
    type: string
  results:
    description: The folder in which each study gets its own. Its path cannot hold braces.
    type: string
    pattern: "^[^{}]+$"
    default: results
  cache:
    description: The folder of downloads, which studies share.
    type: string
    default: resources
  shards:
    description: The number of jobs into which each long step is split. It never changes a result.
    type: integer
    minimum: 1
    maximum: 1000
    default: 1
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
