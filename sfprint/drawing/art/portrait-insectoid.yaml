# Insectoid life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-mantis:
  - {layer: 3, width: 0.32, fill: paper, mirror: true, path: "M14 90Q28 62 46 60Q50 82 32 100Z"}
  - {layer: 3, width: 0.16, mirror: true, path: "M20 88L43 65M31 77L44 78"}
  - {layer: 4, width: 0.32, fill: trim, path: "M0 84L14 84Q38 90 42 115L0 115 -42 115Q-38 90 -14 84L0 84Z"}
  - {layer: 5, width: 0.32, fill: shadow, path: "M0 72L9 72 13 90 0 100 -13 90 -9 72 0 72Z"}
  - {layer: 7, width: 0.16, path: "M-10 82Q0 87 10 82M-12 88Q0 94 12 88"}
  - {layer: 7, width: 0.16, stroke: vein, mirror: true, path: "M18 90Q26 100 24 114M0 101L0 114"}
  - {layer: 11, fill: hide, path: "M0 25Q18 24 30 32Q36 46 24 56Q14 64 9 76L0 78 -9 76Q-14 64 -24 56Q-36 46 -30 32Q-18 24 0 25Z"}
  - {layer: 12, fill: shadow, path: "M0 25Q18 24 30 32Q36 46 24 56Q14 64 9 76L0 78 6.8 76Q10.6 64 18.2 56Q27.4 46 22.8 32Q13.7 24 0 25Z"}
  - {layer: 13, width: 0.32, path: "M0 25Q18 24 30 32Q36 46 24 56Q14 64 9 76L0 78 -9 76Q-14 64 -24 56Q-36 46 -30 32Q-18 24 0 25Z"}
  - {layer: 22, width: 0.32, fill: ink, mirror: true, path: "M8 68Q18 78 3 87Q9 78 3 73Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M0 60L7 62 6 70M2.5 40L2.5 56"}
body-beetle:
  - {layer: 3, width: 0.32, fill: paper, mirror: true, path: "M14 90Q28 62 46 60Q50 82 32 100Z"}
  - {layer: 3, width: 0.16, mirror: true, path: "M20 88L43 65M31 77L44 78"}
  - {layer: 4, width: 0.32, fill: trim, path: "M0 84L14 84Q38 90 42 115L0 115 -42 115Q-38 90 -14 84L0 84Z"}
  - {layer: 5, width: 0.32, fill: shadow, path: "M0 72L9 72 13 90 0 100 -13 90 -9 72 0 72Z"}
  - {layer: 7, width: 0.16, path: "M-10 82Q0 87 10 82M-12 88Q0 94 12 88"}
  - {layer: 7, width: 0.16, stroke: vein, mirror: true, path: "M18 90Q26 100 24 114M0 101L0 114"}
  - {layer: 11, fill: hide, path: "M0 24C18 24 29 34 29 52Q29 68 16 74L0 76 -16 74Q-29 68 -29 52C-29 34 -18 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C18 24 29 34 29 52Q29 68 16 74L0 76 12.2 74Q22 68 22 52C22 34 13.7 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C18 24 29 34 29 52Q29 68 16 74L0 76 -16 74Q-29 68 -29 52C-29 34 -18 24 0 24Z"}
  - {layer: 22, width: 0.32, fill: ink, mirror: true, path: "M13 65Q30 68 24 82Q18 93 4 93Q13 88 14 83L9 81 14 78Q14 74 9 72Z"}
  - {layer: 14, width: 0.32, path: "M0 24L0 60M-9 63Q0 57 9 63M-4 67L-4 75M0 67L0 75M4 67L4 75"}
