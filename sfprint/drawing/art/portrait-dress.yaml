# Garments, and the gear of each occupation. Roles: skin, shadow, cloth, seam.
neck:
  - {layer: 5, width: 0.32, fill: shadow, path: "M0 68L10 68Q10 84 12 91Q8 99 0 100Q-8 99 -12 91Q-10 84 -10 68L0 68Z"}
garment-tunic:
  - {layer: 4, width: 0.32, fill: ink, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, mirror: true, path: "M11 84L18 91 9 105 0 98Z"}
  - {layer: 7, width: 0.16, stroke: paper, path: "M0 101L0 114M24 96L38 101M23 99L37 104M-24 96L-38 101M-23 99L-37 104"}
  - {layer: 7, fill: paper, path: "M-23 103.5L-21.9 106.9 -18.5 108 -21.9 109.1 -23 112.5 -24.1 109.1 -27.5 108 -24.1 106.9Z"}
garment-overall:
  - {layer: 4, width: 0.32, fill: paper, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 91Q7 91 12 87L14 94Q8 101 0 101Q-8 101 -14 94L-12 87Q-7 91 0 91Z"}
  - {layer: 6, width: 0.32, fill: ink, mirror: true, path: "M21 91.5L29 94 26 115 18 115Z"}
  - {layer: 7, width: 0.16, path: "M-9 90.2L-9.9 97.2M-6 91.2L-6.6 98.5M-3 91.8L-3.3 99.2M0 92L0 99.5M3 91.8L3.3 99.2M6 91.2L6.6 98.5M9 90.2L9.9 97.2M-11 106L11 106 11 115 -11 115Z"}
  - {layer: 7, width: 0.32, fill: paper, mirror: true, path: "M18 103L27.5 103 27.5 108 18 108Z"}
garment-wrap:
  - {layer: 4, width: 0.32, fill: cloth, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M-11 86L4 102 -2 108 -19 91Z"}
  - {layer: 7, width: 0.32, fill: spot, path: "M11 86L19 91 -4 115 -15 115Z"}
  - {layer: 7, width: 0.16, stroke: seam, mirror: true, path: "M35 99Q30 106 32 114"}
garment-suit:
  - {layer: 4, width: 0.32, fill: paper, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 92Q16 92 27 85L29 95Q16 103 0 103Q-16 103 -29 95L-27 85Q-16 92 0 92Z"}
  - {layer: 7, width: 0.16, mirror: true, path: "M36 98Q31 106 33 115M41 101Q36 108 38 115M0 97.5Q16 97.5 28 90"}
  - {layer: 7, width: 0.32, fill: spot, circles: [[-16, 108, 3.4]]}
  - {layer: 7, width: 0.32, fill: paper, path: "M8 106L23 106 23 112 8 112Z"}
garment-roll-neck:
  - {layer: 4, width: 0.32, fill: cloth, path: "M0 89L14 89C38 95 45 100 46 115L0 115 -46 115C-45 100 -38 95 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: cloth, path: "M0 87Q7 87 12 83L13.5 93Q8 98 0 98Q-8 98 -13.5 93L-12 83Q-7 87 0 87Z"}
  - {layer: 7, width: 0.16, stroke: seam, mirror: true, path: "M2.5 89.5L2.5 95.5M7.5 88.5L8 94M35 102Q32 108 33 114"}
  - {layer: 7, width: 0.32, fill: spot, path: "M0 109L24 102.5 24 107 0 114 -24 107 -24 102.5 0 109Z"}
garment-jacket:
  - {layer: 4, width: 0.32, fill: shade, path: "M0 89L14 89C40 95 47 99 48 115L0 115 -48 115C-47 99 -40 95 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 97Q8 96 12 89L14 92 9 115 0 115 -9 115 -14 92 -12 89Q-8 96 0 97Z"}
  - {layer: 7, width: 0.32, fill: ink, mirror: true, path: "M12 85L22 89 28 101 20 101 22 106 8 115Q13 100 12 85Z"}
  - {layer: 7, width: 0.16, mirror: true, path: "M37 99Q33 106 35 115"}
  - {layer: 7, width: 0.5, stroke: spot, path: "M-7 104L7 104M-6 109L6 109"}
garment-yoke:
  - {layer: 4, width: 0.32, fill: paper, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: ink, path: "M0 91Q7 91 11.5 85L14 89Q32 93.5 40 98L0 108 -40 98Q-32 93.5 -14 89L-11.5 85Q-7 91 0 91Z"}
  - {layer: 7, width: 0.16, stroke: paper, path: "M13 91Q8 96 0 96Q-8 96 -13 91"}
  - {layer: 7, width: 0.32, fill: spot, path: "M19 112L22.5 104 26 112 22.5 110Z"}
  - {layer: 7, width: 0.16, mirror: true, path: "M36 100Q33 107 34 115"}
garment-robe:
  - {layer: 4, width: 0.32, fill: cloth, path: "M0 89L14 89C36 94 45 100 46 115L0 115 -46 115C-45 100 -36 94 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 96Q9 95 12 87L27 92.5Q22 110 0 111Q-22 110 -27 92.5L-12 87Q-9 95 0 96Z"}
  - {layer: 7, width: 0.16, path: "M16 89Q13 100 0 100.5Q-13 100 -16 89"}
  - {layer: 7, width: 0.8, dots: [[19, 94.1], [16.2, 98.7], [11.8, 102.3], [6.2, 104.7], [0, 105.5], [-6.2, 104.7], [-11.8, 102.3], [-16.2, 98.7], [-19, 94.1]]}
garment-uniform:
  - {layer: 4, width: 0.32, fill: ink, path: "M0 89L14 89 42 97Q47 103 48 115L0 115 -48 115Q-47 103 -42 97L-14 89 0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 91Q7 90 11.5 84L13.5 93Q8 98 0 98Q-8 98 -13.5 93L-11.5 84Q-7 90 0 91Z"}
  - {layer: 6, width: 0.32, fill: spot, mirror: true, path: "M22 89.5L42 95 41 100.5 21 95Z"}
  - {layer: 7, width: 0.16, path: "M0 91L0 98"}
  - {layer: 7, width: 0.8, stroke: paper, mirror: true, dots: [[8, 104], [8, 111]]}
  - {layer: 7, fill: paper, path: "M-25 102L-23.7 105.7 -20 107 -23.7 108.3 -25 112 -26.3 108.3 -30 107 -26.3 105.7ZM18 104L31 104 31 106 18 106ZM18 108L31 108 31 110 18 110Z"}
garment-smock:
  - {layer: 4, width: 0.32, fill: paper, path: "M0 89L14 89C40 96 47 100 48 115L0 115 -48 115C-47 100 -40 96 -14 89L0 89Z"}
  - {layer: 6, width: 0.32, fill: paper, path: "M0 91Q7 90 11.5 85L13 93Q8 98 0 98Q-8 98 -13 93L-11.5 85Q-7 90 0 91Z"}
  - {layer: 7, width: 0.16, path: "M-8 97L-17 101 -17 115M0 91L0 98M37 99Q33 106 35 115M-37 99Q-33 106 -35 115"}
  - {layer: 7, width: 0.8, dots: [[-13, 105], [-13, 111]]}
  - {layer: 7, fill: ink, path: "M18.7 92.5L21.3 92.5 21.3 95 23.8 95 23.8 97.6 21.3 97.6 21.3 100.1 18.7 100.1 18.7 97.6 16.2 97.6 16.2 95 18.7 95Z"}
gear-helmet:
  - {layer: 2, fill: paper, circles: [[0, 51, 41, 1.1]]}
  - {layer: 25, width: 0.5, path: "M-26.4 85.5C-39.6 73.4 -44.4 53.4 -38.5 35.6C-32.6 17.8 -17.2 5.9 0 5.9C17.2 5.9 32.6 17.8 38.5 35.6C44.4 53.4 39.6 73.4 26.4 85.5"}
  - {layer: 25, width: 0.16, path: "M-35.7 40.5C-33.2 30 -27 21.1 -18.5 15.8M-15 13.8C-13.9 13.2 -12.7 12.7 -11.4 12.3M36.4 43.9C37.9 53.4 36.4 63.1 32 71.3"}
gear-headset:
  - {layer: 25, width: 0.5, path: "M-27 62Q-25 77 -15 76M-28 46L-35 20"}
  - {layer: 25, width: 0.32, fill: ink, stroke: paper, path: "M-31.5 48C-31.5 45.8 -29.7 44 -27.5 44L-25.5 44C-23.3 44 -21.5 45.8 -21.5 48L-21.5 60C-21.5 62.2 -23.3 64 -25.5 64L-27.5 64C-29.7 64 -31.5 62.2 -31.5 60Z"}
  - {layer: 26, width: 0.32, fill: spot, circles: [[-13.5, 76, 2.8, 0.8], [-35.3, 18.5, 2.2]]}
crown-rods:
  - {layer: 25, width: 0.32, fill: paper, path: "M-7 37.9L-24.3 24.4 -23 22.7 -5.6 36.2ZM-4.5 35.3L-14.1 15.5 -12.2 14.6 -2.5 34.3ZM-1.1 34L-1.1 12 1.1 12 1.1 34ZM2.5 34.3L12.2 14.6 14.1 15.5 4.5 35.3ZM5.6 36.2L23 22.7 24.3 24.4 7 37.9Z"}
  - {layer: 26, width: 0.32, fill: spot, circles: [[-25.2, 22.3, 3], [-14, 13.2, 3], [0, 10, 3], [14, 13.2, 3], [25.2, 22.3, 3]]}
gear-crown:
  - {layer: 25, width: 0.5, mirror: true, path: "M26 60C27 78 41 74 35 99"}
  - {layer: 26, width: 0.32, fill: paper, path: "M0 30Q14 30 25.5 34L25.5 42Q14 38 0 38Q-14 38 -25.5 42L-25.5 34Q-14 30 0 30ZM22 42C22 40.3 23.3 39 25 39L26.5 39C28.2 39 29.5 40.3 29.5 42L29.5 56C29.5 57.7 28.2 59 26.5 59L25 59C23.3 59 22 57.7 22 56ZM-29.5 42C-29.5 40.3 -28.2 39 -26.5 39L-25 39C-23.3 39 -22 40.3 -22 42L-22 56C-22 57.7 -23.3 59 -25 59L-26.5 59C-28.2 59 -29.5 57.7 -29.5 56Z"}
  - {layer: 27, width: 0.8, dots: [[-18, 35.9], [-12, 34.8], [-6, 34.2], [0, 34], [6, 34.2], [12, 34.8], [18, 35.9], [25.7, 47], [25.7, 53], [-25.7, 47], [-25.7, 53]]}
gear-eyepiece:
  - {layer: 25, width: 0.5, circles: [[10.3, 51, 7]], path: "M17.3 50L24 48"}
  - {layer: 25, width: 0.16, stroke: spot, path: "M10.3 44L10.3 47M10.3 55L10.3 58M3.3 51L5 51"}
  - {layer: 26, width: 0.32, fill: paper, path: "M22 44C22 42.9 22.9 42 24 42L26 42C27.1 42 28 42.9 28 44L28 55C28 56.1 27.1 57 26 57L24 57C22.9 57 22 56.1 22 55Z"}
  - {layer: 27, width: 0.8, stroke: spot, dots: [[25, 46.5]]}
