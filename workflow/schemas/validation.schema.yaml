description: How the activity methods are checked, by simulation and against a metabolic model.
type: object
additionalProperties: false
default: {}
properties:
  repeats:
    description: How often each simulation is repeated, for its intervals.
    type: integer
    minimum: 2
    maximum: 1000
    default: 3
  coregulated_samples:
    description: The samples in Co-regulated Confidence. `null` means as many as the study has; the paper has 907.
    type: [integer, "null"]
    minimum: 2
    maximum: 100000
    default: null
  genes:
    description: The genes to plot, by any name. With none, three that switch clearly are chosen.
    type: array
    items: {type: string}
    maxItems: 30
    default: []
  outlier_deviations:
    description: The values of d at which SD(d) and Wins(d) are compared. The gene plots use the first.
    type: array
    items: {type: number, exclusiveMinimum: 0}
    minItems: 1
    maxItems: 10
    uniqueItems: true
    default: [4, 5]
  model:
    $ref: file.schema.yaml
    description: A metabolic model in SBML or COBRA's JSON, whose objective is growth.
    type: [string, object, "null"]
    default: null
  cobra_model:
    description: The name of a model that comes with COBRApy, such as `iJO1366`, to use where `model` is not given.
    type: [string, "null"]
    default: null
  medium_columns:
    description: The sample sheet's columns that list each medium's ingredients.
    type: array
    items: {type: string}
    default: []
  compounds:
    $ref: files.schema.yaml
    description: Tables of `compound`, `exchange` and `uptake`. A later table overrides an earlier one.
    minItems: 0
    default: []
  genotype_columns:
    description: The sample sheet's columns that list knocked-out genes or, with `strains`, name the strain.
    type: array
    items: {type: string}
    default: []
  strains:
    $ref: files.schema.yaml
    description: Tables of `pattern` and `knockouts`, which find knocked-out genes in a strain's name.
    minItems: 0
    default: []
  descriptions:
    description: Sample descriptions in M3D's layout, to take the columns from instead of the sample sheet.
    type: [object, "null"]
    additionalProperties: false
    required: [experiments, features]
    default: null
    properties:
      experiments:
        $ref: file.schema.yaml
        description: A table of `sample` and `experiment`.
      features:
        $ref: file.schema.yaml
        description: A table of `experiment`, `feature`, `value` and `units`.
  growth_fraction:
    description: The share of the highest growth rate that flux variability keeps. At 1 it is numerically unstable.
    type: number
    exclusiveMinimum: 0
    maximum: 0.999
    default: 0.99
