version: 1
id: add-term
title: One more word
description: Where every word is required, a further word never adds results.
patterns: [subset]
characteristics: [functional-correctness, functional-completeness]
caveat: It applies only where the site shows that it requires every word.

artifact: search
generator:
  ask: query
input:
  - add-term
output: []
comparer:
  expect: subset
