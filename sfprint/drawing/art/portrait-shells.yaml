# Shell people. Vessels stand on y = 68; brains and sensors are centred on the origin. Role: hide.
vessel-bell:
  - {layer: 8, fill: paper, path: "M0 11C16 11 28 20 28 40L28 68 0 68 -28 68 -28 40C-28 20 -16 11 0 11Z"}
  - {layer: 9, fill: tint, path: "M-26 27Q-19.5 24 -13 27Q-6.5 30 0 27Q6.5 24 13 27Q19.5 30 26 27L28 40 28 68 -28 68 -28 40Z"}
  - {layer: 13, width: 0.32, path: "M0 11C16 11 28 20 28 40L28 68 0 68 -28 68 -28 40C-28 20 -16 11 0 11Z"}
  - {layer: 13, width: 0.16, path: "M-26 27Q-19.5 24 -13 27Q-6.5 30 0 27Q6.5 24 13 27Q19.5 30 26 27M-19 22Q-15 16 -8 15"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-32 66L32 66 32 74 -32 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70], [28, 70]]}
  - {layer: 14, width: 0.16, circles: [[22, 60, 1.6], [-21, 60, 1.3], [12, 20, 1.6]]}
vessel-globe:
  - {layer: 8, fill: paper, path: "M0 9C18 9 33 23 33 41Q33 59 17 68L0 68 -17 68Q-33 59 -33 41C-33 23 -18 9 0 9Z"}
  - {layer: 9, fill: tint, path: "M-28 24Q-21 21 -14 24Q-7 27 0 24Q7 21 14 24Q21 27 28 24Q33 32 33 41Q33 59 17 68L-17 68Q-33 59 -33 41Q-33 32 -28 24Z"}
  - {layer: 13, width: 0.32, path: "M0 9C18 9 33 23 33 41Q33 59 17 68L0 68 -17 68Q-33 59 -33 41C-33 23 -18 9 0 9Z"}
  - {layer: 13, width: 0.16, path: "M-28 24Q-21 21 -14 24Q-7 27 0 24Q7 21 14 24Q21 27 28 24M-19 19Q-14 14 -7 13"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-23 66L23 66 23 74 -23 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70]]}
  - {layer: 14, width: 0.16, circles: [[27, 42, 1.6], [25, 51, 1.2], [-26, 47, 1.6]]}
vessel-canister:
  - {layer: 8, fill: paper, path: "M0 20L25 20 25 68 0 68 -25 68 -25 20 0 20Z"}
  - {layer: 9, fill: tint, path: "M-25 20L25 20 25 68 -25 68Z"}
  - {layer: 13, width: 0.32, path: "M0 20L25 20 25 68 0 68 -25 68 -25 20 0 20Z"}
  - {layer: 13, width: 0.16, path: "M-22 26L-22 32"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-30 15L30 15 30 23 -30 23ZM-10 10L10 10 10 15 -10 15Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 19], [12, 19], [20, 19]]}
  - {layer: 20, width: 0.32, fill: shade, mirror: true, path: "M25 23L29 23 29 66 25 66Z"}
  - {layer: 3, width: 0.8, path: "M0 10C2 0 40 2 39 30L39 62Q39 70 30 70"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-31 66L31 66 31 74 -31 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70], [28, 70]]}
  - {layer: 14, width: 0.16, circles: [[18, 60, 1.6], [-17, 61, 1.3]]}
vessel-flask:
  - {layer: 8, fill: paper, path: "M0 12L8 12 8 22 35 59Q38 68 29 68L0 68 -29 68Q-38 68 -35 59L-8 22 -8 12 0 12Z"}
  - {layer: 9, fill: tint, path: "M-12.5 28L12.5 28 35 59Q38 68 29 68L-29 68Q-38 68 -35 59Z"}
  - {layer: 13, width: 0.32, path: "M0 12L8 12 8 22 35 59Q38 68 29 68L0 68 -29 68Q-38 68 -35 59L-8 22 -8 12 0 12Z"}
  - {layer: 13, width: 0.16, path: "M-12.5 28L12.5 28M25 55L31 55M27 60L33 60"}
  - {layer: 20, width: 0.32, fill: spot, path: "M0 4L8 4 7 11 0 11 -7 11 -8 4 0 4Z"}
  - {layer: 21, width: 0.32, fill: paper, path: "M-9 10L9 10Q11 10 11 12L11 12Q11 14 9 14L-9 14Q-11 14 -11 12L-11 12Q-11 10 -9 10Z"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-34 66L34 66 34 74 -34 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70], [28, 70]]}
  - {layer: 14, width: 0.16, circles: [[1, 22, 1.8], [-3, 18, 1.2], [-26, 60, 1.6]]}