body-moth:
  - {layer: 3, width: 0.32, fill: paper, mirror: true, path: "M14 90Q28 62 46 60Q50 82 32 100Z"}
  - {layer: 3, width: 0.16, mirror: true, path: "M20 88L43 65M31 77L44 78"}
  - {layer: 4, width: 0.32, fill: trim, path: "M0 84L14 84Q38 90 42 115L0 115 -42 115Q-38 90 -14 84L0 84Z"}
  - {layer: 5, width: 0.32, fill: shadow, path: "M0 72L9 72 13 90 0 100 -13 90 -9 72 0 72Z"}
  - {layer: 7, width: 0.16, path: "M-10 82Q0 87 10 82M-12 88Q0 94 12 88"}
  - {layer: 7, width: 0.16, stroke: vein, mirror: true, path: "M18 90Q26 100 24 114M0 101L0 114"}
  - {layer: 9, width: 0.32, fill: paper, path: "M25 76C30.5 76.8 28 82.6 22.5 82C26.9 83.9 20.1 88.6 15.6 86.8C17.9 89.6 8.1 92.2 5.6 89.4C5.4 92.5 -5.4 92.5 -5.6 89.4C-8.1 92.2 -17.9 89.6 -15.6 86.8C-20.1 88.6 -26.9 83.9 -22.5 82C-28 82.6 -30.5 76.8 -25 76C-30.5 75.2 -28 69.4 -22.5 70C-26.9 68.1 -20.1 63.4 -15.6 65.2C-17.9 62.4 -8.1 59.8 -5.6 62.6C-5.4 59.5 5.4 59.5 5.6 62.6C8.1 59.8 17.9 62.4 15.6 65.2C20.1 63.4 26.9 68.1 22.5 70C28 69.4 30.5 75.2 25 76Z"}
  - {layer: 11, fill: hide, path: "M0 24C18 24 27 34 27 48Q26 68 0 76Q-26 68 -27 48C-27 34 -18 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C18 24 27 34 27 48Q26 68 0 76Q19.8 68 20.5 48C20.5 34 13.7 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C18 24 27 34 27 48Q26 68 0 76Q-26 68 -27 48C-27 34 -18 24 0 24Z"}
  - {layer: 22, width: 0.8, path: "M0 63L0 79C0 93 16 92 15 82C14 76 7 77 8 82"}
  - {layer: 14, width: 0.16, mirror: true, path: "M5 62Q10 63 12 68"}
crest-feelers:
  - {layer: 8, width: 0.8, mirror: true, path: "M5 28Q10 4 30 10"}
  - {layer: 9, width: 0.32, fill: spot, mirror: true, circles: [[32, 11, 4]]}
crest-plumes:
  - {layer: 8, width: 0.32, fill: paper, mirror: true, path: "M5 28Q30.6 25.9 36 4Q13.5 3.7 5 28Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M6 27L34 5.5M14 21L14 15M19 17L20 11M25 12.5L26 7.5M14 21L21 23M19 17L27 18.5M25 12.5L31 13"}
crest-horn:
  - {layer: 8, width: 0.32, fill: ink, path: "M0 12Q6 10 8 3Q17 12 5 20L9 30 0 30 -9 30 -5 20Q-17 12 -8 3Q-6 10 0 12Z"}
  - {layer: 8, width: 0.32, fill: ink, mirror: true, path: "M16 30Q28 26 28 16Q36 28 24 36Z"}
crest-elbows:
  - {layer: 8, width: 0.32, fill: trim, mirror: true, path: "M10 28.8C10.7 27.2 12.7 22.2 14 18.8C15.4 15.5 17.4 10.5 18 8.8C19.2 6 15.1 4.3 14 7.2C13.3 8.8 11.3 13.8 10 17.2C8.6 20.5 6.6 25.5 6 27.2Z"}
  - {layer: 9, width: 0.32, fill: trim, mirror: true, path: "M16.4 10.1C18.9 10.6 26.7 10.2 31 13.3C35.3 16.3 40.3 26 42.2 28.6C43 29.7 44.6 28.6 43.8 27.4C42 24.6 37.4 14.3 33 10.7C28.6 7.1 20.1 6.7 17.6 5.9Z"}
  - {layer: 10, width: 0.32, fill: paper, mirror: true, circles: [[16, 8, 3.4]]}
