version: 1
id: route-via
title: A stop on the way
description: Adding a stop does not make the fastest route faster.
patterns: [narrowing]
characteristics: [functional-correctness, functional-appropriateness]
caveat: A stop may well make a route shorter, and a planner may prefer a quiet or simple route to the fastest.

artifact: route
generator: {ask: via}
input:
  - add-stop
output: []
comparer:
  expect: at-least
  tolerance: 0.05
