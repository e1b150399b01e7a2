description: What the recommended classifier predicts. It has nothing to tune.
type: object
additionalProperties: false
default: {}
properties:
  label:
    description: The column of the sample sheet whose values are the classes.
    type: string
    default: phenotype
