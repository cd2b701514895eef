version: 1
id: other-domain
title: On a sister site
description: The same search on a sister domain has the same results at the same prices.
patterns: [symmetry, parallel-universes]
characteristics: [functional-correctness, functional-completeness]
caveat: A sister site may have its own stock, taxes and delivery charges. Prices in different currencies are not compared.

artifact: list
generator:
  ask: domain
input:
  - ask-as: domain
output: []
comparer:
  expect: equivalence
