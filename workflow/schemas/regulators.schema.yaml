description: How regulators are described.
type: object
additionalProperties: false
default: {}
properties:
  kinds:
    description: >-
      The regulators of each kind, where neither the network nor their names tell it:
      `{sigma factor: [fecI]}`. It labels the results, and changes no score or gene set.
    type: object
    propertyNames:
      enum: [transcription factor, sigma factor, small RNA, riboswitch, attenuator, compound, other]
    additionalProperties: {type: array, items: {type: string}}
    default: {}
