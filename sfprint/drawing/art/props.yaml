# Small pictures for handouts and the newspaper.

# In the spaces of a stave, about the line that it curls round.
clef:
  - {layer: 5, width: 0.3, path: "M.2 .6C-.6 .2 -.3 -.9 .4 -.9C1.5 -.9 1.5 1 .1 1C-1.6 1 -1.7 -.9 -.4 -1.9C1 -3 1 -4.3 .4 -4.4C-.3 -4 -.3 -2.9 -.1 -2L.5 1.7C.6 2.6 -.5 2.7 -.6 2", dots: [[-0.5, 2]]}

# These fit a square of 20 about the origin.
lightning:
  - {layer: 5, width: 0.8, stroke: spot, path: "M-9.4 3L-5 -4.5 -4.6 5 .4 -4.5 .8 5 6.6 -2.2"}
  - {layer: 5, fill: spot, path: "M9.8 -6.2L8.4 -.4 4.4 -3.8Z"}
spark:
  - {layer: 5, fill: spot, path: "M0 -10L2.4 -2.4 10 0 2.4 2.4 0 10 -2.4 2.4 -10 0 -2.4 -2.4Z"}
ear:
  - {layer: 5, width: 0.4, path: "M-5 -2C-5 -10 7 -11 7 -2C7 2 3.5 3 2.6 6C1.6 10 -3.6 10 -4 6M-2.2 -2C-2 -7 4.2 -7 4 -2M-2.2 -2C1.6 -2 1.4 2.6 -1.8 3"}
  - {layer: 5, width: 0.35, stroke: spot, path: "M-7.4 -3Q-9 .6 -7 4M-9.4 -5Q-11.4 .6 -9 6"}

# Carvings, which stand white on a rubbing. These too fit a square of 20.
carving-ship:
  - {layer: 5, width: 0.5, fill: paper, path: "M3 1L7 6 7 9 3 6Z", mirror: true}
  - {layer: 6, width: 0.5, fill: paper, path: "M0 -10C4 -6 4.4 2 3 7L-3 7C-4.4 2 -4 -6 0 -10Z"}
  - {layer: 7, width: 0.4, path: "M-3.4 3L3.4 3M-1.5 8.4L-1.5 10M1.5 8.4L1.5 10", circles: [[0, -2.5, 1.5]]}
carving-eye:
  - {layer: 5, width: 0.5, fill: paper, path: "M-10 1Q0 -9 10 1Q0 10 -10 1Z"}
  - {layer: 6, width: 0.5, path: "M0 -5.6L0 -9M-4.4 -4.6L-6 -7.6M4.4 -4.6L6 -7.6", circles: [[0, 0.7, 3.6]]}
  - {layer: 6, fill: ink, circles: [[0, 0.7, 1.4]]}
carving-hand:
  - {layer: 5, width: 0.5, fill: paper, path: "M-3.4 10L-4 5 -9 -.4Q-8.6 -2.8 -6.8 -1.6L-4.4 .6 -5.4 -8Q-3.8 -10 -2.6 -8L-1.4 -2 -.4 -9.2Q1.2 -11 2.4 -9L2.2 -2 5.2 -7.4Q7.4 -8 7.6 -6L4.6 3 3.6 10Z"}
  - {layer: 6, width: 0.4, circles: [[0, 3.4, 1.8]]}
carving-beast:
  - {layer: 4, width: 0.5, fill: paper, path: "M-5 3L-6 8 -3 8 -3 3ZM2 3L2 8 5 8 4.4 3ZM-6 -1L-4.8 -4.6 -3 -2.4 -1.2 -5.4 .4 -2.6 2 -4.8 3 -1Z"}
  - {layer: 5, width: 0.5, fill: paper, path: "M-11 -1C-8 2 -6 -2.6 -1 -2.6C3 -2.6 4 -2 5 -6C6 -9 9 -8.6 11.4 -6.6C10 -5 8.4 -5.4 7.8 -3C7 3 4 5 -1 5C-6 5 -9 4 -11 -1Z"}
  - {layer: 6, width: 0.35, path: "M-4.6 1.4L-3 -.4 -1.4 1.4 -3 3.2ZM0 1.2L1.6 -.6 3.2 1.2 1.6 3Z", circles: [[7.6, -6.8, 0.3]]}
