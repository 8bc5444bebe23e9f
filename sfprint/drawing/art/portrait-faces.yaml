# Faces, with eyes at y = 51 and the mouth at 71. Roles: skin, shadow, lip, hair, strand.
face-oval:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54C22 66 13 81 0 81C-13 81 -22 66 -22 54L-22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54C22 66 13 81 0 81C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54C22 66 13 81 0 81C-13 81 -22 66 -22 54L-22 42C-22 27 -13 19 0 19Z"}
face-square:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54 20.5 68Q19 74 10 80Q6 81.5 0 81.5Q-6 81.5 -10 80Q-19 74 -20.5 68L-22 54 -22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54 20.5 68Q19 74 10 80Q6 81.5 0 81.5C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54 20.5 68Q19 74 10 80Q6 81.5 0 81.5Q-6 81.5 -10 80Q-19 74 -20.5 68L-22 54 -22 42C-22 27 -13 19 0 19Z"}
face-heart:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54C21 66 11 76 5 80Q3 81.5 0 81.5Q-3 81.5 -5 80C-11 76 -21 66 -22 54L-22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54C21 66 11 76 5 80Q3 81.5 0 81.5C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54C21 66 11 76 5 80Q3 81.5 0 81.5Q-3 81.5 -5 80C-11 76 -21 66 -22 54L-22 42C-22 27 -13 19 0 19Z"}
face-round:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54C24 70 14 80.5 0 80.5C-14 80.5 -24 70 -22 54L-22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54C24 70 14 80.5 0 80.5C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54C24 70 14 80.5 0 80.5C-14 80.5 -24 70 -22 54L-22 42C-22 27 -13 19 0 19Z"}
face-long:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54C21 64 18 73 10 81Q6 84 0 84Q-6 84 -10 81C-18 73 -21 64 -22 54L-22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54C21 64 18 73 10 81Q6 84 0 84C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54C21 64 18 73 10 81Q6 84 0 84Q-6 84 -10 81C-18 73 -21 64 -22 54L-22 42C-22 27 -13 19 0 19Z"}
face-angular:
  - {layer: 11, fill: skin, path: "M0 19C13 19 22 27 22 42L22 54 21.5 60 16 73 6 82 0 82 -6 82 -16 73 -21.5 60 -22 54 -22 42C-22 27 -13 19 0 19Z"}
  - {layer: 12, fill: shadow, path: "M0 19C13 19 22 27 22 42L22 54 21.5 60 16 73 6 82 0 82C9 77 15 68 16.5 60Q19 50 17 38Q14 24 0 19Z"}
  - {layer: 13, width: 0.32, path: "M0 19C13 19 22 27 22 42L22 54 21.5 60 16 73 6 82 0 82 -6 82 -16 73 -21.5 60 -22 54 -22 42C-22 27 -13 19 0 19Z"}
ears:
  - {layer: 10, width: 0.32, fill: skin, mirror: true, circles: [[23, 54, 3.4, 1.85]]}
  - {layer: 10, width: 0.16, mirror: true, path: "M23.5 51Q25.3 53 23.5 57"}
eyes-open:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, path: "M4.8 51.5Q10 45.2 15.4 50.8Q10 55.4 4.8 51.5Z"}
  - {layer: 16, width: 0.4, mirror: true, path: "M4.8 51.3Q10 45.2 15.4 50.6"}
eyes-almond:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, path: "M4.8 52Q9 46.4 16 49.6Q11.5 54.8 4.8 52Z"}
  - {layer: 16, width: 0.4, mirror: true, path: "M4.8 52Q9 46.4 16.4 49.5"}
eyes-hooded:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, path: "M4.8 51Q10 47.2 15.4 51.4Q10 54.6 4.8 51Z"}
  - {layer: 16, width: 0.4, mirror: true, path: "M4.8 50.8Q10 47.2 15.6 51.2"}
  - {layer: 16, width: 0.16, mirror: true, path: "M6 47.5Q11 45.3 15.8 48.5"}
eyes-smiling:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, path: "M4.8 52Q10 45.6 15.4 51.8Q10 53 4.8 52Z"}
  - {layer: 16, width: 0.4, mirror: true, path: "M4.8 51.8Q10 45.6 15.6 51.6"}
  - {layer: 16, width: 0.16, mirror: true, path: "M7.5 55Q11 54.3 14.5 55"}
eyes-level:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, path: "M4.8 50.3L15.6 49.2Q14 54 9.5 53.5Q6 53.2 4.8 50.3Z"}
  - {layer: 16, width: 0.4, mirror: true, path: "M4.6 50.3Q10 48.3 15.8 49.2"}
lashes:
  - {layer: 16, width: 0.4, mirror: true, path: "M14.5 50L17.6 48.3"}
pupils:
  - {layer: 16, width: 1.1, mirror: true, dots: [[10, 50.7]]}
brows-arched:
  - {layer: 16, width: 0.28, fill: ink, mirror: true, path: "M4.5 44.5Q11 40 16.5 44.5Q11 41.6 4.5 44.5Z"}
