# The scout on the briefing, nose to the right, in millimetres about its middle.
scout:
  - {layer: 6, width: 0.35, fill: ink, path: "M-2 -2L-10 -7.5 -14 -7.5 -10.5 -2ZM-2 2L-10 7.5 -14 7.5 -10.5 2Z"}
  - {layer: 7, width: 0.35, fill: paper, path: "M-16 -8.6L-7 -8.6Q-3 -7.6 -7 -6.6L-16 -6.6ZM-16 8.6L-7 8.6Q-3 7.6 -7 6.6L-16 6.6ZM-11 -1.6L-14.5 -2.8 -14.5 2.8 -11 1.6Z"}
  - {layer: 8, width: 0.45, fill: paper, path: "M-11.5 -2.6L2 -3.4Q12 -3.2 17 0Q12 3.2 2 3.4L-11.5 2.6Z"}
  - {layer: 9, fill: spot, path: "M-7.5 -2.6L-5.5 -2.75 -5.5 2.75 -7.5 2.6ZM-9.5 -2.5L-8.7 -2.55 -8.7 2.55 -9.5 2.5Z"}
  - {layer: 9, fill: ink, path: "M9 -1.8Q12 -1.4 13.6 0Q12 1.4 9 1.8Q10.2 0 9 -1.8Z", circles: [[-2, 0, 0.7], [1.5, 0, 0.7], [5, 0, 0.7]]}
