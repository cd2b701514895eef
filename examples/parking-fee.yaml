version: 1
id: parking-fee
title: Parking longer never costs less

artifact:
  form:
    only-on: /tools/parking
    inputs:
      hours: { parameter: hours }
      vehicle: { parameter: vehicle }
    with: { vehicle: motorcycle }
    read: { number: "#fee" }
generator:
  range: { from: 1, to: 9, step: 2 }
input:
  - add: 1
output: []
comparer:
  expect: at-least
