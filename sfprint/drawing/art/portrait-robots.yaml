# Robots. Eyes and mouths are centred on the origin, and aerials stand on it. Roles: hide, shadow.
head-box:
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M24 40L31 40 31 60 24 60Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M31 50L36 50 36 30"}
  - {layer: 11, fill: hide, path: "M0 22L19 22 25 28 25 66 16 79 0 79 -16 79 -25 66 -25 28 -19 22 0 22Z"}
  - {layer: 12, fill: shadow, path: "M0 22L19 22 25 28 25 66 16 79 0 79 12.2 79 19 66 19 28 14.4 22 0 22Z"}
  - {layer: 13, width: 0.32, path: "M0 22L19 22 25 28 25 66 16 79 0 79 -16 79 -25 66 -25 28 -19 22 0 22Z"}
  - {layer: 14, width: 0.8, mirror: true, dots: [[19, 29], [20, 62]]}
head-helm:
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M21 44L36 17 32 58 21 64Z"}
  - {layer: 11, fill: hide, path: "M0 13C14 13 23 28 23 52L18 66 9 83 0 83 -9 83 -18 66 -23 52C-23 28 -14 13 0 13Z"}
  - {layer: 12, fill: shadow, path: "M0 13C14 13 23 28 23 52L18 66 9 83 0 83 6.8 83 13.7 66 17.5 52C17.5 28 10.6 13 0 13Z"}
  - {layer: 13, width: 0.32, path: "M0 13C14 13 23 28 23 52L18 66 9 83 0 83 -9 83 -18 66 -23 52C-23 28 -14 13 0 13Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M0 41L23 41 23 50 7 57 0 57 -7 57 -23 50 -23 41 0 41ZM-3 10L3 10 3 32 -3 32Z"}
  - {layer: 15, width: 0.32, stroke: paper, mirror: true, path: "M11 46L20 46"}
  - {layer: 14, width: 0.32, mirror: true, path: "M16 54L14 66 9 82"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 48.5, 6.6]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 48.5, 3.4]]}
head-dome:
  - {layer: 11, fill: hide, path: "M0 24C19 24 32 38 32 58L32 62 0 62 -32 62 -32 58C-32 38 -19 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C19 24 32 38 32 58L32 62 0 62 24.3 62 24.3 58C24.3 38 14.4 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C19 24 32 38 32 58L32 62 0 62 -32 62 -32 58C-32 38 -19 24 0 24Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M-33 60L33 60Q35 60 35 62L35 64Q35 66 33 66L-33 66Q-35 66 -35 64L-35 62Q-35 60 -33 60Z"}
  - {layer: 10, width: 0.32, fill: shade, path: "M0 66L30 66 25 80 0 80 -25 80 -30 66 0 66Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M5 24.5L7 33M16 28L19 34M0 33Q14 33 24 35.5"}
  - {layer: 15, width: 0.8, stroke: paper, mirror: true, dots: [[6, 63], [18, 63], [30, 63]]}
head-screen:
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M34 44L35 44Q37 44 37 46L37 56Q37 58 35 58L34 58Q32 58 32 56L32 46Q32 44 34 44Z"}
  - {layer: 11, fill: hide, path: "M0 26L26 26Q33 26 33 33L33 71Q33 78 26 78L0 78 -26 78Q-33 78 -33 71L-33 33Q-33 26 -26 26L0 26Z"}
  - {layer: 12, fill: shadow, path: "M0 26L26 26Q33 26 33 33L33 71Q33 78 26 78L0 78 23.4 78Q29.7 78 29.7 71L29.7 33Q29.7 26 23.4 26L0 26Z"}
  - {layer: 13, width: 0.32, path: "M0 26L26 26Q33 26 33 33L33 71Q33 78 26 78L0 78 -26 78Q-33 78 -33 71L-33 33Q-33 26 -26 26L0 26Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M0 31Q22 31 25 33Q28 36 28 48Q28 61 25 64Q22 66 0 66Q-22 66 -25 64Q-28 61 -28 48Q-28 36 -25 33Q-22 31 0 31Z"}
  - {layer: 15, width: 0.16, stroke: paper, path: "M-24 43Q-24 36 -17 35"}
  - {layer: 15, width: 0.32, path: "M-24 70L-24 74M-20 70L-20 74M-16 70L-16 74M-12 70L-12 74M-8 70L-8 74M-4 70L-4 74M0 70L0 74"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[13, 72, 2.8]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[23, 72, 2.8]]}
