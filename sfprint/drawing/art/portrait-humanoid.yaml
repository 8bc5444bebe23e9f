# Humanoid life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-domed:
  - {layer: 11, fill: hide, path: "M0 17C20 17 30 28 29 42C28 58 12 80 0 81C-12 80 -28 58 -29 42C-30 28 -20 17 0 17Z"}
  - {layer: 12, fill: shadow, path: "M0 17C20 17 30 28 29 42C28 58 12 80 0 81C9.1 80 21.3 58 22 42C22.8 28 15.2 17 0 17Z"}
  - {layer: 13, width: 0.32, path: "M0 17C20 17 30 28 29 42C28 58 12 80 0 81C-12 80 -28 58 -29 42C-30 28 -20 17 0 17Z"}
  - {layer: 22, width: 0.32, path: "M-5 71Q0 72.5 5 71M-2 62L-1.5 64M2 62L1.5 64"}
body-elfin:
  - {layer: 10, width: 0.32, fill: hide, mirror: true, path: "M20 46L43 32Q38 58 20 63Z"}
  - {layer: 10.5, width: 0.16, mirror: true, path: "M25 50L37 41Q33 53 25 57"}
  - {layer: 11, fill: hide, path: "M0 20C14 20 23 28 23 44L23 58 14 74 0 86 -14 74 -23 58 -23 44C-23 28 -14 20 0 20Z"}
  - {layer: 12, fill: shadow, path: "M0 20C14 20 23 28 23 44L23 58 14 74 0 86 10.6 74 17.5 58 17.5 44C17.5 28 10.6 20 0 20Z"}
  - {layer: 13, width: 0.32, path: "M0 20C14 20 23 28 23 44L23 58 14 74 0 86 -14 74 -23 58 -23 44C-23 28 -14 20 0 20Z"}
  - {layer: 22, width: 0.32, path: "M2 52L4.5 63 0 65.5 -4 63.5M-8 70Q2 75 9 68.5M0 77L0 83"}
body-craggy:
  - {layer: 10, width: 0.32, fill: hide, mirror: true, circles: [[26, 54, 4.5, 1.7]]}
  - {layer: 11, fill: hide, path: "M0 22Q21 22 23 38L24 54 28 70Q26 85 0 85Q-26 85 -28 70L-24 54 -23 38Q-21 22 0 22Z"}
  - {layer: 12, fill: shadow, path: "M0 22Q21 22 23 38L24 54 28 70Q26 85 0 85Q19.8 85 21.3 70L18.2 54 17.5 38Q16 22 0 22Z"}
  - {layer: 13, width: 0.32, path: "M0 22Q21 22 23 38L24 54 28 70Q26 85 0 85Q-26 85 -28 70L-24 54 -23 38Q-21 22 0 22Z"}
  - {layer: 22, width: 0.32, path: "M-4 52L-7.5 62Q0 66 7.5 62L4 52M-16 75Q0 69 16 75M-5 79L5 79"}
  - {layer: 23, width: 0.32, fill: paper, mirror: true, path: "M9 72.5L12.5 65 14 74Z"}
crest-antennae:
  - {layer: 8, width: 0.32, fill: hide, mirror: true, path: "M12.8 27.9C13.3 26 14 19.2 15.8 16.4C17.6 13.6 22.5 12.2 23.8 11.4C25.7 10.3 24.2 7.5 22.2 8.6C20.5 9.4 14.7 10.7 12.2 13.6C9.7 16.5 8 24 7.2 26.1Z"}
  - {layer: 9, width: 0.32, fill: trim, mirror: true, circles: [[26, 9.5, 5]]}
crest-lobes:
  - {layer: 8, width: 0.32, fill: hide, mirror: true, path: "M31 25C34.2 26.2 31.2 35.3 27.9 34.4C29.8 37.2 22.1 42.9 19.9 40.2C19.8 43.6 10.2 43.6 10.1 40.2C7.9 42.9 0.2 37.2 2.1 34.4C-1.2 35.3 -4.2 26.2 -1 25C-4.2 23.8 -1.2 14.7 2.1 15.6C0.2 12.8 7.9 7.1 10.1 9.8C10.2 6.4 19.8 6.4 19.9 9.8C22.1 7.1 29.8 12.8 27.9 15.6C31.2 14.7 34.2 23.8 31 25Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M8 14Q14 12 15 18M21 15Q26 17 24 22M27 25Q31 27 29 31"}
crest-tendrils:
  - {layer: 8, width: 0.32, fill: trim, mirror: true, path: "M3.4 29.9C6 28.9 14.7 21.7 19.1 23.8C23.5 26 28.2 35.8 29.8 42.9C31.5 50 28 59.3 29.1 66.3C30.3 73.2 35.3 81.4 36.6 84.5C37.2 86.5 40.1 85.5 39.4 83.5C38.7 80.6 35.1 72.8 34.9 65.7C34.7 58.7 39.8 49.7 38.2 41.1C36.5 32.5 31.1 18.3 24.9 14.2C18.6 10 4.7 15.8 0.6 16.1Z"}
  - {layer: 9, width: 0.16, stroke: vein, mirror: true, path: "M21 14L18 21M33 26L27 30M38 43L31 44M36 58L30 58"}
crest-diadem:
  - {layer: 8, width: 0.32, fill: trim, path: "M0 2L6 15 17 6 18 20 33 15 26 38 0 38 -26 38 -33 15 -18 20 -17 6 -6 15 0 2Z"}
  - {layer: 9, width: 0.32, fill: paper, circles: [[0, 12, 2.2], [-14.5, 15, 2], [14.5, 15, 2]]}
