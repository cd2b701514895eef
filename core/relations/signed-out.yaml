version: 1
id: signed-out
title: Signed out
description: The same list without your cookies has the same results at the same prices. You stay signed in.
patterns: [symmetry, parallel-universes]
characteristics: [functional-correctness, functional-completeness]
caveat: Member prices and personal suggestions are often meant. The site still sees your network address and your browser.

artifact: list
generator: page
input:
  - ask-as: signed-out
output: []
comparer:
  expect: equivalence
