# What aliens of every shape share. Eyes are ten in radius and, like markings, centred on the origin.
# Roles: hide, shadow, marking, trim, vein.
eye-round:
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 10]]}
  - {layer: 18, fill: ink, circles: [[-1, 0.5, 5.2]]}
  - {layer: 19, fill: paper, circles: [[-3, -1.6, 1.9]]}
eye-slit:
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 10]]}
  - {layer: 17, fill: spot, circles: [[0, 0, 7.2]]}
  - {layer: 18, fill: ink, path: "M0 -9.5Q-5.6 1 0 9.5Q5.6 1 0 -9.5Z"}
eye-ringed:
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 10]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 0, 6]]}
  - {layer: 18, fill: ink, circles: [[0, 0, 3]]}
eye-barred:
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 10]]}
  - {layer: 18, fill: ink, path: "M-4.4 -2L4.4 -2Q7 -2 7 0.6L7 0.8Q7 3.4 4.4 3.4L-4.4 3.4Q-7 3.4 -7 0.8L-7 0.6Q-7 -2 -4.4 -2Z"}
eye-bead:
  - {layer: 16, width: 0.32, fill: ink, circles: [[0, 0, 9.5]]}
  - {layer: 19, fill: paper, circles: [[-3, -1.5, 3], [3.5, 4, 1.4]]}
eye-almond:
  - {layer: 16, width: 0.32, fill: ink, path: "M-10 7C-10 -5 2 -11 13 -8C13 4 2 11 -10 7Z"}
  - {layer: 19, fill: paper, circles: [[3.5, -2.5, 2.6]]}
eye-compound:
  - {layer: 16, width: 0.32, fill: ink, circles: [[0, 0, 11, 1.15]]}
  - {layer: 19, fill: paper, circles: [[0, 0, 1.5], [0, -7.6, 1.5], [5.5, -3.8, 1.5], [5.5, 3.8, 1.5], [0, 7.6, 1.5], [-5.5, 3.8, 1.5], [-5.5, -3.8, 1.5]]}
eye-blaze:
  - {layer: 16, width: 0.32, fill: ink, path: "M-10 5L12 -8Q12 9 -1 9Q-7 9 -10 5Z"}
  - {layer: 19, fill: paper, circles: [[2.5, 3, 3]]}
eye-lone:
  - {layer: 16, width: 0.32, fill: ink, path: "M-13 0Q0 -17 13 0Q0 17 -13 0Z"}
  - {layer: 19, fill: paper, circles: [[0, 0, 3.6]]}
lid-sleepy:
  - {layer: 20, width: 0.32, fill: shadow, path: "M-10.2 -1.5C-9 -13.5 9 -13.5 10.2 -1.5Z"}
lid-cross:
  - {layer: 20, width: 0.32, fill: shadow, path: "M-10.2 -1C-9.5 -10.5 1 -13.5 7.5 -7Z"}
  - {layer: 21, width: 0.5, path: "M-11.5 -0.5L10 -8"}
lid-wistful:
  - {layer: 20, width: 0.32, fill: shadow, path: "M10.2 -1C9.5 -10.5 -1 -13.5 -7.5 -7Z"}
lid-raised:
  - {layer: 21, width: 0.5, path: "M-7 -13Q1 -17.5 9 -12"}
patch:
  - {layer: 14, fill: marking, path: "M-13 0C-13 -10 -4 -15 4 -14L17 -14Q14 -8 14 0C14 18 -13 18 -13 0Z"}
patch-lone:
  - {layer: 14, fill: marking, circles: [[0, 0, 13.5]]}
marking-stripes:
  - {layer: 14, fill: ink, path: "M-3.2 -6L3.2 -6 0 9Z"}
  - {layer: 14, fill: ink, mirror: true, path: "M5.5 -5.5L11 -3.5 5.5 6Z"}
marking-spots:
  - {layer: 14, width: 0.32, fill: spot, circles: [[0, 0, 3.6], [-8.5, 1.5, 2.2], [8.5, 1.5, 2.2]]}
cheek-stripes:
  - {layer: 14, fill: ink, path: "M-4 -1.5L5 -5 5 -1.5ZM-4 2L4.5 1 3.5 4.5Z"}
cheek-spots:
  - {layer: 14, width: 0.8, dots: [[-2, -1], [2.5, -2], [1, 2.5]]}
garment-cape:
  - {layer: 4, width: 0.32, fill: ink, path: "M0 86L12 86 39 72 31 94Q43 98 46 115L0 115 -46 115Q-43 98 -31 94L-39 72 -12 86 0 86Z"}
  - {layer: 7, width: 0.32, stroke: paper, mirror: true, path: "M33 80L25 95Q34 102 37 114"}
  - {layer: 6, width: 0.32, fill: spot, circles: [[0, 98, 3]]}
garment-gorget:
  - {layer: 4, width: 0.32, fill: ink, path: "M0 88L14 88Q44 94 46 115L0 115 -46 115Q-44 94 -14 88L0 88Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 91Q10 90 14 85L33 91Q24 106 0 107Q-24 106 -33 91L-14 85Q-10 90 0 91Z"}
  - {layer: 7, width: 0.8, mirror: true, dots: [[0, 96], [8, 95], [15, 93], [22, 92]]}
garment-plates:
  - {layer: 4, width: 0.32, fill: shade, path: "M0 88L14 88 40 98 42 115 0 115 -42 115 -40 98 -14 88 0 88Z"}
  - {layer: 6, width: 0.32, fill: ink, mirror: true, path: "M20 89Q38 88 46 79Q49 94 46 104Q30 104 20 89Z"}
  - {layer: 7, width: 0.8, stroke: paper, mirror: true, dots: [[33, 94], [40, 93]]}
bare-shoulders:
  - {layer: 4, width: 0.32, fill: hide, path: "M0 68L14 68Q13 86 22 90Q43 96 45 115L0 115 -45 115Q-43 96 -22 90Q-13 86 -14 68L0 68Z"}
  - {layer: 5, width: 0.32, fill: shadow, path: "M0 70L8 70Q8 92 15 100L13 115 0 115 -13 115 -15 100Q-8 92 -8 70L0 70Z"}
  - {layer: 7, width: 0.16, path: "M-10 91Q0 95 10 91M-14 99Q0 104 14 99M-14 107Q0 112 14 107M32 103L33 114M-32 103L-33 114"}