carving-worshipper:
  - {layer: 5, width: 0.5, fill: paper, path: "M-1.6 -3L-5.6 -3.6 -6.4 -9 -8.6 -8.6 -7.6 -1.4 -2.6 -.4 -5.6 9.6 5.6 9.6 2.6 -.4 7.6 -1.4 8.6 -8.6 6.4 -9 5.6 -3.6 1.6 -3Z"}
  - {layer: 6, width: 0.5, fill: paper, circles: [[0, -6, 3]]}
  - {layer: 7, width: 0.35, path: "M-4.2 6L-2.1 4 0 6 2.1 4 4.2 6", circles: [[0, -6, 0.8]]}
carving-gate:
  - {layer: 5, width: 0.5, fill: paper, path: "M0 -10L8.7 -5 8.7 5 0 10 -8.7 5 -8.7 -5Z"}
  - {layer: 6, width: 0.4, path: "M0 7L-6 3.5 -6 -3.5 0 -7 6 -3.5 6 2.4 0 4.6 -3.4 2 -3.4 -2 0 -4 3.2 -2 3.2 1 0 2 -.8 0"}
carving-fish:
  - {layer: 5, width: 0.5, fill: paper, path: "M10.6 0C6 -7 -2 -6 -6 -1L-10.4 -5.4 -9 0 -10.4 5.4 -6 1C-2 6 6 7 10.6 0Z"}
  - {layer: 6, width: 0.35, path: "M4.4 -4Q2.4 0 4.4 4M1 -3L-.8 0 1 3M-2 -2.2L-3.4 0 -2 2.2", circles: [[6.8, -0.8, 0.7]]}
carving-house:
  - {layer: 5, width: 0.5, fill: paper, path: "M-10 8L-10 3.6 -6.8 3.6 -6.8 -.8 -3.6 -.8 -3.6 -5.2 0 -9.6 3.6 -5.2 3.6 -.8 6.8 -.8 6.8 3.6 10 3.6 10 8Z"}
  - {layer: 6, width: 0.4, path: "M-2 8L-2 3Q0 0 2 3L2 8", circles: [[0, -3.4, 1.1]]}

# What an engraving shows. Each stands on the origin, and is up to 40 high and 44 wide.
scout:
  - {layer: -12, width: 0.35, fill: ink, path: "M2.4 -15L6 -14.4 6 -7.4 2.4 -7Z"}
  - {layer: -11, width: 0.35, fill: paper, path: "M-3 -7L-3.4 -1.4 -.7 -1.4 0 -5 .8 -1.4 3.5 -1.4 3 -7ZM-2.6 -14L-7.4 -17.6 -8.6 -15.8 -3 -10.6Z"}
  - {layer: -10, width: 0.35, fill: paper, path: "M-3.4 -6.4L-3.6 -13Q0 -16.6 3.6 -13L3.4 -6.4Z", circles: [[-8.4, -17.2, 1.4]]}
  - {layer: -9, width: 0.3, fill: ink, path: "M-5 0Q-5 -2 -.7 -1.8L-.7 0ZM.8 0L.8 -1.8Q4.6 -2 4.6 0Z"}
  - {layer: -9, fill: spot, path: "M-3.3 -8.8L3.3 -8.8 3.3 -7.6 -3.3 -7.6Z"}
  - {layer: -8, width: 0.4, fill: paper, circles: [[0, -17.8, 3.9]]}
  - {layer: -7, fill: ink, circles: [[-1, -17.8, 2.4, 0.85]]}
  - {layer: -6, fill: paper, circles: [[-1.8, -18.5, 0.6]]}
  - {layer: -6, width: 0.25, path: "M2.4 -20.8L3.8 -24.4", dots: [[3.8, -24.4]]}
