version: 1
id: other-device
title: On a phone
description: The same list on a phone has the same results at the same prices.
patterns: [symmetry, parallel-universes]
characteristics: [functional-correctness, functional-completeness, portability]
caveat: Only a phone's headers, navigator values and window size are imitated. Touch, the screen's density and the site's own app are not.

artifact: list
generator: page
input:
  - ask-as: device
output: []
comparer:
  expect: equivalence