head-ball:
  - {layer: 8, width: 0.32, fill: shade, mirror: true, path: "M35 45L37 45Q39 45 39 47L39 55Q39 57 37 57L35 57Q33 57 33 55L33 47Q33 45 35 45Z"}
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M28 38L30 38Q34 38 34 42L34 60Q34 64 30 64L28 64Q24 64 24 60L24 42Q24 38 28 38Z"}
  - {layer: 11, fill: hide, path: "M0 23C15.5 23 28 35.5 28 51C28 66.5 15.5 79 0 79C-15.5 79 -28 66.5 -28 51C-28 35.5 -15.5 23 0 23Z"}
  - {layer: 12, fill: shadow, path: "M0 23C15.5 23 28 35.5 28 51C28 66.5 15.5 79 0 79C11.8 79 21.3 66.5 21.3 51C21.3 35.5 11.8 23 0 23Z"}
  - {layer: 13, width: 0.32, path: "M0 23C15.5 23 28 35.5 28 51C28 66.5 15.5 79 0 79C-15.5 79 -28 66.5 -28 51C-28 35.5 -15.5 23 0 23Z"}
  - {layer: 14, width: 0.16, path: "M-21 32.5Q0 27 21 32.5M-25.5 62Q0 55 25.5 62"}
head-cone:
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M20 50L34 43 34 59 22 57Z"}
  - {layer: 11, fill: hide, path: "M0 34L22 34 22 70Q22 80 12 80L0 80 -12 80Q-22 80 -22 70L-22 34 0 34Z"}
  - {layer: 12, fill: shadow, path: "M0 34L22 34 22 70Q22 80 12 80L0 80 9.1 80Q16.7 80 16.7 70L16.7 34 0 34Z"}
  - {layer: 13, width: 0.32, path: "M0 34L22 34 22 70Q22 80 12 80L0 80 -12 80Q-22 80 -22 70L-22 34 0 34Z"}
  - {layer: 14, width: 0.32, fill: shade, path: "M0 16L4 16 5 21 28 35 28 38 0 38 -28 38 -28 35 -5 21 -4 16 0 16Z"}
  - {layer: 15, width: 0.16, path: "M-5 21L5 21M-2 21L-10 38M2 21L10 38"}
  - {layer: 15, width: 0.8, mirror: true, dots: [[17, 62], [17, 69]]}
head-binocular:
  - {layer: 8, width: 0.32, fill: ink, path: "M-5 44L5 44 5 80 -5 80Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M22 52Q24 72 8 78"}
  - {layer: 10, width: 0.32, fill: shade, path: "M-12 30L12 30 12 46 -12 46Z"}
  - {layer: 11, width: 0.32, fill: hide, mirror: true, path: "M3 27L27 29Q38 31 38 44Q38 57 25 57L14 57Q3 57 3 46Z"}
  - {layer: 12, width: 0.32, fill: hide, path: "M-13 62L13 62Q17 62 17 66L17 73Q17 77 13 77L-13 77Q-17 77 -17 73L-17 66Q-17 62 -13 62Z"}
  - {layer: 14, width: 0.32, fill: ink, mirror: true, circles: [[20.5, 43, 11]], path: "M5 19L36 23 36 26 5 23Z"}
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[20.5, 43, 7.5]]}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[20.5, 43, 4]]}
  - {layer: 19, width: 0.8, stroke: paper, dots: [[18.5, 41], [-22.5, 41]]}