subject-ship:
  - {layer: -30, width: 0.35, fill: spot, path: "M4.6 -14L10 -7 10 -1 4 -6Z", mirror: true}
  - {layer: -30, width: 0.4, path: "M10 -1L10 0M8.6 0L11.4 0", mirror: true}
  - {layer: -29, width: 0.35, fill: ink, path: "M-2.4 -6L2.4 -6 3.2 -3 -3.2 -3Z"}
  - {layer: -28, width: 0.45, fill: paper, path: "M0 -37C6.6 -29 7 -14 4.4 -5.6L-4.4 -5.6C-7 -14 -6.6 -29 0 -37Z"}
  - {layer: -27, fill: ink, circles: [[0, -24.4, 1.7], [0, -13, 1.7]]}
  - {layer: -27, width: 0.25, path: "M0 -37L0 -41M-3.4 -31L3.4 -31M-5.7 -19.6L-3.8 -17.6 -1.9 -19.6 0 -17.6 1.9 -19.6 3.8 -17.6 5.7 -19.6M3.2 -8L5 -8M3.4 -10L5.3 -10M3.6 -12L5.5 -12M3.8 -14L5.7 -14"}
subject-wreck:
  - {layer: -32, width: 0.3, fill: paper, circles: [[-3, -21, 2.4], [0, -27, 3.4], [6, -33.6, 4.6]]}
  - {layer: -30, width: 0.35, fill: spot, path: "M-9 -17L-15 -25 -21 -26 -16 -18.4ZM-15 -8L-22 -7 -24.4 -12 -18.6 -12.6Z"}
  - {layer: -29, width: 0.35, fill: ink, path: "M-16 -18L-19.6 -20.4 -22 -15.4 -18 -13.6Z"}
  - {layer: -28, width: 0.45, fill: paper, path: "M-14.8 -20.4C-8 -19 -3 -16.6 0 -14.6L-3.4 -12.4 -1.6 -9.4 -5.4 -7.6 -5 -3.6C-11 -5.6 -15 -8 -19.4 -11.4ZM3 -11.6C9 -8.6 13 -4.6 15.6 0L-1.6 0 -2 -5 1.8 -6.6 .2 -9.4Z"}
  - {layer: -27, fill: ink, circles: [[-10.4, -12.6, 1.7], [6, -4.6, 1.7]]}
  - {layer: -27, width: 0.25, path: "M-13 -19.8L-17.4 -10M-3.4 -12.4L.2 -9.4M-5.4 -7.6Q-4 -3 -2 -5M-12 -6.6L-11 -8.6M-10 -5.8L-9 -7.8M-8 -5L-7 -7"}
  - {layer: -26, width: 0.35, fill: paper, path: "M-6 .6Q-2 -3 2 -1Q7 -2.4 10 -1.4Q15 -4.4 20 .6Z"}
subject-tower:
  - {layer: -30, width: 0.45, fill: paper, path: "M-9 0L-4 -8 -2.6 -28 2.6 -28 4 -8 9 0Z"}
  - {layer: -29, width: 0.45, fill: paper, path: "M-8.6 -29Q0 -23.4 8.6 -29L6.4 -33.4 -6.4 -33.4ZM-4.6 -33.4Q0 -40 4.6 -33.4Z"}
  - {layer: -28, fill: ink, path: "M-1.8 0L-1.8 -4Q0 -6.6 1.8 -4L1.8 0Z", circles: [[-4.4, -30.6, 0.9], [-1.5, -30.4, 0.9], [1.5, -30.4, 0.9], [4.4, -30.6, 0.9]]}
  - {layer: -28, width: 0.25, path: "M-4 -8L4 -8M-3.8 -10L3.5 -14M-3.4 -15L3.1 -19M-3.1 -20L2.8 -24M0 -36.6L0 -41"}
  - {layer: -28, width: 0.4, stroke: spot, path: "M3 -42.6Q4.6 -40.6 3 -38.6M5.4 -44Q8 -40.6 5.4 -37.2", mirror: true}
