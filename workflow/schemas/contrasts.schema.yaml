description: Which conditions are compared. By default, each condition against its series' reference.
type: object
additionalProperties: false
default: {}
properties:
  reference:
    description: >-
      The reference condition, or a list from which each series takes the first that it has. A series
      with none takes a condition called wt, control, untreated or the like, or else the sheet's first.
    type: [string, number, array, "null"]
    minItems: 1
    items: {type: [string, number]}
    default: null
  pairs:
    description: >-
      The contrasts to make, each as `[reference, condition]`, in every series that has both. Other
      conditions are compared only if `reference` is set too.
    type: array
    items:
      title: pair
      description: Write each pair as `[reference, condition]`, as in `[[wt, mutant]]`.
      type: array
      minItems: 2
      maxItems: 2
      items: {type: [string, number]}
    default: []
  adjust_for:
    description: >-
      The sample sheet's columns to allow for, such as batches, or the donors of a paired design.
      `null` means any whose header has "batch" in it, and `[]` means none.
    type: [string, array, "null"]
    items: {type: string}
    default: null
