# Fittings for ships seen from above, nose to the left. Layers below 5 are the outside, and make the silhouette.

# A room runs from 0 to 9 along its corridor, and from 2 to 12.8 away from the corridor's middle.
walls:
  - {layer: 8, width: 0.3, path: "M2 2L0 2 0 12.8 9 12.8 9 2 5 2"}
cabin:
  - {layer: 6, width: 0.22, fill: paper, path: "M.8 10L4 10 4 12 .8 12Z"}
  - {layer: 7, width: 0.13, path: "M2 2L2 5Q5 5 5 2", circles: [[2.4, 8.5, 0.9]]}
bunk:
  - {layer: 6, width: 0.22, fill: paper, path: "M-1.55 -3.8L1.55 -3.8 1.55 3.8 -1.55 3.8Z"}
  - {layer: 7, width: 0.13, fill: shade, path: "M-1.55 -3.8L1.55 -3.8 1.55 1.4 -1.55 1.4Z"}
  - {layer: 7, width: 0.13, path: "M-.95 1.9L.95 1.9 .95 3.2 -.95 3.2Z"}
room-stores:
  - {layer: 6, width: 0.22, fill: tint, path: "M.9 8.5L4.3 8.5 4.3 11.9 .9 11.9ZM4.8 8.5L8.2 8.5 8.2 11.9 4.8 11.9ZM5.2 4.8L8.2 4.8 8.2 7.8 5.2 7.8Z"}
  - {layer: 7, width: 0.13, path: "M.9 8.5L4.3 11.9M4.3 8.5L.9 11.9M4.8 8.5L8.2 11.9M8.2 8.5L4.8 11.9M5.2 4.8L8.2 7.8M8.2 4.8L5.2 7.8", circles: [[2.1, 6.6, 1.1]]}
room-garden:
  - {layer: 6, width: 0.22, fill: tint, path: "M.9 4L3.7 4 3.7 11.9 .9 11.9ZM5.3 4L8.1 4 8.1 11.9 5.3 11.9Z"}
  - {layer: 7, width: 0.3, path: "M1.5 4.9L3.1 6.1M3.1 4.9L1.5 6.1M2.3 4.6L2.3 6.4M1.5 7.4L3.1 8.6M3.1 7.4L1.5 8.6M2.3 7.1L2.3 8.9M1.5 9.9L3.1 11.1M3.1 9.9L1.5 11.1M2.3 9.6L2.3 11.4M5.9 4.9L7.5 6.1M7.5 4.9L5.9 6.1M6.7 4.6L6.7 6.4M5.9 7.4L7.5 8.6M7.5 7.4L5.9 8.6M6.7 7.1L6.7 8.9M5.9 9.9L7.5 11.1M7.5 9.9L5.9 11.1M6.7 9.6L6.7 11.4"}
room-galley:
  - {layer: 6, width: 0.22, fill: paper, path: "M0 10.6L9 10.6 9 12.8 0 12.8Z", circles: [[4.5, 6.4, 1.8]]}
  - {layer: 7, width: 0.13, path: "M5.4 11.1L8 11.1 8 12.2 5.4 12.2Z", circles: [[2.3, 4.4, 0.7], [6.7, 4.4, 0.7], [2.3, 8.4, 0.7], [6.7, 8.4, 0.7]]}
  - {layer: 7, width: 0.7, dots: [[1.6, 11.7], [3.3, 11.7]]}
room-tanks:
  - {layer: 6, width: 0.22, fill: tint, circles: [[2.5, 10.2, 1.75], [6.5, 10.2, 1.75], [2.5, 6, 1.75], [6.5, 6, 1.75]]}
  - {layer: 7, width: 0.13, path: "M2.5 6L6.5 6M2.5 10.2L6.5 10.2M4.5 3.4L4.5 10.2"}
  - {layer: 7, width: 0.7, dots: [[2.5, 10.2], [6.5, 10.2], [2.5, 6], [6.5, 6]]}
