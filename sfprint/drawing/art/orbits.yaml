# The surfaces of planets, which have a radius of 1.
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
