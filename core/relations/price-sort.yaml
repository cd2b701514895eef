version: 1
id: price-sort
title: Price sort
description: Sorted from dearest to cheapest, the list is the same as from cheapest to dearest, read backwards.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, functional-completeness, functional-appropriateness, capacity, usability]
caveat: Price ranges, coupon prices and labelled advertisements can explain a difference, and are then only notes.

artifact: list
generator: page
input:
  - flip-sort: price
output: [reverse]
comparer:
  expect: sorted