room-boat:
  - {layer: 6, width: 0.22, fill: paper, path: "M4.5 12Q6.5 10.4 6.3 7.2L8 4.4 6 4.4 5.6 3.4 3.4 3.4 3 4.4 1 4.4 2.7 7.2Q2.5 10.4 4.5 12Z"}
  - {layer: 7, fill: ink, path: "M3.5 8.8L5.5 8.8Q5.3 10.1 4.5 10.7Q3.7 10.1 3.5 8.8Z"}
  - {layer: 7, width: 0.13, path: "M2.7 7.2L3 4.4M6.3 7.2L6 4.4M4.5 4.2L4.5 7.6"}
room-laboratory:
  - {layer: 6, width: 0.22, fill: tint, path: "M0 10L6.4 10 6.4 4 9 4 9 12.8 0 12.8Z"}
  - {layer: 7, width: 0.13, fill: paper, circles: [[1.6, 11.4, 0.7], [3.5, 11.4, 0.7], [7.7, 5.5, 0.7], [3.8, 7.4, 1]]}
  - {layer: 7, fill: ink, path: "M7 7.2L8.4 7.2 8.4 10 7 10ZM5 10.8L7 10.8 7 12 5 12Z"}

# The rest lie about their own centres.
computer-master:
  - {layer: 6, width: 0.3, fill: tint, path: "M-4 -8.8L4 -8.8 5 -7.8 5 7.8 4 8.8 -4 8.8 -5 7.8 -5 -7.8Z"}
  - {layer: 7, width: 0.22, fill: paper, path: "M-3.8 3.6L3.8 3.6 3.8 7.8 -3.8 7.8ZM-3.8 -7.8L3.8 -7.8 3.8 -3.6 -3.8 -3.6Z"}
  - {layer: 8, width: 0.2, circles: [[-1.8, 5.7, 1.3], [1.8, 5.7, 1.3], [-1.8, -5.7, 1.3], [1.8, -5.7, 1.3]]}
  - {layer: 8, width: 0.7, mirror: true, dots: [[1.8, 5.7], [1.8, -5.7]]}
computer-racks:
  - {layer: 6, width: 0.22, fill: tint, mirror: true, path: "M.6 4L4.6 4 4.6 8.4 .6 8.4ZM.6 -8.4L4.6 -8.4 4.6 -4 .6 -4Z"}
  - {layer: 8, width: 0.13, mirror: true, path: "M1.4 6.4L3.8 6.4M1.4 7.4L3.8 7.4M1.4 -6.4L3.8 -6.4M1.4 -7.4L3.8 -7.4M2.6 4L1.6 2.2M2.6 -4L1.6 -2.2"}
  - {layer: 8, width: 0.5, mirror: true, dots: [[1.8, 5.1], [3.4, 5.1], [1.8, -5.1], [3.4, -5.1]]}
shell-person:
  - {layer: 9, width: 0.3, fill: paper, circles: [[0, 0, 3]]}
  - {layer: 10, width: 0.18, fill: tint, mirror: true, path: "M0 -1.7Q.9 -2.4 1.3 -1.3Q2.3 -.9 1.8 0Q2.3 1 1.3 1.3Q.8 2.4 0 1.7Z"}
  - {layer: 11, width: 0.13, mirror: true, path: "M1.3 -1.3Q.6 -1.2 .6 -.6M1.8 0Q1.2 -.2 .9 .3M1.3 1.3Q.8 1.3 .6 .9"}
console:
  - {layer: 9, width: 0.2, fill: ink, path: "M-3 -2.2L3 -2.2 3 2.2 -3 2.2Z"}
  - {layer: 10, width: 0.6, stroke: paper, dots: [[-1.8, -1], [-0.6, -1], [1.8, -1], [-1.8, 1], [0.6, 1], [1.8, 1], [-0.6, 0], [0.6, 0]]}
