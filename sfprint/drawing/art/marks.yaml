# Small symbols, in millimetres about their centres.
gate:
  - {layer: 71, width: 0.6, fill: paper, round: false, path: "M0 -2.55L2.21 -1.28 2.21 1.28 0 2.55 -2.21 1.28 -2.21 -1.28Z"}
  - {layer: 73, fill: spot, path: "M0 -1.55L1.34 -.78 1.34 .78 0 1.55 -1.34 .78 -1.34 -.78Z"}
  - {layer: 74, width: 0.3, stroke: paper, round: false, path: "M-1.5 0L1.5 0M0 -1.6L0 1.6"}
life:
  - {layer: 76, fill: ink, path: "M0 .4Q-1.3 .3 -1.15 -.9Q.1 -.8 0 .4ZM0 0Q-.1 -1.2 1.15 -1.25Q1.3 0 0 0ZM-.12 -.1L.12 -.1 .12 1.15 -.12 1.15Z"}
intelligence:
  - {layer: 76, fill: ink, circles: [[0, -0.62, 0.62]], path: "M-1.1 1.15C-1.1 -.2 1.1 -.2 1.1 1.15Z"}
habitable:
  - {layer: 76, fill: spot, path: "M0 -1.2L1.2 0 .85 0 .85 1.05 .28 1.05 .28 .2 -.28 .2 -.28 1.05 -.85 1.05 -.85 0 -1.2 0Z"}
metals:
  - {layer: 76, fill: ink, path: "M-1.3 1L-1.05 .05 -.3 .05 -.1 1ZM.1 1L.3 .05 1.05 .05 1.3 1ZM-.65 -.15L-.4 -1.05 .4 -1.05 .65 -.15Z"}
crystals:
  - {layer: 76, fill: spot, path: "M-.65 -.95L.65 -.95 1.25 -.25 0 1.2 -1.25 -.25Z"}
  - {layer: 77, fill: paper, path: "M-1.2 -.32L1.2 -.32 1.2 -.18 .42 -.18 0 .8 .26 -.18 -1.2 -.18Z"}
remnant:
  - {layer: 76, fill: ink, path: "M0 -1.40L.28 -.67 .99 -.99 .67 -.28 1.40 0 .67 .28 .99 .99 .28 .67 0 1.40 -.28 .67 -.99 .99 -.67 .28 -1.40 0 -.67 -.28 -.99 -.99 -.28 -.67Z"}
  - {layer: 77, fill: paper, circles: [[0, 0, 0.42]]}
hidden:
  - {layer: 76, width: 0.2, path: "M-1.3 0Q0 -1.6 1.3 0Q0 1.6 -1.3 0ZM-1.05 1.05L1.05 -1.05"}
  - {layer: 76, fill: ink, circles: [[0, 0, 0.5]]}
above:
  - {layer: 76, fill: ink, path: "M-1.15 1L1.15 1 0 -1.05Z"}
below:
  - {layer: 76, width: 0.25, fill: paper, path: "M-.95 -.85L.95 -.85 0 .85Z"}
level:
  - {layer: 76, fill: ink, path: "M-1 -.25L1 -.25 1 .25 -1 .25Z"}
