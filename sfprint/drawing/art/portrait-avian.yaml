# Avian life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-owl:
  - {layer: 9, width: 0.32, fill: paper, path: "M0 66L20 66 27 84 18 82 17 92 8 87 0 97 -8 87 -17 92 -18 82 -27 84 -20 66 0 66Z"}
  - {layer: 11, fill: hide, path: "M0 24C20 22 31 32 31 50Q30 78 0 79Q-30 78 -31 50C-31 32 -20 22 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C20 22 31 32 31 50Q30 78 0 79Q22.8 78 23.6 50C23.6 32 15.2 22 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C20 22 31 32 31 50Q30 78 0 79Q-30 78 -31 50C-31 32 -20 22 0 24Z"}
  - {layer: 13.5, width: 0.32, fill: paper, path: "M0 44C8 30 27 34 27 49Q26 68 0 70Q-26 68 -27 49C-27 34 -8 30 0 44Z"}
  - {layer: 22, width: 0.32, fill: ink, path: "M0 52Q6 53 5.5 59L0 72 -5.5 59Q-6 53 0 52Z"}
body-raptor:
  - {layer: 9, width: 0.32, fill: paper, path: "M0 66L20 66 27 84 18 82 17 92 8 87 0 97 -8 87 -17 92 -18 82 -27 84 -20 66 0 66Z"}
  - {layer: 11, fill: hide, path: "M0 23C16 23 25 34 25 50L28 66 21 66 20 76 0 80 -20 76 -21 66 -28 66 -25 50C-25 34 -16 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C16 23 25 34 25 50L28 66 21 66 20 76 0 80 15.2 76 16 66 21.3 66 19 50C19 34 12.2 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C16 23 25 34 25 50L28 66 21 66 20 76 0 80 -20 76 -21 66 -28 66 -25 50C-25 34 -16 23 0 23Z"}
  - {layer: 22, width: 0.32, fill: ink, path: "M-11 63Q0 59 11 63Q5 78 -4 75Z"}
  - {layer: 23, width: 0.32, fill: paper, path: "M-12 62Q-6 50 4 53C24 54 33 68 27 84Q22 70 10 69Q-2 68 -12 62Z"}
  - {layer: 24, width: 0.8, dots: [[4, 58.5]]}
body-stork:
  - {layer: 9, width: 0.32, fill: paper, path: "M0 66L20 66 27 84 18 82 17 92 8 87 0 97 -8 87 -17 92 -18 82 -27 84 -20 66 0 66Z"}
  - {layer: 11, fill: hide, path: "M0 23C15 23 25 33 25 48Q24 68 10 78L0 78 -10 78Q-24 68 -25 48C-25 33 -15 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C15 23 25 33 25 48Q24 68 10 78L0 78 7.6 78Q18.2 68 19 48C19 33 11.4 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C15 23 25 33 25 48Q24 68 10 78L0 78 -10 78Q-24 68 -25 48C-25 33 -15 23 0 23Z"}
  - {layer: 22, width: 0.32, fill: shade, path: "M0 52Q6 53 12 62L0 99 -12 62Q-6 53 0 52Z"}
  - {layer: 23, width: 0.32, path: "M0 58L0 90M3.5 61L4 67M-3.5 61L-4 67"}
crest-plumes:
  - {layer: 8, width: 0.32, fill: trim, path: "M-3 28Q-0.8 10.6 -14 3Q-17.3 17.9 -3 28ZM2 28Q14.1 16.4 8 3Q-3.5 12.1 2 28ZM7 29Q25.2 24.7 29 9Q13 11.3 7 29ZM13 32Q30.8 35.9 42 25Q27.1 20.4 13 32Z"}
crest-fan:
  - {layer: 8, width: 0.5, path: "M-12.6 34.1L-25.2 24.3M-7 29.6L-14 15.2M0 28L0 12M7 29.6L14 15.2M12.6 34.1L25.2 24.3"}
  - {layer: 9, width: 0.32, fill: paper, circles: [[-26.8, 23.1, 5.8], [-14.9, 13.4, 5.8], [0, 10, 5.8], [14.9, 13.4, 5.8], [26.8, 23.1, 5.8]]}
  - {layer: 10, width: 0.32, fill: spot, circles: [[-26.8, 23.1, 2.6], [-14.9, 13.4, 2.6], [0, 10, 2.6], [14.9, 13.4, 2.6], [26.8, 23.1, 2.6]]}
crest-tufts:
  - {layer: 8, width: 0.32, fill: ink, mirror: true, path: "M6 27Q22 20 35 6L33 18 41 16 35 27 41 28 24 44Z"}
crest-comb:
  - {layer: 8, width: 0.32, fill: spot, path: "M-12 28C-26 16 -16 6 -8 15C-12 0 6 -1 5 13C12 2 26 12 12 28Z"}
