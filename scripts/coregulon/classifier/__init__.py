"""The recommended classifier. docs/methods/classifier.md describes it."""
