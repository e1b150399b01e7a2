description: >-
  The analyses that `all` and the report cover, together with those that they build on. With none
  listed, it is all of them. docs/your-organism.md describes each.
type: array
items: {title: analysis}
default: []