brows-straight:
  - {layer: 16, width: 0.28, fill: ink, mirror: true, path: "M4.5 44.4L4.8 43.2 13 42.6 16.5 44.2 12.5 43.6Z"}
brows-keen:
  - {layer: 16, width: 0.28, fill: ink, mirror: true, path: "M4.2 45.6L4.6 44.4 13 41.6 16.5 43.4 13 42.4Z"}
brows-quizzical:
  - {layer: 16, width: 0.28, fill: ink, path: "M4.5 43.5Q10 38.5 16.5 42.5Q10 40.2 4.5 43.5ZM-4.5 45.3Q-10 44 -16.5 44.8Q-10 42.6 -4.5 45.3Z"}
brows-kind:
  - {layer: 16, width: 0.28, fill: ink, mirror: true, path: "M4.5 42.6Q11 41.4 16.5 45.4Q11 43 4.5 43.4Z"}
nose-straight:
  - {layer: 16, width: 0.28, path: "M2 52Q2.5 58 4.2 62Q3 64.4 0 64.5Q-2.5 64.5 -3.6 63"}
nose-broad:
  - {layer: 16, width: 0.28, path: "M2.5 54Q2.8 57.5 4.5 59.5Q7 62.5 4 63.6M-4.5 59.5Q-7 62.5 -4 63.6M-3 63.2Q0 65.3 3 63.2"}
nose-small:
  - {layer: 16, width: 0.28, path: "M2.2 57Q4.6 61.5 3 62.6Q0 64.4 -3 62.4"}
nose-aquiline:
  - {layer: 16, width: 0.28, path: "M1.5 49.5Q5 55 5.4 62L1 65 -3.2 63.3"}
nose-round:
  - {layer: 16, width: 0.28, path: "M2.2 53L2.8 58.5C6.5 61 4 64.6 0 64.6Q-4.5 64.6 -4.3 61.5"}
mouth-calm:
  - {layer: 18, width: 0.28, path: "M-6.5 71Q0 72 6.5 71"}
  - {layer: 18, width: 0.16, path: "M-3 75Q0 76 3 75"}
mouth-smile:
  - {layer: 18, width: 0.28, path: "M-7.5 69.5Q0 74.5 7.5 69.5"}
  - {layer: 18, width: 0.16, path: "M-2.5 75.6Q0 76.4 2.5 75.6M7 68.3L8.6 70M-7 68.3L-8.6 70"}
mouth-wry:
  - {layer: 18, width: 0.28, path: "M-6 71.5Q2 73 7.5 69"}
  - {layer: 18, width: 0.16, path: "M-2 75.5Q1 76.2 3.5 75M7 67.8L8.8 69.6"}
mouth-grin:
  - {layer: 17, width: 0.28, fill: paper, path: "M-7.5 69.3Q0 71 7.5 69.3Q5 75 0 75Q-5 75 -7.5 69.3Z"}
lips-full:
  - {layer: 17, width: 0.16, fill: lip, path: "M0 69.2Q3 67.4 7 71Q4 75.4 0 75.4Q-4 75.4 -7 71Q-3 67.4 0 69.2Z"}
  - {layer: 18, width: 0.28, path: "M-7 71Q0 72.2 7 71"}
lips-smile:
  - {layer: 17, width: 0.16, fill: lip, path: "M0 69.6Q3 68 7.5 69.6Q4.5 75.2 0 75.2Q-4.5 75.2 -7.5 69.6Q-3 68 0 69.6Z"}
  - {layer: 18, width: 0.28, path: "M-7.7 69.5Q0 73.6 7.7 69.5"}
lips-bow:
  - {layer: 17, width: 0.16, fill: lip, path: "M0 69.7Q2.2 67.6 5.8 71.2Q3 74.6 0 74.6Q-3 74.6 -5.8 71.2Q-2.2 67.6 0 69.7Z"}
  - {layer: 18, width: 0.28, path: "M-6.2 71Q0 72 6.2 71"}
beard-full:
  - {layer: 14, width: 0.32, fill: hair, path: "M0 66Q6 64.5 10 67Q18 66 22 53C25 76 16 91 0 92C-16 91 -25 76 -22 53Q-18 66 -10 67Q-6 64.5 0 66Z"}
  - {layer: 15, fill: skin, circles: [[0, 72.3, 8.8, 0.48]]}
  - {layer: 16, width: 0.16, stroke: strand, mirror: true, path: "M2.5 81L2.5 88M8 80L7.5 86M13 76L12.5 82M18 69L17 76"}
beard-close:
  - {layer: 14, width: 0.32, fill: hair, path: "M0 78Q8 78 11 71Q19 67 22 54Q24 68 18 77Q11 86 0 86Q-11 86 -18 77Q-24 68 -22 54Q-19 67 -11 71Q-8 78 0 78Z"}
  - {layer: 16, width: 0.32, fill: hair, path: "M0 66.5Q7 65.5 10.5 72Q6 68 0 68Q-6 68 -10.5 72Q-7 65.5 0 66.5Z"}
