# Each picture stays within 10 of its origin. Parts that share a prefix are alternatives.
slish:
  - {layer: 20, width: 0.35, fill: paper, path: "M-6 -1C-7 -11.5 7 -11.5 6 -1Z"}
  - {layer: 22, width: 0.15, mirror: true, path: "M2.2 -8.4Q4.2 -6 4 -2"}
  - {layer: 23, width: 0.25, fill: ink, path: "M-9.4 0Q0 -4.4 9.4 0Q0 4.4 -9.4 0Z"}
  - {layer: 24, width: 0.7, stroke: paper, dots: [[-5, 0], [-2.5, 0], [0, 0], [2.5, 0], [5, 0]]}
  - {layer: 24, width: 0.2, fill: spot, circles: [[0, -5, 1.8]]}
crystal:
  - {layer: 20, width: 0.3, fill: spot, path: "M0 -8.5L4.9 -4.25 4.9 4.25 0 8.5 -4.9 4.25 -4.9 -4.25Z"}
  - {layer: 21, width: 0.15, fill: paper, path: "M0 -5L2.6 -2.5 2.6 2.5 0 5 -2.6 2.5 -2.6 -2.5Z"}
  - {layer: 22, width: 0.15, mirror: true, path: "M2.6 -2.5L4.9 -4.25M2.6 2.5L4.9 4.25M0 5L0 8.5M0 -5L0 -8.5"}
  - {layer: 24, width: 0.28, mirror: true, path: "M6.4 -3L8.8 -4.6M6.6 0L9.4 0M6.4 3L8.8 4.6"}
kthulhu:
  - {layer: 20, width: 0.25, fill: ink, path: "M0 -9.4C4 -9.4 5.8 -6.4 5.6 -3C5.4 1 3.4 3 0 3C-3.4 3 -5.4 1 -5.6 -3C-5.8 -6.4 -4 -9.4 0 -9.4Z"}
  - {layer: 23, fill: paper, mirror: true, path: "M.9 -1.2Q1.6 -3.4 4.2 -3.6Q3.8 -.8 .9 -1.2Z"}
  - {layer: 24, width: 0.7, stroke: spot, mirror: true, dots: [[2.5, -2.2]]}
brow-eye:
  - {layer: 23, fill: paper, circles: [[0, -5.8, 0.95, 1.6]]}
  - {layer: 24, width: 0.7, stroke: spot, dots: [[0, -5.8]]}
brow-eyes:
  - {layer: 23, fill: paper, mirror: true, path: "M.7 -4.6Q1.1 -6.4 3.1 -6.7Q2.8 -4.5 .7 -4.6Z"}
  - {layer: 24, width: 0.55, stroke: spot, mirror: true, dots: [[1.85, -5.5]]}
brow-furrowed:
  - {layer: 23, width: 0.25, stroke: paper, mirror: true, path: "M.7 -3.4Q1 -5 3.6 -5.2M.7 -5.6Q1.1 -6.8 2.8 -7"}
berserker-eye:
  - {layer: 23, width: 0.25, fill: ink, circles: [[0, 0, 4.2]]}
  - {layer: 24, fill: paper, path: "M-3.4 0Q0 -3.4 3.4 0Q0 3.4 -3.4 0Z"}
mouth-smile:
  - {layer: 24, width: 0.3, path: "M-4.2 1.8Q-1 4.8 3 1.2"}
mouth-worried:
  - {layer: 24, width: 0.3, path: "M-4 2.6L-2.4 1.7 -1 2.9 .6 1.7 2.4 2.3"}
mouth-grin:
  - {layer: 23, width: 0.25, fill: paper, path: "M-4.4 1.2L3 .7Q-.2 6.4 -4.4 1.2Z"}
  - {layer: 24, width: 0.15, path: "M-2.4 1.1L-2.4 3M-.6 1L-.6 3.6M1.2 .9L1.2 2.9"}
mouth-gasp:
  - {layer: 24, fill: ink, circles: [[-0.8, 2.4, 1.15, 1.25]]}
mouth-fangs:
  - {layer: 23, width: 0.25, fill: ink, path: "M-4.2 1.2L2.8 1Q-.5 6.6 -4.2 1.2Z"}
  - {layer: 24, fill: paper, path: "M-3.1 1.3L-2.2 2.9 -1.3 1.3ZM-.1 1.2L.8 2.8 1.7 1.2Z"}
mouth-glum:
  - {layer: 24, width: 0.3, path: "M-3.6 3.2Q-.8 .4 2.2 2.8"}
warning:
  - {layer: 20, width: 0.35, fill: spot, path: "M-.9 -8.2Q0 -9.6 .9 -8.2L9.2 6.4Q9.9 7.9 8.3 7.9L-8.3 7.9Q-9.9 7.9 -9.2 6.4Z"}
  - {layer: 21, width: 0.2, fill: paper, path: "M0 -5.8L6.8 6.1 -6.8 6.1Z"}
  - {layer: 22, fill: ink, path: "M-.95 -2.2L.95 -2.2 .5 2.6 -.5 2.6Z", circles: [[0, 4.2, 0.9]]}
