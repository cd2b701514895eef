version: 1
id: page-size
title: Page size
description: With more or fewer results a page, the list is the same, in the same order.
patterns: [symmetry]
characteristics: [functional-correctness]
caveat: A list in the site’s own order may be shuffled on purpose.

artifact: list
generator: page
input:
  - change-page-size
output: []
comparer:
  expect: equality