head-wedge:
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M30 36L40 30 37 48 22 58Z"}
  - {layer: 11, fill: hide, path: "M0 24L31 24 36 32 24 56 13 81 0 81 -13 81 -24 56 -36 32 -31 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24L31 24 36 32 24 56 13 81 0 81 9.9 81 18.2 56 27.4 32 23.6 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24L31 24 36 32 24 56 13 81 0 81 -13 81 -24 56 -36 32 -31 24 0 24Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M0 24L9 24 5 32 0 32 -5 32 -9 24 0 24Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M10 32L36 32M24 56L13 58"}
  - {layer: 15, width: 0.8, mirror: true, dots: [[27, 28]]}
head-mask:
  - {layer: 8, width: 0.32, fill: shade, path: "M0 8L7.8 14 17.5 12.7 21.2 21.8 30.3 25.5 29 35.2 35 43 29 50.8 30.3 60.5 21.2 64.2 17.5 73.3 7.8 72 0 78 -7.8 72 -17.5 73.3 -21.2 64.2 -30.3 60.5 -29 50.8 -35 43 -29 35.2 -30.3 25.5 -21.2 21.8 -17.5 12.7 -7.8 14Z"}
  - {layer: 9, width: 0.32, fill: ink, mirror: true, path: "M22 42L25 42Q28 42 28 45L28 59Q28 62 25 62L22 62Q19 62 19 59L19 45Q19 42 22 42Z"}
  - {layer: 11, fill: hide, path: "M0 17C14 17 22 27 22 42L22 56Q19 74 8 82L0 82 -8 82Q-19 74 -22 56L-22 42C-22 27 -14 17 0 17Z"}
  - {layer: 12, fill: shadow, path: "M0 17C14 17 22 27 22 42L22 56Q19 74 8 82L0 82 6.1 82Q14.4 74 16.7 56L16.7 42C16.7 27 10.6 17 0 17Z"}
  - {layer: 13, width: 0.32, path: "M0 17C14 17 22 27 22 42L22 56Q19 74 8 82L0 82 -8 82Q-19 74 -22 56L-22 42C-22 27 -14 17 0 17Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M0 14L5 15 4 30 0 37 -4 30 -5 15 0 14Z"}
  - {layer: 14, width: 0.32, path: "M0 49L4 62 0 63.5 -4 62 0 49Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M4 39Q12 33 22 39M21 58Q11 61 11 79M9 19.5L8 29M15 23L13.5 30"}
head-saucer:
  - {layer: 8, width: 0.32, fill: paper, path: "M0 17C15 17 25 26 25 41L0 41 -25 41C-25 26 -15 17 0 17Z"}
  - {layer: 9, width: 0.32, path: "M-12 31L-12 40M0 31L0 40M12 31L12 40M-12 36L12 36"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[-12, 30, 3.2], [0, 25, 3.2], [12, 30, 3.2]]}
  - {layer: 10, width: 0.32, fill: shade, path: "M0 58L21 58 16 79 0 79 -16 79 -21 58 0 58Z"}
  - {layer: 11, fill: hide, path: "M0 37Q30 37 43 49Q30 62 0 62Q-30 62 -43 49Q-30 37 0 37Z"}
  - {layer: 12, fill: shadow, path: "M0 37Q30 37 43 49Q30 62 0 62Q22.8 62 32.7 49Q22.8 37 0 37Z"}
  - {layer: 13, width: 0.32, path: "M0 37Q30 37 43 49Q30 62 0 62Q-30 62 -43 49Q-30 37 0 37Z"}
  - {layer: 14, width: 0.8, mirror: true, dots: [[29, 49], [35, 49]]}
