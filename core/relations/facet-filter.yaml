version: 1
id: facet-filter
title: Filter counts
description: Choosing a filter gives a part of the list, with as many results as its count promised.
patterns: [narrowing]
characteristics: [functional-correctness]
caveat: A count may be out of date for a moment after the stock has changed.

artifact: list
generator: page
input:
  - choose-facet
output: []
comparer:
  expect: subset
