# The tables of Steve and Andrew Gilham’s Civilisation Points variant, checked against the scan.
# They are laid out as in charts.yaml.
levels:
  title: Levels
  number: "1"
  cells: &points '[1-9]\d{0,5}'
  like: &in-figures a number of points, from 1 to 999999
  columns: points
  rows: {0: 250, 1: 500, 2: 1000, 3: 2000, 4: 4000, 5: 8000}

range:
  title: Range
  number: "2"
  cells: *points
  like: *in-figures
  columns: points
  rows: {
    1: 250, 2: 700, 3: 850, 4: 1000, 5: 1200, 6: 1400, 7: 1600, 8: 1800, 9: 2000, 10: 2200,
    11: 2500, 12: 2800, 13: 3000, 14: 3300, 15: 3700, 16: 4000, 17: 4400, 18: 4700, 19: 5100, 20: 5500,
    21: 6000, 22: 6500, 23: 7000, 24: 7500, 25: 8000,
  }

finds:
  title: Extraordinary finds
  number: "3"
  cells: '[GHIJW]'
  like: G, H, I, J or W
  columns: find
  rows: {1-4: G, 5-7: H, 8-9: I, 10: J, 11-20: W}

forces:
  title: Autonomous forces
  number: "4"
  cells: *points
  like: *in-figures
  columns: points
  rows: {G: 100, H: 200, I: 400, J: 800}

wisdom:
  title: Wisdom
  number: 4a
  cells: *points
  like: *in-figures
  columns: points
  rows: {1-50: 80, 51-75: 2000, 76-90: 3000, 91-99: 5000, 100: 10000}
  doubts:
    - why: The scan has 80, but the other awards are thousands.
      cells: {1-50: points}

transfer:
  title: Transfer
  number: "5"
  across: recipient’s option
  cells: '\.|([1-9]\d{0,4})-\1[0]'
  like: a range that ends at ten times its start, such as 50-500; or a dot for nothing
  columns: A         B         C
  rows:
    A:     100-1000  100-1000  50-500
    B:     50-500    10-100    10-100
    C:     .         .         .
  doubts:
    - why: The scan has this figure, but its place in the table is uncertain.
      cells: {A: A, B: B C}
    - why: The scan has lost this figure; 50–500 is a guess from the variant’s example.
      cells: {A: C, B: A}

combat:
  title: Combat
  cells: *points
  like: *in-figures
  columns: points
  rows: {dreadnought: 8, regular: 3, explorer: 5, stargate: 10, stargate-value: 4}

new-fate:
  title: New Fate
  across: adjusted system points
  cells: '\.|[A-Z]'
  like: a letter, or a dot for no effect
  columns: 0-19  20-29  30-39  40-49  50-59  60-69  70-79  80-89  90-99  100+
  rows:
    1:     .     A      C      E      B      D      F      A      C      E
    2:     .     .      A      C      E      B      D      F      A      C
    3:     .     .      .      A      C      E      B      D      F      A
    4:     .     .      .      .      A      C      E      B      D      F
    5:     .     .      .      .      .      A      C      E      B      D
    6:     .     .      .      .      .      .      A      C      E      B
