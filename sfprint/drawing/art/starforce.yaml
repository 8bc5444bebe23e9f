# The pictures on StarForce counters, in millimetres about their centres. Each fits 10 by 7.
starforce:  # four ships in echelon
  - {layer: 60, fill: ink, path: "M5 0L1.2 -1.25 1.9 0 1.2 1.25ZM1.9 -2.1L-1.9 -3.35 -1.2 -2.1 -1.9 -.85ZM1.9 2.1L-1.9 .85 -1.2 2.1 -1.9 3.35ZM-1.2 0L-5 -1.25 -4.3 0 -5 1.25Z"}
faker:  # one ship, and the three that it pretends to be
  - {layer: 60, fill: ink, path: "M5 0L1.2 -1.25 1.9 0 1.2 1.25Z"}
  - {layer: 60, width: 0.18, path: "M1.9 -2.1L-1.9 -3.35 -1.2 -2.1 -1.9 -.85ZM1.9 2.1L-1.9 .85 -1.2 2.1 -1.9 3.35ZM-1.2 0L-5 -1.25 -4.3 0 -5 1.25Z"}
ship:
  - {layer: 60, width: 0.3, fill: paper, path: "M4.4 0L-3.2 -2.6 -1.8 0 -3.2 2.6Z"}
  - {layer: 61, fill: ink, path: "M4.4 0L-1.8 0 -3.2 2.6Z"}
  - {layer: 61, width: 0.3, stroke: spot, path: "M-2.8 0L-4.8 0M-3.3 -.9L-4.4 -.9M-3.3 .9L-4.4 .9"}
gate:
  - {layer: 60, width: 0.6, fill: paper, round: false, path: "M0 -3.1L2.68 -1.55 2.68 1.55 0 3.1 -2.68 1.55 -2.68 -1.55Z"}
  - {layer: 61, fill: spot, path: "M0 -1.8L1.56 -.9 1.56 .9 0 1.8 -1.56 .9 -1.56 -.9Z"}
  - {layer: 62, width: 0.3, mirror: true, path: "M3.6 -1.2L3.6 1.2M4.5 -.6L4.5 .6"}
neutral:
  - {layer: 60, width: 0.3, fill: paper, round: false, path: "M0 -3.1L2.68 -1.55 2.68 1.55 0 3.1 -2.68 1.55 -2.68 -1.55Z"}
  - {layer: 61, width: 0.6, path: "M-1.4 0L1.4 0"}
turn:  # an hourglass
  - {layer: 60, width: 0.3, fill: paper, path: "M-2.2 -3L2.2 -3 -2.2 3 2.2 3Z"}
  - {layer: 61, fill: spot, path: "M-1 -1.6L1 -1.6 0 -.2ZM0 1.3L1.6 2.8 -1.6 2.8Z"}