beard-goatee:
  - {layer: 14, width: 0.32, fill: hair, path: "M0 78Q4 78.5 6.5 77Q6.5 86 0 89Q-6.5 86 -6.5 77Q-4 78.5 0 78Z"}
  - {layer: 16, width: 0.32, fill: hair, path: "M0 66.5Q6 65.3 9 69Q5 68 0 67.8Q-5 68 -9 69Q-6 65.3 0 66.5Z"}
beard-moustache:
  - {layer: 19, width: 0.28, fill: hair, path: "M0 66Q8 63.8 11.5 73.5Q8 69.5 0 69.3Q-8 69.5 -11.5 73.5Q-8 63.8 0 66Z"}
beard-handlebar:
  - {layer: 19, width: 0.28, fill: hair, path: "M0 66.3Q4 64.5 8 67Q11.5 68.5 14 64.5Q14 71.5 7 70Q3 69.6 0 68.3Q-3 69.6 -7 70Q-14 71.5 -14 64.5Q-11.5 68.5 -8 67Q-4 64.5 0 66.3Z"}
age-lines:
  - {layer: 16, width: 0.16, mirror: true, path: "M7 56Q11 57.6 14.5 55.3M7.5 63Q10.5 66 11 70M17 52L19 53.5"}
  - {layer: 13, width: 0.16, path: "M-8 36.5Q0 35 8 36.5M-5 39.3Q0 38.4 5 39.3"}
extra-round-glasses:
  - {layer: 19, width: 0.32, mirror: true, circles: [[10.3, 51.3, 7.3]], path: "M0 50Q1.5 49 3 50.3M17.6 50L22 49"}
extra-square-glasses:
  - {layer: 19, width: 0.4, mirror: true, path: "M3 46.8L18.5 46.3Q19 57 13 57L8 57Q3 56.5 3 46.8ZM0 49L3 49M18.5 48L22 48"}
extra-scar:
  - {layer: 16, width: 0.16, path: "M-16 55L-11.5 66M-16.5 59L-13 57.7M-15 62.5L-11.5 61.2"}
extra-freckles:
  - {layer: 16, width: 0.28, mirror: true, dots: [[9, 58], [12, 59.5], [14.5, 57.5], [10, 61.3], [15, 61]]}
extra-mole:
  - {layer: 16, width: 0.5, dots: [[-11.5, 65]]}
extra-eyepatch:
  - {layer: 19, width: 0.32, fill: ink, path: "M-16.5 46.5L-4 47.5Q-3.5 56.5 -10 56.5Q-16.5 56 -16.5 46.5ZM-22 51L-16 49M-6 47.5L16 30"}
earring-hoops:
  - {layer: 10, width: 0.4, mirror: true, circles: [[24.5, 65, 3.7, 1.3]]}
earring-drops:
  - {layer: 10, width: 0.32, fill: spot, mirror: true, path: "M24 60.5L26.6 66 24 70 21.4 66Z"}
earring-studs:
  - {layer: 15, width: 0.16, fill: paper, mirror: true, circles: [[24, 60, 1.9]]}
android-eyes:
  - {layer: 17, width: 0.16, fill: spot, mirror: true, circles: [[10, 50.8, 2.7]]}
  - {layer: 18, width: 0.5, stroke: paper, mirror: true, dots: [[10, 50.8]]}
android-neck:
  - {layer: 6, width: 0.16, path: "M-10.5 83Q0 89 10.5 83M-10.5 87Q0 93 10.5 87"}
  - {layer: 10, width: 0.32, fill: paper, mirror: true, path: "M20 50C20 48.3 21.3 47 23 47L24.5 47C26.2 47 27.5 48.3 27.5 50L27.5 58C27.5 59.7 26.2 61 24.5 61L23 61C21.3 61 20 59.7 20 58Z"}
  - {layer: 10, width: 0.5, mirror: true, dots: [[24.8, 51.5], [24.8, 56.5]]}
seams-cheeks:
  - {layer: 13, width: 0.16, mirror: true, circles: [[0, 39.5, 2]], path: "M12 55L12 62 16.5 70M12 62L21.5 58"}
  - {layer: 16, width: 0.8, mirror: true, dots: [[12, 62]]}
seams-jaw:
  - {layer: 13, width: 0.16, mirror: true, path: "M8.5 71L8.5 79M21.5 56L13 61 8.5 68M0 20L0 42"}
  - {layer: 16, width: 0.8, mirror: true, dots: [[14.5, 65], [4, 38]]}
seams-panel:
  - {layer: 13, width: 0.28, fill: paper, path: "M-20 56.5L-8 57.5 -10.5 68 -15 68Z"}
  - {layer: 16, width: 0.16, path: "M-17.5 59.5L-11 60M-16 62.5L-11.6 63M-14.8 65.3L-12 65.5M0 20L0 38 6 38 9 34 21 34M12 56L12 62 19 64"}
