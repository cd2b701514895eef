version: 1
id: other-language
title: In another language
description: The same list in another language has the same results at the same prices.
patterns: [symmetry, parallel-universes]
characteristics: [functional-correctness, functional-completeness, usability]
caveat: A site may stock other things for other languages, and a translated query can mean something else.

artifact: list
generator:
  ask: language
input:
  - ask-as: language
output: []
comparer:
  expect: equivalence