seats:
  - {layer: 6, width: 0.22, fill: paper, path: "M-.8 .8L1.4 .8 1.4 3.2 -.8 3.2Q-1.8 2 -.8 .8ZM-.8 -.8L1.4 -.8 1.4 -3.2 -.8 -3.2Q-1.8 -2 -.8 -.8Z"}
  - {layer: 7, width: 0.5, path: "M1.3 1L1.3 3M1.3 -1L1.3 -3"}
cell:
  - {layer: 7, width: 0.22, fill: paper, path: "M-2.3 -8.2L2.3 -8.2Q4.4 -8.2 4.4 -6L4.4 6Q4.4 8.2 2.3 8.2L-2.3 8.2Q-4.4 8.2 -4.4 6L-4.4 -6Q-4.4 -8.2 -2.3 -8.2Z"}
  - {layer: 8, fill: ink, path: "M-1.5 7L1.5 7 1.5 8.2 -1.5 8.2ZM-1.5 -8.2L1.5 -8.2 1.5 -7 -1.5 -7Z"}
gem:
  - {layer: 12, width: 0.22, fill: spot, path: "M0 -1L.58 -.5 .58 .5 0 1 -.58 .5 -.58 -.5Z"}
  - {layer: 13, width: 0.13, fill: paper, path: "M0 -.5L.26 -.25 .26 .25 0 .5 -.26 .25 -.26 -.25Z"}
  - {layer: 14, width: 0.13, mirror: true, path: "M.26 -.25L.58 -.5M.26 .25L.58 .5"}
socket:
  - {layer: 12, width: 0.2, dash: ".6 .6", round: false, path: "M0 -4L2.3 -2 2.3 2 0 4 -2.3 2 -2.3 -2Z"}
patch:
  - {layer: 5.5, width: 0.15, fill: shade, path: "M-2.6 -1.6L2.6 -1.6 2.6 1.6 -2.6 1.6Z"}
  - {layer: 5.6, width: 0.35, mirror: true, dots: [[1.9, 0.9], [1.9, -0.9]]}

# These stand on their origins: an aerial points forward, a mast outward (down), and a nozzle aft.
aerial:
  - {layer: 2, width: 0.3, path: "M1 0L-7 0M-5 -1.5L-5 1.5M-3 -2.4L-3 2.4"}
mast-dish:
  - {layer: 2, width: 0.3, path: "M0 0L0 8M-4.6 6L0 8 4.6 6"}
  - {layer: 3, width: 0.25, fill: paper, path: "M-5.5 6Q0 .6 5.5 6Z"}
mast-array:
  - {layer: 2, width: 0.3, path: "M0 0L0 8M-4.5 3.5L4.5 3.5M-3.2 5.2L3.2 5.2M-1.9 6.9L1.9 6.9"}
mast-turret:
  - {layer: 2, width: 0.55, path: "M-.4 1.4L-5.6 4.8M.4 2.7L-4.8 6.1"}
  - {layer: 3, width: 0.3, fill: tint, path: "M-3.4 -.5C-3.4 4.8 3.4 4.8 3.4 -.5Z"}
nozzle-bell:
  - {layer: 4.2, width: 0.45, fill: paper, path: "M0 -4Q5 -9.5 12 -10.5L12 10.5Q5 9.5 0 4Z"}
  - {layer: 5, width: 0.13, path: "M0 .6Q5 1.4 12 1.6M0 1.7Q5 4 12 4.4M0 2.6Q5 6.1 12 6.7M0 3.3Q5 7.8 12 8.6M0 -.6Q5 -1.4 12 -1.6M0 -1.7Q5 -4 12 -4.4M0 -2.6Q5 -6.1 12 -6.7M0 -3.3Q5 -7.8 12 -8.6"}
  - {layer: 6, width: 0.2, fill: ink, path: "M11 -10.5L12.3 -10.6 12.3 10.6 11 10.5Z"}
