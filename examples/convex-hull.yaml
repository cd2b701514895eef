version: 1
id: convex-hull
title: The hull follows its points

artifact:
  form:
    inputs:
      points: { selector: "#points" }
    submit: "#compute"
    read: { list: "#hull li" }
generator:
  random: { seed: 7, cases: 3, lines: 12, pattern: "{-50..50} {-50..50}" }
input:
  - shuffle: 1
  - rotate: 30
  - multiply: 2
  - add: [100, -40]
output: # undo them, last first
  - add: [-100, 40]
  - divide: 2
  - rotate: -30
comparer:
  expect: cycle
  within: 0.01
