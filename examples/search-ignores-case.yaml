version: 1
id: search-ignores-case
title: The search ignores capitals

artifact:
  form:
    inputs:
      query: search # or {parameter: q}, {field: name}, {selector: "#q"}
    read: results # or count, {list: "li"}, {number: "#sum"}, {text: "p"}
generator:
  list: [lamp, oak table]
input: [upper-case]
output: []
comparer:
  expect: equivalence
