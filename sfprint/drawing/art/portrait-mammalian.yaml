# Mammalian life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-feline:
  - {layer: 11, fill: hide, path: "M0 24Q22 23 27 44L36 58 29 60 33 68 23 69Q14 82 0 82Q-14 82 -23 69L-33 68 -29 60 -36 58 -27 44Q-22 23 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24Q22 23 27 44L36 58 29 60 33 68 23 69Q14 82 0 82Q10.6 82 17.5 69L25.1 68 22 60 27.4 58 20.5 44Q16.7 23 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24Q22 23 27 44L36 58 29 60 33 68 23 69Q14 82 0 82Q-14 82 -23 69L-33 68 -29 60 -36 58 -27 44Q-22 23 0 24Z"}
  - {layer: 14, width: 0.32, fill: paper, mirror: true, circles: [[6.5, 69, 7, 0.8]]}
  - {layer: 22, width: 0.32, fill: ink, path: "M0 60L5.5 60 0 66.5 -5.5 60 0 60Z"}
  - {layer: 22, width: 0.32, mirror: true, path: "M10 68L26 64M10 71L27 75"}
  - {layer: 13.5, width: 0.32, fill: paper, mirror: true, path: "M4 73L9 73 6.5 81Z"}
body-tusker:
  - {layer: 11, fill: hide, path: "M0 24C18 24 27 34 28 52Q34 80 0 84Q-34 80 -28 52C-27 34 -18 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C18 24 27 34 28 52Q34 80 0 84Q25.8 80 21.3 52C20.5 34 13.7 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C18 24 27 34 28 52Q34 80 0 84Q-34 80 -28 52C-27 34 -18 24 0 24Z"}
  - {layer: 22, width: 0.32, fill: shadow, circles: [[0, 64, 11, 0.7]]}
  - {layer: 23, width: 0.32, fill: ink, mirror: true, circles: [[4.2, 64, 1.8, 1.5]]}
  - {layer: 22, width: 0.32, path: "M-14 75Q0 80 14 75"}
  - {layer: 24, width: 0.32, fill: paper, mirror: true, path: "M12 78Q21 74 21 60Q30 76 17 82Z"}
body-tapir:
  - {layer: 11, fill: hide, path: "M0 23C18 23 27 34 27 50Q26 70 12 79L0 80 -12 79Q-26 70 -27 50C-27 34 -18 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C18 23 27 34 27 50Q26 70 12 79L0 80 9.1 79Q19.8 70 20.5 50C20.5 34 13.7 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C18 23 27 34 27 50Q26 70 12 79L0 80 -12 79Q-26 70 -27 50C-27 34 -18 23 0 23Z"}
  - {layer: 21.5, width: 0.32, path: "M-16 67Q0 78 16 67"}
  - {layer: 22, width: 0.32, fill: hide, path: "M-7 55C-9 76 -6 95 10 95Q22 95 25 84L17 81Q15 87 10 86C4 84 8 70 7 55"}
  - {layer: 23, width: 0.16, path: "M-6 64Q0 66 6 64M-6 70Q0 72 6 70M-5 77Q0 78 5.5 76M-3 84L5 82"}
crest-pricked:
  - {layer: 8, width: 0.32, fill: hide, mirror: true, path: "M7 27Q18 12 32 6Q36 26 25 42Z"}
  - {layer: 9, width: 0.32, fill: trim, mirror: true, path: "M15 27Q21 18 28.5 13Q30 24 25 34Z"}
crest-antlers:
  - {layer: 8, width: 0.32, fill: ink, mirror: true, path: "M8 27Q12 18 11 6L14 6 16 17 23 14 24 4 27 4 27 13Q35 11 38 5L41 7Q37 18 18 22L14 29Z"}
  - {layer: 9, width: 0.32, fill: hide, mirror: true, path: "M22 40Q38.2 43.6 44 30Q30 25.4 22 40Z"}
crest-ram:
  - {layer: 10, width: 0.32, fill: trim, mirror: true, path: "M8 26C18 4 47 12 46 36C45 54 27 54 29 42C32 47 38 42 37 34C35 24 24 25 21 34Z"}
  - {layer: 10.5, width: 0.16, stroke: vein, mirror: true, path: "M19 18L22 28M29 16.5L28 25M39 21L34 27M44 31L38 33"}
crest-mane:
  - {layer: 7.5, width: 0.32, fill: trim, path: "M0 6L7.6 15.9 18.7 10.3 21.2 22.4 33.6 22.2 30.6 34.2 41.9 39.4 34 49 41.9 58.6 30.6 63.8 33.6 75.8 21.2 75.6 18.7 87.7 7.6 82.1 0 92 -7.6 82.1 -18.7 87.7 -21.2 75.6 -33.6 75.8 -30.6 63.8 -41.9 58.6 -34 49 -41.9 39.4 -30.6 34.2 -33.6 22.2 -21.2 22.4 -18.7 10.3 -7.6 15.9Z"}
  - {layer: 8, width: 0.32, fill: hide, mirror: true, circles: [[22, 27, 8.5]]}
  - {layer: 9, width: 0.32, fill: shadow, mirror: true, circles: [[23, 26, 4]]}
