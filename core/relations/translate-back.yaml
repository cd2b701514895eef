version: 1
id: translate-back
title: Translate it back
description: A text that is translated there and back again says what it said before.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness]
caveat: Other words can mean the same, and the fault may lie in either direction.

artifact: text
generator:
  ask: query
input:
  - translate-back
output: []
comparer:
  expect: similar
  tolerance: 0.2
