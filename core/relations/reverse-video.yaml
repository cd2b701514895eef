version: 1
id: reverse-video
title: Play the video backwards
description: The same objects are found in a video that is played backwards.
patterns: [symmetry, change-direction]
characteristics: [functional-correctness, reliability]
caveat: Actions, directions and speech are not the same backwards. Only objects are compared.

artifact: upload
generator:
  ask: file
input:
  - reverse-video
output: []
comparer:
  expect: equivalence
