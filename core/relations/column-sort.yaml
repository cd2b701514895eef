version: 1
id: column-sort
title: Other sorts
description: Sorted by name, date, rating or any number, the list is in that order both ways.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, usability]
caveat: A site may sort by something that it does not show, such as a weighted rating or a name without its brand.

artifact: list
generator: page
input:
  - flip-sort: column
output: [reverse]
comparer:
  expect: sorted