head-camera:
  - {layer: 8, width: 0.32, fill: shade, mirror: true, circles: [[17, 25, 15]]}
  - {layer: 9, width: 0.32, fill: ink, mirror: true, circles: [[17, 16.5, 3.3], [25.5, 25, 3.3], [17, 33.5, 3.3], [8.5, 25, 3.3]]}
  - {layer: 9, width: 0.32, path: "M25 58L35 58 35 69 41 69"}
  - {layer: 9, width: 0.32, fill: ink, path: "M-32 44L-26 44Q-24 44 -24 46L-24 54Q-24 56 -26 56L-32 56Q-34 56 -34 54L-34 46Q-34 44 -32 44Z"}
  - {layer: 11, fill: hide, path: "M0 36L22 36Q26 36 26 40L26 76Q26 80 22 80L0 80 -22 80Q-26 80 -26 76L-26 40Q-26 36 -22 36L0 36Z"}
  - {layer: 12, fill: shadow, path: "M0 36L22 36Q26 36 26 40L26 76Q26 80 22 80L0 80 18.5 80Q21.8 80 21.8 76L21.8 40Q21.8 36 18.5 36L0 36Z"}
  - {layer: 13, width: 0.32, path: "M0 36L22 36Q26 36 26 40L26 76Q26 80 22 80L0 80 -22 80Q-26 80 -26 76L-26 40Q-26 36 -22 36L0 36Z"}
  - {layer: 14, width: 0.32, fill: ink, circles: [[0, 53, 14]]}
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 53, 10]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 53, 6]]}
  - {layer: 18, fill: ink, circles: [[0, 53, 2.6]]}
  - {layer: 19, width: 0.8, stroke: paper, dots: [[-3.5, 49.5]]}
  - {layer: 15, width: 0.8, mirror: true, dots: [[20, 42]]}
head-jaw:
  - {layer: 11, fill: hide, path: "M0 21C14 21 21 28 21 40L21 66 0 66 -21 66 -21 40C-21 28 -14 21 0 21Z"}
  - {layer: 12, fill: shadow, path: "M0 21C14 21 21 28 21 40L21 66 0 66 16 66 16 40C16 28 10.6 21 0 21Z"}
  - {layer: 13, width: 0.32, path: "M0 21C14 21 21 28 21 40L21 66 0 66 -21 66 -21 40C-21 28 -14 21 0 21Z"}
  - {layer: 14, width: 0.32, fill: ink, path: "M-20 57L20 57 20 69 -20 69Z"}
  - {layer: 15, width: 0.32, fill: paper, path: "M-15 57L-9 57 -9 62 -15 62ZM-9 57L-3 57 -3 62 -9 62ZM-3 57L3 57 3 62 -3 62ZM3 57L9 57 9 62 3 62ZM9 57L15 57 15 62 9 62Z"}
  - {layer: 16, width: 0.32, fill: shade, path: "M0 69L6 69 10 63 14 69 20 69 22 52 31 52 31 72 21 84 0 84 -21 84 -31 72 -31 52 -22 52 -20 69 -14 69 -10 63 -6 69 0 69Z"}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[26.5, 57, 3]]}
  - {layer: 17, width: 0.8, mirror: true, dots: [[0, 78], [9, 78], [18, 77]]}
  - {layer: 14, width: 0.16, path: "M0 21L0 31"}
eyes-odd:
  - {layer: 14, width: 0.32, fill: ink, path: "M-15 -10L15 -10Q20 -10 20 -5L20 5Q20 10 15 10L-15 10Q-20 10 -20 5L-20 -5Q-20 -10 -15 -10Z"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[-9.5, 0, 8], [11, 0, 5.8]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[-9.5, 0, 4], [11, 0, 2.6]]}
