version: 1
id: see-each-other
title: Places that find each other
description: If one place is found near another, that one is found near it in turn.
patterns: [symmetry, change-direction]
characteristics: [functional-completeness, functional-appropriateness]
caveat: A site may choose places by more than their distance, so this gives only notes.

artifact: nearby
generator: page
input:
  - search-from-result
output: []
comparer:
  expect: mutual
  tolerance: 0
