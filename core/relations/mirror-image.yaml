version: 1
id: mirror-image
title: Mirror the picture
description: In the mirror image of a picture, as many things are found, in the mirrored places.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, reliability]
caveat: Writing, and anything else that has a left and a right, is not the same in a mirror.

artifact: upload
generator:
  ask: file
input:
  - mirror-image
output: [mirror-boxes]
comparer:
  expect: equivalence
  tolerance: 0.3