vessel-crystal:
  - {layer: 8, fill: paper, path: "M0 5L26 20 35 44 20 68 0 68 -20 68 -35 44 -26 20 0 5Z"}
  - {layer: 9, fill: tint, path: "M0 21L19 27 26 44 15 68 0 68 -15 68 -26 44 -19 27 0 21Z"}
  - {layer: 13, width: 0.32, path: "M0 5L26 20 35 44 20 68 0 68 -20 68 -35 44 -26 20 0 5Z"}
  - {layer: 13, width: 0.16, path: "M0 21L19 27 26 44 15 68 0 68 -15 68 -26 44 -19 27 0 21Z"}
  - {layer: 13, width: 0.16, mirror: true, path: "M0 5L0 21M26 20L19 27M35 44L26 44"}
  - {layer: 20, width: 0.32, fill: ink, mirror: true, path: "M18 66L33 50 26 74 18 74Z"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-24 66L24 66 24 74 -24 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70]]}
vessel-tank:
  - {layer: 8, fill: paper, path: "M0 22L38 22 38 68 0 68 -38 68 -38 22 0 22Z"}
  - {layer: 9, fill: tint, path: "M-38 29Q-28.5 26 -19 29Q-9.5 32 0 29Q9.5 26 19 29Q28.5 32 38 29L38 68 -38 68Z"}
  - {layer: 13, width: 0.32, path: "M0 22L38 22 38 68 0 68 -38 68 -38 22 0 22Z"}
  - {layer: 13, width: 0.16, path: "M-38 29Q-28.5 26 -19 29Q-9.5 32 0 29Q9.5 26 19 29Q28.5 32 38 29"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-40 18L40 18 40 23 -40 23Z"}
  - {layer: 20, width: 0.32, fill: spot, path: "M-12 13L12 13 12 18 -12 18Z"}
  - {layer: 14, width: 0.32, path: "M-31 66Q-35 58 -31 52Q-27 46 -31 39M-31 60Q-26 57 -26 53"}
  - {layer: 14, width: 0.32, fill: spot, path: "M24 58Q28 53 32 57L35 55 35 61 32 59Q28 63 24 58Z"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-40 66L40 66 40 74 -40 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70], [28, 70], [36, 70]]}
  - {layer: 14, width: 0.16, circles: [[27, 49, 1.3], [30, 43, 1.7], [28, 36, 2]]}
vessel-bulb:
  - {layer: 8, fill: paper, path: "M0 7C16 7 28 18 28 33C28 48 16 52 15 62L0 62 -15 62C-16 52 -28 48 -28 33C-28 18 -16 7 0 7Z"}
  - {layer: 9, fill: tint, path: "M0 7C16 7 28 18 28 33C28 48 16 52 15 62L0 62 -15 62C-16 52 -28 48 -28 33C-28 18 -16 7 0 7Z"}
  - {layer: 13, width: 0.32, path: "M0 7C16 7 28 18 28 33C28 48 16 52 15 62L0 62 -15 62C-16 52 -28 48 -28 33C-28 18 -16 7 0 7Z"}
  - {layer: 13, width: 0.16, path: "M-22 22Q-18 13 -9 11.5"}
  - {layer: 14, width: 0.32, mirror: true, path: "M32 18L38 14M34 33L41 33M24 8L28 4"}
  - {layer: 20, width: 0.32, fill: shade, path: "M-15 60L15 60Q17 60 17 62L17 63Q17 65 15 65L-15 65Q-17 65 -17 63L-17 62Q-17 60 -15 60ZM-15 65L15 65Q17 65 17 67L17 68Q17 70 15 70L-15 70Q-17 70 -17 68L-17 67Q-17 65 -15 65Z"}
  - {layer: 21, width: 0.32, fill: ink, path: "M-20 70L20 70 20 75 -20 75Z"}