eyes-lamps:
  - {layer: 14, width: 0.32, fill: ink, mirror: true, circles: [[10.5, 0, 8.8]]}
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[10.5, 0, 6.2]]}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[10.5, 0, 3.2]]}
eyes-scanner:
  - {layer: 14, width: 0.32, fill: ink, path: "M-14 -6L14 -6Q20 -6 20 0L20 0Q20 6 14 6L-14 6Q-20 6 -20 0L-20 0Q-20 -6 -14 -6Z"}
  - {layer: 15, width: 0.5, stroke: paper, mirror: true, path: "M9 -2L9 2M13 -2L13 2"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 5.2]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 0, 2.6]]}
eyes-stern:
  - {layer: 14, width: 0.32, fill: ink, mirror: true, path: "M2 -3L20 -8 19 3Q12 9 4 5Z"}
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[11.5, 0.5, 4.4]]}
  - {layer: 18, width: 0.8, mirror: true, dots: [[11.5, 0.5]]}
eyes-shutters:
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[10.5, 0, 8]]}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[10.5, 1.5, 3.6]]}
  - {layer: 18, width: 0.32, fill: ink, mirror: true, path: "M2.6 -1.5C4 -10.5 17 -10.5 18.4 -1.5Z"}
eyes-trio:
  - {layer: 14, width: 0.32, fill: ink, path: "M-13 -8L13 -8Q20 -8 20 -1L20 1Q20 8 13 8L-13 8Q-20 8 -20 1L-20 -1Q-20 -8 -13 -8Z"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[-12, 0, 5], [0, 0, 5], [12, 0, 5]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 0, 2.4]]}
  - {layer: 18, width: 0.8, mirror: true, dots: [[12, 0]]}
display-smile:
  - {layer: 16, fill: paper, mirror: true, path: "M10 39L11 39Q14 39 14 42L14 47Q14 50 11 50L10 50Q7 50 7 47L7 42Q7 39 10 39Z"}
  - {layer: 16, width: 0.8, stroke: paper, path: "M-12 56Q0 64 12 56"}
display-trace:
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[11, 43, 6]]}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[11, 43, 2.8]]}
  - {layer: 16, width: 0.5, stroke: paper, path: "M-21 57L-10 57 -7 53 -3 62 1 52 5 61 8 57 21 57"}
display-wink:
  - {layer: 16, fill: paper, path: "M10 39L11 39Q14 39 14 42L14 47Q14 50 11 50L10 50Q7 50 7 47L7 42Q7 39 10 39Z"}
  - {layer: 16, width: 0.8, stroke: paper, path: "M-16 46Q-11 39 -6 46M-8 58Q4 61 12 55"}
mouth-teeth:
  - {layer: 16, width: 0.32, fill: paper, path: "M-12 -4L12 -4 12 4 -12 4Z"}
  - {layer: 17, width: 0.32, path: "M-7.2 -4L-7.2 4M-2.4 -4L-2.4 4M2.4 -4L2.4 4M7.2 -4L7.2 4"}
mouth-vents:
  - {layer: 17, width: 0.5, path: "M-9 -4L9 -4M-7 0L7 0M-5 4L5 4"}
mouth-speaker:
  - {layer: 16, width: 0.32, fill: ink, path: "M-7 -4.5L7 -4.5Q11 -4.5 11 -0.5L11 0.5Q11 4.5 7 4.5L-7 4.5Q-11 4.5 -11 0.5L-11 -0.5Q-11 -4.5 -7 -4.5Z"}
  - {layer: 17, width: 0.5, stroke: paper, mirror: true, dots: [[2, -1.7], [2, 1.7], [6, -1.7], [6, 1.7]]}
mouth-grin:
  - {layer: 16, width: 0.32, fill: paper, path: "M-12 -4L12 -4Q10 5 0 5Q-10 5 -12 -4Z"}
  - {layer: 17, width: 0.32, path: "M-5.5 -4L-5.5 4M0 -4L0 5M5.5 -4L5.5 4"}
