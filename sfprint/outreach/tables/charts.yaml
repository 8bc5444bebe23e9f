# The chart sheet of Outreach (SPI, 1976), checked against the scan. A dot is a blank cell.
# `cells` is the pattern that a corrected cell must match, and `like` puts that into words.
scatter:
  title: Scatter
  rule: "5.4"
  across: hexes shifted
  cells: '\.|\d{1,2}/(0|10|15|20|30|40|45|50|60|75|80|100)'
  like: hexes/percentage, such as 4/15, with a percentage from the Losses table; or a dot for no scatter
  columns: 2     3     4     5     6-8   9-15   16-24  25+
  rows:
    1:     1/0   1/0   1/0   1/0   3/10  6/20   10/40  15/60
    2:     4/15  3/10  2/10  2/10  4/10  7/30   11/50  16/75
    3:     .     5/20  3/10  3/10  5/15  8/40   12/60  16/75
    4:     .     .     4/15  4/15  6/20  8/40   12/60  17/75
    5:     .     .     .     5/20  7/30  9/45   13/60  17/75
    6:     .     .     .     .     8/30  10/50  13/60  18/80
    7:     .     .     .     .     .     11/50  14/75  19/80
    8:     .     .     .     .     .     .      15/80  19/80
    9:     .     .     .     .     .     .      .      20/80
    10+:   .     .     .     .     .     .      .      .

exploration:
  title: Exploration
  rule: "6.2"
  across: adjusted StarFleets
  cells: '[E.]'
  like: E for success, or a dot
  columns: 1-2  3-4  5-6  7-9  10-12  13+
  rows:
    1:     E    E    E    E    E      E
    2:     .    E    E    E    E      E
    3:     .    .    E    E    E      E
    4:     .    .    .    E    E      E
    5:     .    .    .    .    E      E
    6:     .    .    .    .    .      E

contact:
  title: Contact
  rule: "7.4"
  across: contact index
  cells: '[C.]'
  like: C for contact, or a dot
  columns: 0  1  2-4  5-9  10-16  17+
  rows:
    1:     .  C  C    C    C      C
    2:     .  .  C    C    C      C
    3:     .  .  .    C    C      C
    4:     .  .  .    .    C      C
    5:     .  .  .    .    .      C
    6:     .  .  .    .    .      .

option:
  title: Autonomous option
  rule: "8.4"
  across: previous option
  cells: '[ABC]'
  like: A, B or C
  columns: A  B  C  None
  rows:
    1:     A  A  A  A
    2:     A  B  B  A
    3:     A  B  B  B
    4:     B  B  C  B
    5:     B  B  C  C
    6:     C  C  C  C

conflict:
  title: Conflict
  rule: "9.2"
  across: attacker’s capacity as a share of the defender’s
  unit: "%"
  cells: '(0|10|15|20|30|40|45|50|60|75|80|100)/(0|10|15|20|30|40|45|50|60|75|80|100)'
  like: the attacker’s percentage/the defender’s, such as 80/15, both from the Losses table
  columns: 33-65  66-99  100-149  150-199  200-299  300-399  400+
  rows:
    -2:    75/15  60/15  75/30    45/30    30/30    30/75    0/100
    -1:    75/15  60/15  75/30    45/30    30/30    30/75    0/100
    0:     75/15  75/30  75/30    30/30    30/60    30/75    0/100
    1:     50/10  50/20  40/20    20/20    20/40    20/50    0/100
    2:     50/10  50/20  30/20    30/40    20/40    20/50    0/100
    3:     50/10  50/20  40/40    20/40    20/50    20/60    0/100
    4:     40/10  40/20  30/40    20/40    20/50    15/75    0/100
    5:     40/10  40/20  30/40    20/40    20/50    10/80    0/100
    6:     40/20  40/40  20/40    20/50    20/60    0/100    0/100
    7:     60/40  75/75  30/60    30/75    30/80    0/100    0/100
    8:     60/60  30/30  30/75    30/75    30/80    0/100    0/100
    9:     15/30  15/30  30/75    15/60    0/100    0/100    0/100
  doubts:
    - why: One scan of the sheet has 60/15, and another 80/15.
      cells: {-2: 66-99}

reduction:
  title: Reduction
  rule: "10.3"
  across: capacity differential
  cells: '[N.]'
  like: N for a neutralised StarGate, or a dot
  columns: -2-0  1-2  3-4  5-6  7+
  rows:
    1:     N     N    N    N    N
    2:     .     N    N    N    N
    3:     .     .    N    N    N
    4:     .     .    .    N    N
    5:     .     .    .    .    N
    6:     .     .    .    .    .

fate:
  title: Fate
  rule: "11.4"
  across: adjusted system points
  cells: '\.|[A-Z][12]?'
  like: a letter, with a 1 or 2 after it if it needs Wisdom chits, such as K2; or a dot for no effect
  columns: 0-9  10-19  20-29  30-39  40-49  50-59  60-69  70-79  80-89  90-99  100+
  rows:
    1:     .    .      A      C      E      B      D      F      A      C      E
    2:     .    .      .      A      C      E      B      D      F      A      C
    3:     .    .      .      .      A      C      E      B      D      F      A
    4:     .    .      .      G      H      A      C      E      B      D      F
    5:     .    .      G      H      J      I      A      C      E      B      D
    6:     .    .      H      J      I      G      J      A      C      E      L
    7:     .    H      J      I      G      J      L1     L1     L1     L1     L1
    8:     H    G      I      K2     K2     K2     K2     K2     K2     K2     K2
  doubts:
    - why: The scan has a bare L, though every other L needs a Wisdom chit.
      cells: {6: 100+}
    - why: The end of this row is lost from the scan; another scan suggests K2.
      cells: {8: 50-59 60-69 70-79 80-89 90-99 100+}

losses:
  title: Losses
  across: percentage lost
  unit: "%"
  cells: '[1-4]?\d|50'
  like: a number of StarFleets, from 0 to 50
  columns: 10  15  20  30  40  45  50  60  75  80
  rows:
    1-5:   1   1   1   1   1   1   1   2   3   3
    6-10:  1   1   2   2   3   3   3   4   5   6
    11-15: 1   2   3   4   5   6   6   7   9   10
    16-20: 2   3   3   5   7   8   9   10  12  13
    21-25: 2   3   5   7   9   10  11  13  16  17
    26-30: 3   4   6   8   11  13  14  16  20  22
    31-35: 3   5   7   9   13  15  17  19  24  27
    36-40: 4   6   8   11  15  17  19  22  28  31
    41-45: 4   6   9   13  17  19  21  25  32  34
    46-50: 5   7   10  15  19  21  24  28  36  38
