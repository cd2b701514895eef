version: 1
id: normalise-text
title: Case, spacing and repetition leave the vocabulary alone
patterns: [symmetry]

artifact:
  form:
    inputs:
      text: { field: text }
    read: { list: "#vocabulary .word" }
generator:
  list:
    - The quick brown fox jumps over the lazy dog.
    - A rose is a rose, and the thorn is not.
input:
  - upper-case
  - repeat: 2
  - replace: [" ", "   "]
output: []
comparer:
  expect: equality