mouth-wave:
  - {layer: 16, width: 0.32, fill: ink, path: "M-10 -4.5L10 -4.5Q12 -4.5 12 -2.5L12 2.5Q12 4.5 10 4.5L-10 4.5Q-12 4.5 -12 2.5L-12 -2.5Q-12 -4.5 -10 -4.5Z"}
  - {layer: 17, width: 0.32, stroke: paper, path: "M-10 0L-6 0 -4 -2.5 -1 2.5 2 -2.5 5 2.5 7 0 10 0"}
aerial-bulb:
  - {layer: 8, width: 0.32, path: "M0 0L0 -10"}
  - {layer: 9, width: 0.32, fill: ink, path: "M-6 -4L6 -4 6 2 -6 2Z"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[0, -11, 2.8]]}
aerial-ears:
  - {layer: 8, width: 0.32, mirror: true, path: "M2 -2L14 -12"}
  - {layer: 9, width: 0.32, fill: ink, circles: [[0, 0, 5]]}
  - {layer: 10, width: 0.32, fill: spot, mirror: true, circles: [[14, -12, 2.2]]}
aerial-beacon:
  - {layer: 8, width: 0.32, fill: spot, path: "M0 -11Q5.5 -11 5.5 -3L0 -3 -5.5 -3Q-5.5 -11 0 -11Z"}
  - {layer: 9, width: 0.32, fill: ink, path: "M-8 -3L8 -3 8 2 -8 2Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M8 -9L12 -11M4 -12.5L5.5 -14.5"}
aerial-coil:
  - {layer: 8, width: 0.5, path: "M0 0L0 -12"}
  - {layer: 9, width: 0.32, fill: paper, path: "M-6.5 -5L6.5 -5Q8 -5 8 -3.5L8 -3.5Q8 -2 6.5 -2L-6.5 -2Q-8 -2 -8 -3.5L-8 -3.5Q-8 -5 -6.5 -5ZM-4 -9.5L4 -9.5Q5.5 -9.5 5.5 -8L5.5 -8Q5.5 -6.5 4 -6.5L-4 -6.5Q-5.5 -6.5 -5.5 -8L-5.5 -8Q-5.5 -9.5 -4 -9.5Z"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[0, -12.5, 2]]}
aerial-loop:
  - {layer: 8, width: 0.5, circles: [[0, -9, 5]], path: "M0 0L0 -4"}
  - {layer: 9, width: 0.32, fill: ink, path: "M-4 -2.5L4 -2.5 4 2.5 -4 2.5Z"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[0, -9, 1.8]]}
neck-rings:
  - {layer: 3, width: 0.32, fill: ink, path: "M-8 70L8 70 8 88 -8 88Z"}
  - {layer: 4, width: 0.32, fill: shade, path: "M-10 78L10 78Q12 78 12 80L12 80.5Q12 82.5 10 82.5L-10 82.5Q-12 82.5 -12 80.5L-12 80Q-12 78 -10 78ZM-10 82.5L10 82.5Q12 82.5 12 84.5L12 85Q12 87 10 87L-10 87Q-12 87 -12 85L-12 84.5Q-12 82.5 -10 82.5Z"}
neck-pistons:
  - {layer: 3, width: 0.32, fill: ink, path: "M-4 70L4 70 4 88 -4 88Z"}
  - {layer: 4, width: 0.32, fill: paper, mirror: true, path: "M7 74L11 74 11 88 7 88Z"}
neck-bellows:
  - {layer: 3, width: 0.32, fill: ink, path: "M0 70L9 70 15 88 0 88 -15 88 -9 70 0 70Z"}
  - {layer: 4, width: 0.32, stroke: paper, path: "M-10 81L10 81M-10 84.5L10 84.5"}
torso-square:
  - {layer: 3, width: 0.32, fill: ink, mirror: true, path: "M30 115L30 92Q48 90 48 115Z"}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 87L22 87 35 91 38 115 0 115 -38 115 -35 91 -22 87 0 87Z"}
  - {layer: 7, width: 0.16, path: "M-14 106L14 106M-14 109L14 109M-14 112L14 112"}
