version: 1
id: other-location
title: From another place
description: The same list for another region or position has the same results at the same prices. Your network address does not change.
patterns: [symmetry, parallel-universes]
characteristics: [functional-correctness, functional-completeness]
caveat: Taxes, delivery and stock differ between places. Your network address does not change, so a site that goes by it still sees where you are.

artifact: list
generator:
  ask: location
input:
  - ask-as: location
output: []
comparer:
  expect: equivalence
