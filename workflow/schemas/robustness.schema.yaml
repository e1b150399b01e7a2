description: How far the gene-set claims are put to the test.
type: object
additionalProperties: false
default: {}
properties:
  draws:
    description: How many times the testing and selection pairs are drawn anew.
    type: integer
    minimum: 1
    maximum: 100000
    default: 1000
  shuffles:
    description: How many shuffles of the genes the draws cycle through.
    type: integer
    minimum: 1
    maximum: 100000
    default: 100
  label_shuffles:
    description: How many times each testing pair's labels are shuffled.
    type: integer
    minimum: 1
    maximum: 10000
    default: 200
  noise_repeats:
    description: How many times noise is drawn for each testing pair.
    type: integer
    minimum: 1
    maximum: 100
    default: 10
  max_refitted_samples:
    description: Testing pairs with more samples are left out of the other aggregations, the clusters and the shuffled labels, and get one draw of noise and one shuffle of the genes.
    type: integer
    minimum: 4
    maximum: 1000
    default: 20
  gene_pairs:
    description: How many pairs of genes are correlated for each type.
    type: integer
    minimum: 1
    maximum: 1000000
    default: 5000
  top_sets:
    description: How many sets of each type are listed for a pair of conditions.
    type: integer
    minimum: 1
    maximum: 1000
    default: 10
  noise_levels:
    description: Standard deviations of the added noise, in log2 units. No noise is always included.
    type: array
    items: {type: number, minimum: 0, maximum: 100}
    maxItems: 100
    default: [0.5, 1, 2, 3, 4, 6]
  read_depths:
    description: The numbers of reads for each sample at which the conditions are classified again.
    type: array
    items: {type: integer, minimum: 1, maximum: 1000000000}
    maxItems: 20
    default: [2000, 20000, 200000]
