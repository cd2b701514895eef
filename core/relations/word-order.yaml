version: 1
id: word-order
title: Word order
description: The same words in the opposite order find the same results, however they are ranked.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, functional-completeness, usability]
caveat: Word order can change the meaning, and many sites drop the last word when little is found.

artifact: search
generator:
  ask: query
input:
  - swap-words
output: []
comparer:
  expect: equivalence
