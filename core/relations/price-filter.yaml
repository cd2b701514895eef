version: 1
id: price-filter
title: Price filter
description: A price range shows only prices within it, and two adjoining ranges share nothing and leave nothing out.
patterns: [partition]
characteristics: [functional-correctness, functional-completeness]
caveat: A result with several prices may rightly stand in both ranges, and so may one priced exactly on their bound.

artifact: list
generator: page
input:
  - split-prices
output: []
comparer:
  expect: complete
