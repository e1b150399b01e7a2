description: Where and how remote files are fetched.
type: object
additionalProperties: false
default: {}
properties:
  mirrors:
    description: >-
      The start of an address, and what to put in its place:
      `{"https://ftp.ncbi.nlm.nih.gov/geo": "https://mirror.example.org/geo"}`.
    type: object
    propertyNames:
      description: Write the start of the original address, from `http` on.
      pattern: "^https?://"
    additionalProperties:
      description: A mirror is an `http` or `https` address.
      type: string
      pattern: "^https?://"
    default: {}
  timeout:
    description: The seconds for which a server may stay silent. The second such silence ends a download.
    type: number
    exclusiveMinimum: 0
    maximum: 3600
    default: 20
  query_timeout:
    description: The same for RegulonDB, which builds each file before it answers.
    type: number
    exclusiveMinimum: 0
    maximum: 3600
    default: 600
  attempts:
    description: How often a download is tried. An attempt that carries a cut file further does not count.
    type: integer
    minimum: 1
    maximum: 100
    default: 5
  backoff:
    description: The seconds before the second attempt. Each later pause is twice as long, up to a minute.
    type: number
    minimum: 0
    default: 1
