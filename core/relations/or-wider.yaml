version: 1
id: or-wider
title: One word OR another
description: A search for A OR B finds all that A finds and all that B finds.
patterns: [subset]
characteristics: [functional-correctness, functional-completeness]
caveat: It applies only where the site shows that it understands OR.

artifact: search
generator:
  ask: query
input:
  - join-with-or
output: []
comparer:
  expect: superset