vessel-porthole:
  - {layer: 4, width: 0.32, fill: ink, mirror: true, path: "M33 32L35 32Q38 32 38 35L38 49Q38 52 35 52L33 52Q30 52 30 49L30 35Q30 32 33 32Z"}
  - {layer: 4, width: 0.32, fill: ink, path: "M-5 5L5 5Q7 5 7 7L7 11Q7 13 5 13L-5 13Q-7 13 -7 11L-7 7Q-7 5 -5 5Z"}
  - {layer: 7, width: 0.32, fill: shade, circles: [[0, 42, 33, 0.97]]}
  - {layer: 8, width: 0.32, fill: ink, circles: [[0, 42, 27.5]]}
  - {layer: 9, fill: tint, circles: [[0, 42, 22.5]]}
  - {layer: 14, width: 0.8, stroke: paper, dots: [[0, 17], [12.5, 20.3], [21.7, 29.5], [25, 42], [21.7, 54.5], [12.5, 63.7], [0, 67], [-12.5, 63.7], [-21.7, 54.5], [-25, 42], [-21.7, 29.5], [-12.5, 20.3]]}
  - {layer: 20, width: 0.32, fill: ink, path: "M-29 66L29 66 29 74 -29 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70]]}
vessel-egg:
  - {layer: 8, fill: paper, path: "M0 5C15 5 29 28 29 47Q29 62 18 70L0 70 -18 70Q-29 62 -29 47C-29 28 -15 5 0 5Z"}
  - {layer: 9, fill: tint, path: "M0 5C15 5 29 28 29 47Q29 62 18 70L0 70 -18 70Q-29 62 -29 47C-29 28 -15 5 0 5Z"}
  - {layer: 13, width: 0.32, path: "M0 5C15 5 29 28 29 47Q29 62 18 70L0 70 -18 70Q-29 62 -29 47C-29 28 -15 5 0 5Z"}
  - {layer: 13, width: 0.16, path: "M-15 23Q-11 14 -5 11"}
  - {layer: 20, width: 0.32, fill: ink, path: "M0 66L9 61 16 65 26 55 34 42Q36 68 20 75L0 75 -20 75Q-36 68 -34 42L-26 55 -16 65 -9 61 0 66Z"}
  - {layer: 21, width: 0.32, stroke: paper, mirror: true, path: "M30 57Q27 68 17 71"}
  - {layer: 14, width: 0.16, circles: [[6, 21, 2], [1, 15, 1.3]]}
vessel-lantern:
  - {layer: 8, fill: paper, path: "M0 25L29 25 23 68 0 68 -23 68 -29 25 0 25Z"}
  - {layer: 9, fill: tint, path: "M0 25L29 25 23 68 0 68 -23 68 -29 25 0 25Z"}
  - {layer: 13, width: 0.32, path: "M0 25L29 25 23 68 0 68 -23 68 -29 25 0 25Z"}
  - {layer: 13, width: 0.16, path: "M-25 29L-24.3 35"}
  - {layer: 13, width: 0.5, mirror: true, path: "M29 25L23 68"}
  - {layer: 4, width: 0.5, circles: [[0, 9, 5]]}
  - {layer: 20, width: 0.32, fill: ink, path: "M0 12L7 12Q16 21 35 23L35 27 0 27 -35 27 -35 23Q-16 21 -7 12L0 12Z"}
  - {layer: 21, width: 0.8, stroke: paper, dots: [[0, 21], [-8, 22], [8, 22]]}
  - {layer: 20, width: 0.32, fill: ink, path: "M-27 66L27 66 27 74 -27 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70]]}
vessel-valve:
  - {layer: 8, fill: paper, path: "M0 15C14 15 22 21 22 32L22 68 0 68 -22 68 -22 32C-22 21 -14 15 0 15Z"}
  - {layer: 9, fill: tint, path: "M0 15C14 15 22 21 22 32L22 68 0 68 -22 68 -22 32C-22 21 -14 15 0 15Z"}
  - {layer: 13, width: 0.32, path: "M0 15C14 15 22 21 22 32L22 68 0 68 -22 68 -22 32C-22 21 -14 15 0 15Z"}
  - {layer: 13, width: 0.16, path: "M-16 26Q-13 20 -7 19"}
  - {layer: 4, width: 0.32, fill: ink, path: "M-4 9L4 9 4 16 -4 16Z"}
  - {layer: 5, width: 0.32, fill: spot, circles: [[0, 7, 3]]}
  - {layer: 3, width: 0.5, mirror: true, path: "M34 30L34 72 24 72"}
  - {layer: 4, width: 0.32, fill: paper, mirror: true, path: "M30 38L38 38Q40 38 40 40L40 40Q40 42 38 42L30 42Q28 42 28 40L28 40Q28 38 30 38ZM30 45L38 45Q40 45 40 47L40 47Q40 49 38 49L30 49Q28 49 28 47L28 47Q28 45 30 45ZM30 52L38 52Q40 52 40 54L40 54Q40 56 38 56L30 56Q28 56 28 54L28 54Q28 52 30 52ZM30 59L38 59Q40 59 40 61L40 61Q40 63 38 63L30 63Q28 63 28 61L28 61Q28 59 30 59Z"}
  - {layer: 5, width: 0.32, fill: spot, mirror: true, circles: [[34, 30, 4.5]]}
  - {layer: 3, width: 0.5, mirror: true, path: "M32 26L27 20 28 14 18 14 17 9 6 7"}
  - {layer: 20, width: 0.32, fill: ink, path: "M-26 66L26 66 26 74 -26 74Z"}
  - {layer: 21, width: 0.8, stroke: paper, mirror: true, dots: [[4, 70], [12, 70], [20, 70]]}
vessel-goblet:
  - {layer: 8, fill: paper, path: "M0 14C18 14 30 26 31 44Q28 60 8 63L0 63 -8 63Q-28 60 -31 44C-30 26 -18 14 0 14Z"}
  - {layer: 9, fill: tint, path: "M0 14C18 14 30 26 31 44Q28 60 8 63L0 63 -8 63Q-28 60 -31 44C-30 26 -18 14 0 14Z"}
  - {layer: 13, width: 0.32, path: "M0 14C18 14 30 26 31 44Q28 60 8 63L0 63 -8 63Q-28 60 -31 44C-30 26 -18 14 0 14Z"}
  - {layer: 13, width: 0.16, path: "M-23 29Q-18 20 -9 18"}
  - {layer: 20, width: 0.32, fill: shade, path: "M0 53L37 53Q32 65 7 67L7 71 18 75 0 75 -18 75 -7 71 -7 67Q-32 65 -37 53L0 53Z"}
  - {layer: 21, width: 0.32, fill: ink, path: "M-37 50L37 50Q39 50 39 52L39 53Q39 55 37 55L-37 55Q-39 55 -39 53L-39 52Q-39 50 -37 50Z"}
  - {layer: 21, width: 0.32, fill: spot, circles: [[0, 11, 3.5]]}
  - {layer: 21, width: 0.8, mirror: true, dots: [[0, 61], [10, 60.5], [20, 59.5]]}
brain-front:
  - {layer: 10, width: 0.8, path: "M0 8L0 24"}
  - {layer: 10, width: 0.5, mirror: true, path: "M6 8Q6 19 10 24"}
  - {layer: 11, width: 0.32, fill: paper, path: "M17 0C20.4 0.8 18.2 6.7 14.7 6.1C17.1 8 11.1 12.3 8.5 10.6C9.3 13.1 1.1 14.7 0 12.2C-1.1 14.7 -9.3 13.1 -8.5 10.6C-11.1 12.3 -17.1 8 -14.7 6.1C-18.2 6.7 -20.4 0.8 -17 0C-20.4 -0.8 -18.2 -6.7 -14.7 -6.1C-17.1 -8 -11.1 -12.3 -8.5 -10.6C-9.3 -13.1 -1.1 -14.7 0 -12.2C1.1 -14.7 9.3 -13.1 8.5 -10.6C11.1 -12.3 17.1 -8 14.7 -6.1C18.2 -6.7 20.4 -0.8 17 0Z"}
  - {layer: 12, width: 0.32, path: "M0 -12Q-2 -6 0 0Q2 6 0 12"}
  - {layer: 12, width: 0.32, mirror: true, path: "M4 -8Q9 -10 10 -5Q15 -6 15 -1M4 -1Q8 -4 8.5 2Q13 0 14 5M4 7Q8 5 9 9.5"}
brain-side:
  - {layer: 10, width: 0.8, path: "M4 8Q2 16 2 24"}
  - {layer: 10, width: 0.32, fill: shade, circles: [[10, 9.5, 6.5, 0.7]]}
  - {layer: 11, width: 0.32, fill: paper, path: "M-16 4C-22 0 -18 -8 -13 -8C-12 -14 -5 -14 -3 -12C1 -16 8 -14 9 -11C15 -12 18 -6 17 -3C22 1 18 8 12 7C8 9 5 9 3 8C0 13 -9 12 -9 7Q-14 8 -16 4Z"}
  - {layer: 12, width: 0.32, path: "M-9 7Q-9 1 -2 1Q4 2 7 -2M-13 -8Q-8 -8 -8 -3M-15 1Q-15 -3 -11 -2M-3 -12Q0 -8 -3 -4M9 -11Q9 -7 4 -7M17 -3Q13 -5 11 -2M3 8Q4 4 9 4Q12 5 14 2"}
brain-wired:
  - {layer: 10, width: 0.5, path: "M-3 8Q-7 16 -3 24M3 8Q7 16 3 24"}
  - {layer: 11, width: 0.32, fill: paper, mirror: true, path: "M0 -10C2 -15 8 -14 9 -11C15 -12 18 -7 16 -3C21 0 19 7 15 7C14 13 7 13 5 10Q1 12 0 8Z"}
  - {layer: 12, width: 0.32, mirror: true, path: "M9 -11Q9 -7 5 -7M16 -3Q12 -4 11 0M15 7Q11 7 10 4M0 -2Q5 -4 6 1M5 10Q3 7 5 5"}
  - {layer: 14, width: 0.32, fill: spot, mirror: true, circles: [[13, -10, 2.4]]}
base-cabinet:
  - {layer: 3, width: 0.8, mirror: true, path: "M26 83C44 79 42 100 40 113M26 93C35 93 33 106 33 113"}
  - {layer: 5, width: 0.32, fill: hide, path: "M-26 74L26 74 26 115 -26 115Z"}
  - {layer: 7, width: 0.32, path: "M-21 108L-12 108 -9 104 -5 112 -1 103 3 112 6 106 9 108 21 108"}
base-plinth:
  - {layer: 3, width: 0.32, fill: ink, path: "M0 78L28 78 45 115 0 115 -45 115 -28 78 0 78Z"}
  - {layer: 4, width: 0.32, stroke: paper, mirror: true, path: "M31 93L36 93M32 98L38 98"}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 74L23 74 29 115 0 115 -29 115 -23 74 0 74Z"}
  - {layer: 7, width: 0.16, path: "M-18 105L18 105M-18 108L18 108M-18 111L18 111"}
base-walker:
  - {layer: 3, width: 0.32, fill: shade, mirror: true, path: "M22 85L40 76 44 81 24 94Z"}
  - {layer: 4, width: 0.32, fill: ink, mirror: true, path: "M38 80L46 80 46 115 42 115Z"}
  - {layer: 6, width: 0.32, fill: paper, mirror: true, circles: [[42, 79, 4.8]]}
  - {layer: 7, width: 0.8, mirror: true, dots: [[42, 79]]}
  - {layer: 4, width: 0.32, fill: ink, path: "M-12 100L12 100 12 115 -12 115Z"}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 74L22 74Q29 74 29 84Q29 106 0 106Q-29 106 -29 84Q-29 74 -22 74L0 74Z"}
base-arms:
  - {layer: 3, width: 0.8, mirror: true, path: "M24 94Q42 100 41 84"}
  - {layer: 4, width: 0.32, fill: shade, mirror: true, path: "M41 86Q32 83 36.5 75L39 80 43 80 45.5 75Q50 83 41 86Z"}
  - {layer: 5, width: 0.32, fill: hide, path: "M0 74L19 74Q26 74 26 82L26 115 0 115 -26 115 -26 82Q-26 74 -19 74L0 74Z"}
  - {layer: 7, width: 0.8, mirror: true, dots: [[0, 108], [9, 108], [18, 108]]}
base-console:
  - {layer: 3, width: 0.32, fill: shade, path: "M0 82L38 82 46 94 46 115 0 115 -46 115 -46 94 -38 82 0 82Z"}
  - {layer: 5, width: 0.32, fill: hide, path: "M-22 74L22 74Q25 74 25 77L25 112Q25 115 22 115L-22 115Q-25 115 -25 112L-25 77Q-25 74 -22 74Z"}
  - {layer: 6, width: 0.32, fill: spot, mirror: true, circles: [[33, 89, 2.8]]}
  - {layer: 6, width: 0.32, fill: paper, mirror: true, path: "M29 95L41 95 41 99 29 99Z"}
  - {layer: 7, width: 0.16, path: "M-15 104L-15 111M-10 104L-10 111M-5 104L-5 111M0 104L0 111M5 104L5 111M10 104L10 111M15 104L15 111"}
sensor-lens:
  - {layer: 14, width: 0.32, fill: ink, circles: [[0, 0, 9.5]]}
  - {layer: 16, width: 0.32, fill: paper, circles: [[0, 0, 6]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 0, 3]]}
  - {layer: 15, width: 0.32, mirror: true, path: "M14 -4L21 -4M14 0L21 0M14 4L21 4"}
sensor-pair:
  - {layer: 14, width: 0.32, fill: ink, mirror: true, circles: [[10.5, -3, 7.5]]}
  - {layer: 16, width: 0.32, fill: paper, mirror: true, circles: [[10.5, -3, 5]]}
  - {layer: 17, width: 0.32, fill: spot, mirror: true, circles: [[10.5, -3, 2.4]]}
  - {layer: 15, width: 0.5, path: "M-7 7Q0 11.5 7 7"}
sensor-scope:
  - {layer: 14, width: 0.32, fill: ink, path: "M-16 -8L16 -8Q20 -8 20 -4L20 4Q20 8 16 8L-16 8Q-20 8 -20 4L-20 -4Q-20 -8 -16 -8Z"}
  - {layer: 15, width: 0.32, stroke: paper, path: "M-17 1L-11 1 -8 -4 -4 5 0 -5 4 5 7 -2 9 1 13 1"}
  - {layer: 17, width: 0.32, fill: spot, circles: [[15, 1, 2.4]]}
sensor-voice:
  - {layer: 14, width: 0.32, fill: ink, path: "M-17 -8L-1 -8Q2 -8 2 -5L2 5Q2 8 -1 8L-17 8Q-20 8 -20 5L-20 -5Q-20 -8 -17 -8Z"}
  - {layer: 15, width: 0.32, stroke: paper, path: "M-16 -4.5L-16 4.5M-12.5 -4.5L-12.5 4.5M-9 -4.5L-9 4.5M-5.5 -4.5L-5.5 4.5M-2 -4.5L-2 4.5"}
  - {layer: 16, width: 0.32, fill: paper, circles: [[13, 0, 7]]}
  - {layer: 17, width: 0.32, fill: spot, circles: [[13, 0, 3.5]]}
sensor-eye:
  - {layer: 16, width: 0.32, fill: paper, path: "M-18 0Q0 -16 18 0Q0 16 -18 0Z"}
  - {layer: 17, width: 0.32, fill: spot, circles: [[0, 0, 6.3]]}
  - {layer: 18, fill: ink, circles: [[0, 0, 3]]}
  - {layer: 19, width: 0.5, path: "M-18 0Q0 -16 18 0"}
