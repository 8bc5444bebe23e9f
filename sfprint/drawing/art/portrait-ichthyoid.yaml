# Ichthyoid life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-carp:
  - {layer: 9, width: 0.32, fill: trim, mirror: true, path: "M22 52L45 44Q41 52 45 58Q38 62 41 70Q32 70 24 72Z"}
  - {layer: 10, width: 0.16, stroke: vein, mirror: true, path: "M28 54L40 49M28 59L40 58M27 65L37 67"}
  - {layer: 11, fill: hide, path: "M0 22C18 22 29 40 29 56Q28 82 0 85Q-28 82 -29 56C-29 40 -18 22 0 22Z"}
  - {layer: 12, fill: shadow, path: "M0 22C18 22 29 40 29 56Q28 82 0 85Q21.3 82 22 56C22 40 13.7 22 0 22Z"}
  - {layer: 13, width: 0.32, path: "M0 22C18 22 29 40 29 56Q28 82 0 85Q-28 82 -29 56C-29 40 -18 22 0 22Z"}
  - {layer: 22, width: 0.32, fill: paper, path: "M-15 73Q0 56 15 73Q0 84 -15 73Z"}
  - {layer: 23, width: 0.32, fill: ink, path: "M-12 73Q0 65 12 73Q0 75 -12 73Z"}
  - {layer: 14, width: 0.32, mirror: true, path: "M23 62Q23 69 19 75"}
body-angler:
  - {layer: 9, width: 0.32, fill: trim, mirror: true, path: "M26 50L44 36 41 48 47 54 30 66Z"}
  - {layer: 11, fill: hide, path: "M0 23C20 23 31 40 34 62Q34 86 0 87Q-34 86 -34 62C-31 40 -20 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C20 23 31 40 34 62Q34 86 0 87Q25.8 86 25.8 62C23.6 40 15.2 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C20 23 31 40 34 62Q34 86 0 87Q-34 86 -34 62C-31 40 -20 23 0 23Z"}
  - {layer: 22, width: 0.32, fill: ink, path: "M-27 61Q0 68 27 61Q24 81 0 81Q-24 81 -27 61Z"}
  - {layer: 23, fill: paper, mirror: true, path: "M2 81L5 69 8.5 80ZM11 79.5L15 66 17 77ZM19.5 75L23 64 24 70ZM-2.5 64.5L0 72 0 64.5ZM7.5 64L10 71 12.5 63.8Z"}
body-catfish:
  - {layer: 11, fill: hide, path: "M0 23C18 23 26 34 31 50Q37 76 16 81L0 82 -16 81Q-37 76 -31 50C-26 34 -18 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C18 23 26 34 31 50Q37 76 16 81L0 82 12.2 81Q28.1 76 23.6 50C19.8 34 13.7 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C18 23 26 34 31 50Q37 76 16 81L0 82 -16 81Q-37 76 -31 50C-26 34 -18 23 0 23Z"}
  - {layer: 22, width: 0.5, path: "M-22 69Q0 60 22 69"}
  - {layer: 22, width: 0.32, path: "M-14 71Q0 76 14 71"}
  - {layer: 23, width: 0.32, fill: trim, mirror: true, path: "M19 66.4C21.5 66.3 30.4 64 34.2 65.6C38 67.3 40.7 72.2 41.8 76.3C42.8 80.3 40.6 87.6 40.3 89.9C40.2 90.9 41.6 91.1 41.7 90.1C42.1 87.7 45.2 80.3 44.2 75.7C43.3 71.1 40 64.7 35.8 62.4C31.6 60 21.8 61.7 19 61.6ZM5.4 77.7C6.1 79.1 9.4 83.1 9.8 86.1C10.1 89.1 7.7 94.2 7.3 95.8C7 96.7 8.4 97.1 8.7 96.2C9.3 94.5 12.3 89.3 12.2 85.9C12.2 82.6 9.2 77.9 8.6 76.3Z"}
  - {layer: 14, width: 0.8, mirror: true, dots: [[4, 59]]}
crest-sail:
  - {layer: 8, width: 0.32, fill: trim, path: "M0 3Q5 13 14 6Q16 16 27 13Q26 23 36 25L22 42 0 42 -22 42 -36 25Q-26 23 -27 13Q-16 16 -14 6Q-5 13 0 3Z"}
  - {layer: 9, width: 0.16, stroke: vein, path: "M-13.4 29.1L-24.1 17.2M-6.8 25.2L-12.3 10.2M0 24L0 8M6.8 25.2L12.3 10.2M13.4 29.1L24.1 17.2"}
crest-lure:
  - {layer: 8, width: 0.8, path: "M-2 26C-4 2 24 0 30 14"}
  - {layer: 9, width: 0.32, fill: paper, path: "M31 10L33.3 14.5 38.1 12.9 36.5 17.7 41 20 36.5 22.3 38.1 27.1 33.3 25.5 31 30 28.7 25.5 23.9 27.1 25.5 22.3 21 20 25.5 17.7 23.9 12.9 28.7 14.5Z"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[31, 20, 4]]}
crest-fin:
  - {layer: 8, width: 0.32, fill: trim, path: "M-11 28Q-8 8 12 3Q5 15 12 28Z"}
  - {layer: 9, width: 0.32, fill: paper, circles: [[27, 22, 3.6], [34, 13, 2.6], [27, 7, 1.9]]}
crest-gills:
  - {layer: 8, width: 0.32, fill: trim, mirror: true, path: "M12 32Q27.7 21.9 24 6Q9.5 13.5 12 32ZM19 36Q37.8 34 42 18Q25.5 18.2 19 36Z"}
  - {layer: 9, width: 0.16, stroke: vein, mirror: true, path: "M15 25L22 11M25 31L38 21"}