torso-barrel:
  - {layer: 3, width: 0.32, fill: shade, mirror: true, path: "M28 96C40 90 47 100 47 115L28 115Z"}
  - {layer: 4, width: 0.16, mirror: true, path: "M33 101L44 101M33 106L46 106M33 111L46.5 111"}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 86Q32 86 33 100L33 115 0 115 -33 115 -33 100Q-32 86 0 86Z"}
  - {layer: 7, width: 0.8, mirror: true, dots: [[0, 108], [12, 108], [24, 108]]}
torso-armour:
  - {layer: 5, width: 0.32, fill: ink, path: "M0 87L24 87 42 115 0 115 -42 115 -24 87 0 87Z"}
  - {layer: 6, width: 0.32, fill: hide, mirror: true, path: "M24 84Q46 82 48 103L31 103ZM31 103L46 103 47 115 35 115Z"}
  - {layer: 7, width: 0.8, mirror: true, dots: [[32, 90], [40, 96]]}
torso-jointed:
  - {layer: 3, width: 0.32, fill: shade, mirror: true, path: "M33 98L44 98 44 115 33 115Z"}
  - {layer: 4, width: 0.32, fill: ink, mirror: true, circles: [[37, 95, 10]]}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 87L30 87 26 115 0 115 -26 115 -30 87 0 87Z"}
  - {layer: 6, width: 0.32, fill: paper, mirror: true, circles: [[38, 95, 3.5]]}
  - {layer: 7, width: 0.16, path: "M-12 105L-12 112M-6 105L-6 112M0 105L0 112M6 105L6 112M12 105L12 112"}
panel-meter:
  - {layer: 6, width: 0.32, fill: paper, path: "M-18 90L0 90Q2 90 2 92L2 97.5Q2 99.5 0 99.5L-18 99.5Q-20 99.5 -20 97.5L-20 92Q-20 90 -18 90Z"}
  - {layer: 7, width: 0.16, path: "M-17 96Q-9 89.5 -1 96"}
  - {layer: 7, width: 0.32, path: "M-9 98.5L-6 92.5"}
  - {layer: 6, width: 0.32, fill: spot, circles: [[9, 94.7, 2.8]]}
  - {layer: 6, width: 0.32, fill: paper, circles: [[17.5, 94.7, 2.8]]}
panel-reels:
  - {layer: 6, width: 0.32, fill: paper, path: "M-13 89.5L13 89.5Q17 89.5 17 93.5L17 95.5Q17 99.5 13 99.5L-13 99.5Q-17 99.5 -17 95.5L-17 93.5Q-17 89.5 -13 89.5Z"}
  - {layer: 7, width: 0.32, mirror: true, circles: [[9, 94.5, 3.3]], path: "M0 97.8L9 97.8"}
  - {layer: 7, width: 0.8, mirror: true, dots: [[9, 94.5]]}
panel-keys:
  - {layer: 6, width: 0.32, fill: paper, path: "M-19 91.5L-13 91.5 -13 97.5 -19 97.5ZM-11 91.5L-5 91.5 -5 97.5 -11 97.5ZM5 91.5L11 91.5 11 97.5 5 97.5ZM13 91.5L19 91.5 19 97.5 13 97.5Z"}
  - {layer: 6, width: 0.32, fill: spot, path: "M-3 91.5L3 91.5 3 97.5 -3 97.5Z"}
panel-bolt:
  - {layer: 6, width: 0.32, fill: paper, path: "M-13 90.5L13 90.5Q17 90.5 17 94.5L17 95Q17 99 13 99L-13 99Q-17 99 -17 95L-17 94.5Q-17 90.5 -13 90.5Z"}
  - {layer: 7, width: 0.5, stroke: spot, path: "M-12 96L-4 92.8 -2 96.7 5 92.8 6 96 12 94"}