nozzle-cluster:
  - {layer: 4.1, width: 0.35, fill: paper, path: "M3 -8.2Q6 -10.6 11 -10.8L11 -3.8Q6 -4 3 -6.2ZM3 -1.1Q7 -3.2 12.3 -3.3L12.3 3.3Q7 3.2 3 1.1ZM3 6.2Q6 4 11 3.8L11 10.8Q6 10.6 3 8.2Z"}
  - {layer: 4.2, width: 0.45, fill: tint, path: "M0 -6L2 -9.4 3.6 -9.4 3.6 9.4 2 9.4 0 6Z"}
  - {layer: 5, width: 0.13, path: "M3.6 -7.7L11 -9M3.6 -6.7L11 -5.6M3.6 -.5L12 -1.6M3.6 .5L12 1.6M3.6 7.7L11 9M3.6 6.7L11 5.6"}
  - {layer: 6, width: 0.9, round: false, path: "M10.8 -10.9L10.8 -3.7M12.1 -3.4L12.1 3.4M10.8 3.7L10.8 10.9"}
nozzle-spike:
  - {layer: 4.1, width: 0.3, fill: ink, path: "M7 -5.5Q9.5 -1.2 15 0Q9.5 1.2 7 5.5Z"}
  - {layer: 4.2, width: 0.45, fill: paper, path: "M0 -5L3 -9 8 -8 8 8 3 9 0 5Z"}
  - {layer: 5, width: 0.13, path: "M3 -9L3 9M3 -6.6L8 -5.9M3 -4L8 -3.6M3 -1.3L8 -1.2M3 1.3L8 1.2M3 4L8 3.6M3 6.6L8 5.9"}

# A cruiser's head, from its tip.
head-bullet:
  - {layer: 4, width: 0.45, fill: paper, path: "M0 0C1.5 -6 8.5 -11 17.5 -11L22.5 -11 25 -8 25 8 22.5 11 17.5 11C8.5 11 1.5 6 0 0Z"}
  - {layer: 5, width: 0.2, fill: ink, path: "M2.3 .5Q3.1 3.2 5.5 5.2L7 3.6Q5.5 2.2 5.1 .5ZM6.3 5.9L9.9 8.1 10.7 6 7.8 4.2ZM2.3 -.5Q3.1 -3.2 5.5 -5.2L7 -3.6Q5.5 -2.2 5.1 -.5ZM6.3 -5.9L9.9 -8.1 10.7 -6 7.8 -4.2Z"}
head-hammer:
  - {layer: 4, width: 0.45, fill: paper, path: "M0 0Q0 -12 8 -19L14 -19 15.5 -11 22.5 -11 25 -8 25 8 22.5 11 15.5 11 14 19 8 19Q0 12 0 0Z"}
  - {layer: 5, width: 0.2, fill: ink, path: "M1.8 .5L2.2 4.6 4.8 4.1 4.5 .5ZM2.4 5.6L3.8 9.8 6.2 8.7 5 5.1ZM1.8 -.5L2.2 -4.6 4.8 -4.1 4.5 -.5ZM2.4 -5.6L3.8 -9.8 6.2 -8.7 5 -5.1Z"}
  - {layer: 5, width: 0.13, path: "M3.2 12.3L15.5 11M3.2 -12.3L15.5 -11", circles: [[10.6, 15.2, 2], [10.6, -15.2, 2]]}
  - {layer: 6, fill: spot, circles: [[10.6, 15.2, 1.1], [10.6, -15.2, 1.1]]}
head-wedge:
  - {layer: 4, width: 0.45, fill: paper, path: "M0 -3.5L11 -11.5 22.5 -11.5 25 -8 25 8 22.5 11.5 11 11.5 0 3.5Z"}
  - {layer: 5, width: 0.2, fill: ink, path: "M1.8 -2.4L4.2 -1.6 4.2 1.6 1.8 2.4ZM2.6 3.3L9.6 8.4 10.6 6.3 4.9 2.4ZM2.6 -3.3L9.6 -8.4 10.6 -6.3 4.9 -2.4Z"}
