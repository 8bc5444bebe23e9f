# Planets have a radius of 1. Everything else is in millimetres about its centre.
airless:
  - {layer: 21, width: 0.12, circles: [[-0.38, -0.25, 0.23], [-0.08, 0.45, 0.15], [0.2, -0.45, 0.12]]}
sub-terrestrial:
  - {layer: 20, fill: tint, circles: [[0, 0, 1]]}
  - {layer: 21, width: 0.12, fill: paper, path: "M-.77 -.64C-.37 -1.12 .37 -1.12 .77 -.64Q0 -.4 -.77 -.64ZM.57 .82C.23 1.06 -.23 1.06 -.57 .82Q0 .6 .57 .82Z"}
  - {layer: 21, width: 0.12, path: "M-.7 .1L-.35 -.05 -.1 .2 .3 .05"}
super-terrestrial:
  - {layer: 20, fill: shade, circles: [[0, 0, 1]]}
  - {layer: 21, width: 0.3, stroke: paper, path: "M-.7 -.4Q-.3 -.7 .3 -.45M-.8 0Q-.3 -.25 0 0Q.2 .15 .5 0M-.6 .5Q-.1 .25 .3 .5"}
night:
  - {layer: 22, fill: ink, path: "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C.342 1 .62 .552 .62 0C.62 -.552 .342 -1 0 -1Z"}
  - {layer: 23, width: 0.28, circles: [[0, 0, 1]]}
ring:
  - {layer: 23.5, width: 0.75, stroke: paper, round: false, path: "M-1.04 .25Q0 .47 1.04 .25"}
  - {layer: 24, width: 0.28, path: "M-.97 -.27C-1.65 -.12 -1.65 .12 -1.04 .25Q0 .47 1.04 .25C1.65 .12 1.65 -.12 .97 -.27"}
habitat-wheel:
  - {layer: 30, width: 0.3, fill: shade, path: "M-12 -.8L-12 1C-12 6.6 12 6.6 12 1L12 -.8Z"}
  - {layer: 31, width: 0.3, fill: paper, circles: [[0, -0.8, 12, 0.35]]}
  - {layer: 32, width: 0.2, fill: tint, circles: [[0, -0.9, 9.6, 0.3]]}
  - {layer: 33, width: 0.45, mirror: true, path: "M0 -.9L9.6 -.9M0 -.9L5 -3.3M0 -.9L5 1.5"}
  - {layer: 33, width: 0.55, mirror: true, dots: [[1.3, 4.3], [3.9, 4.05], [6.4, 3.6], [8.7, 2.9], [10.7, 1.8]]}
  - {layer: 34, width: 0.3, fill: paper, path: "M-1.5 -4L-1.5 0Q0 1.1 1.5 0L1.5 -4Q0 -5.8 -1.5 -4Z"}
  - {layer: 35, width: 0.22, path: "M0 -4.9L0 -7M-.9 -6.2L.9 -6.2M-1.5 -3.2Q0 -2.4 1.5 -3.2"}
habitat-drum:
  - {layer: 30, width: 0.3, path: "M-14 0L13.5 0M-13 -1.2L-13 1.2M9 -3L-4 -6.2M9 3L-4 6.2"}
  - {layer: 31, width: 0.35, fill: paper, path: "M-8 -3.2L8 -3.2C12 -3.2 12 3.2 8 3.2L-8 3.2C-12 3.2 -12 -3.2 -8 -3.2Z"}
  - {layer: 32, fill: ink, path: "M-7 -1.1L7 -1.1 7 1.1 -7 1.1Z"}
  - {layer: 33, width: 0.7, stroke: paper, mirror: true, dots: [[1, 0], [3, 0], [5.2, 0]]}
  - {layer: 33, width: 0.15, mirror: true, path: "M8 -3.2Q9 0 8 3.2M0 -2.2L7 -2.2M0 2.2L7 2.2"}
  - {layer: 33, width: 0.8, round: false, path: "M2 -4.75L-4 -6.2M2 4.75L-4 6.2"}
habitat-dome:
  - {layer: 30, width: 0.3, fill: tint, path: "M-11 .5L11 .5 9 2.8 5.5 3.6 3 6 -1 6.8 -4 4.6 -8 3.8Z"}
  - {layer: 31, fill: ink, path: "M11 .5L9 2.8 5.5 3.6 3 6 -1 6.8 2 4 4 2.2Z"}
  - {layer: 31, width: 0.25, fill: paper, path: "M-8.5 .5C-8 -9 8 -9 8.5 .5Z"}
  - {layer: 32, fill: ink, path: "M-6 .5L-6 -1.6 -4.4 -1.6 -4.4 .5ZM-3.8 .5L-3.8 -3.4 -2 -3.4 -2 .5ZM-1.2 .5L-1.2 -3.8 -.2 -5.6 .8 -3.8 .8 .5ZM1.5 .5L1.5 -2.6 3.4 -3.4 3.4 .5ZM4.1 .5L4.1 -1.4 6 -1.4 6 .5Z"}
  - {layer: 33, width: 0.45, stroke: paper, dots: [[-2.9, -2.4], [-2.9, -1.2], [-0.2, -3.2], [-0.2, -2], [-0.2, -0.8], [2.45, -1.8], [2.45, -0.7]]}
  - {layer: 33, width: 0.2, path: "M10 .5L10 -3M9.2 -2.2L10.8 -2.2M-7 1.8L-4.5 2.6 -3 2"}