subject-dome:
  - {layer: -31, width: 0.45, fill: paper, path: "M-20 -3C-20 -30 20 -30 20 -3Z"}
  - {layer: -30, width: 0.3, fill: tint, path: "M-13 -3L-13 -10 -9 -10 -9 -3ZM-7 -3L-7 -15 -4.6 -18 -2.2 -15 -2.2 -3ZM0 -3L0 -12 5 -12 5 -3ZM7 -3L7 -8Q10 -13 13 -8L13 -3Z"}
  - {layer: -29, width: 0.15, path: "M0 -23.2C9 -21 13 -12 13.4 -3M0 -23.2C4 -19 5 -10 5 -3M0 -9L18.8 -10.4M0 -16L14.4 -17.4", mirror: true}
  - {layer: -28, width: 0.45, fill: paper, path: "M-22 0L-21 -3.4 21 -3.4 22 0Z"}
  - {layer: -27, width: 0.3, fill: ink, path: "M-2.6 0L-2.6 -3Q0 -6.6 2.6 -3L2.6 0Z"}
  - {layer: -27, width: 0.3, fill: spot, path: "M0 -23.2L0 -32 6 -30 0 -28"}
subject-stones:
  - {layer: -31, width: 0.35, fill: tint, path: "M-21 -2L-20.4 -13 -17 -14.4 -16 -2ZM15.6 -2L17 -16 20.6 -15 21 -2Z"}
  - {layer: -30, width: 0.45, fill: paper, path: "M-12.6 0L-11.4 -25 -5 -25 -4.4 0ZM4.2 0L5 -25 11 -25 12.6 0Z"}
  - {layer: -29, width: 0.45, fill: paper, path: "M-14.6 -24.4L-14 -31 13.4 -32.4 14.6 -25Z"}
  - {layer: -28, fill: ink, path: "M-6.4 -24.6L-5 -24.6 -4.4 0 -6.4 0ZM9.6 -24.8L11 -24.8 12.6 0 10.6 0Z"}
  - {layer: -28, width: 0.3, stroke: spot, path: "M-11.6 -27L-10.2 -29.4 -8.8 -27 -7.4 -29.4 -6 -27M-2.6 -26.6L-2.6 -29.8M-4 -29.8Q-2.6 -27 -1.2 -29.8M7 -27L11 -27.2M7 -28.6L11 -28.8M9 -30.4L9 -28.7", circles: [[2.8, -28.4, 1.7], [2.8, -28.4, 0.5]]}
subject-door:
  - {layer: -31, width: 0.45, fill: paper, path: "M-14 0L-14 -2 -11.4 -2 -11.4 -4 11.4 -4 11.4 -2 14 -2 14 0ZM-9 -4L-9 -35 9 -35 9 -4Z"}
  - {layer: -30, fill: ink, path: "M-6.6 -4L-6.6 -32.6 6.6 -32.6 6.6 -4Z"}
  - {layer: -29, width: 0.5, stroke: paper, dots: [[1, -28], [4.4, -23], [2, -17], [5, -12], [1.4, -8], [4.6, -30]]}
  - {layer: -28, width: 0.4, fill: paper, path: "M-6.6 -4L-6.6 -32.6 -.8 -30.4 -.8 -1.6Z"}
  - {layer: -27, width: 0.2, path: "M-5.4 -30L-2 -28.8 -2 -20 -5.4 -20.8ZM-5.4 -14.6L-2 -13.6 -2 -4.6 -5.4 -6Z"}
  - {layer: -27, fill: spot, circles: [[-2, -16.8, 0.8]]}
