# Scenario 100's truce politics, from Arnold Hendrick's follow-up article. These are three tables, each read with a
# chit of its own. A row is [lowest chit, highest chit, result].
request:
  dice: 1d10-1
  rows:
    - [0, 0, revolt]
    - [1, 2, honour-system]
    - [3, 3, honour-all]
    - [4, 4, honour-half]
    - [5, 9, no-effect]
reject:
  dice: 1d10-1
  rows:
    - [0, 0, revolt]
    - [1, 2, must-accept]
    - [3, 9, no-effect]
revolt:  # next year's income falls to this percentage
  dice: 1d10-1
  rows:
    - [0, 0, {percent: 10, no_war: true}]
    - [1, 1, {percent: 10}]
    - [2, 2, {percent: 20}]
    - [3, 3, {percent: 25, no_war: true}]
    - [4, 4, {percent: 30}]
    - [5, 5, {percent: 40}]
    - [6, 7, {percent: 50}]
    - [8, 8, {percent: 60}]
    - [9, 9, {percent: 75}]
