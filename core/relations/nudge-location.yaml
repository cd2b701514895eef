version: 1
id: nudge-location
title: A few metres further on
description: Searching from a few metres further on finds nearly the same places.
patterns: [symmetry, small-change]
characteristics: [functional-completeness, functional-appropriateness]
caveat: Places at the rim of the search come and go by right. A site may choose the others by more than their distance, so this gives only notes.

artifact: nearby
generator: page
input:
  - nudge: 20
output: []
comparer:
  expect: similar
  tolerance: 0.2
