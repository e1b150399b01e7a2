description: How condition pairs are formed and classified.
type: object
additionalProperties: false
default: {}
properties:
  min_replicates:
    description: The fewest samples that a condition needs to join a pair.
    type: integer
    minimum: 2
    default: 3
  selection_pairs:
    description: How many pairs, other than testing pairs, are drawn to select the gene-set types.
    type: integer
    minimum: 1
    default: 100
  kernel:
    description: The SVM's kernel in leave-one-out. Leave-pair-out is always linear.
    enum: [linear, radial]
    default: linear
