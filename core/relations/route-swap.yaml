version: 1
id: route-swap
title: The way back
description: The way back is about as long as the way there, or takes about as long.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, functional-appropriateness]
caveat: One-way streets, timetables and private paths can explain a difference, and are then only notes.

artifact: route
generator: page
input:
  - swap-ends
output: []
comparer:
  expect: similar
  tolerance: 0.1
