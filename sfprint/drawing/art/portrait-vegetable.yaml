# Vegetable life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-bulb:
  - {layer: 4, width: 0.32, fill: shadow, path: "M0 76L6 76 8 115 0 115 -8 115 -6 76 0 76Z"}
  - {layer: 5, width: 0.32, fill: trim, mirror: true, path: "M5 104Q36.1 103.2 46 78Q19 76.2 5 104Z"}
  - {layer: 6, width: 0.16, stroke: vein, mirror: true, path: "M8 102L41 81M20 94L22 87M28 89L36 91"}
  - {layer: 11, fill: hide, path: "M0 20Q4 20 7 25C18 31 30 40 30 57C30 74 16 83 0 83C-16 83 -30 74 -30 57C-30 40 -18 31 -7 25Q-4 20 0 20Z"}
  - {layer: 12, fill: shadow, path: "M0 20Q4 20 7 25C18 31 30 40 30 57C30 74 16 83 0 83C12.2 83 22.8 74 22.8 57C22.8 40 13.7 31 5.3 25Q3 20 0 20Z"}
  - {layer: 13, width: 0.32, path: "M0 20Q4 20 7 25C18 31 30 40 30 57C30 74 16 83 0 83C-16 83 -30 74 -30 57C-30 40 -18 31 -7 25Q-4 20 0 20Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M8 27Q25 44 24.5 60Q23 73 12 80M4 76L3 82"}
  - {layer: 22, width: 0.5, path: "M-10 67Q0 74.0 10 67"}
body-trunk:
  - {layer: 8, width: 0.32, fill: hide, mirror: true, path: "M20.6 95.4C23.4 93.7 34.2 89.6 37.9 84.8C41.6 80 42 69.7 42.9 66.7C43.9 64.1 40.1 62.7 39.1 65.3C38 67.6 36.1 76 32.1 79.2C28.2 82.4 18.2 83.7 15.4 84.6Z"}
  - {layer: 9, width: 0.32, fill: trim, mirror: true, path: "M41 67Q51 58.1 43 49Q33.2 56.1 41 67Z"}
  - {layer: 11, fill: hide, path: "M0 27L7 22 13 27 23 22Q21 50 23 76Q24 102 40 115L0 115 -40 115Q-24 102 -23 76Q-21 50 -23 22L-13 27 -7 22 0 27Z"}
  - {layer: 12, fill: shadow, path: "M0 27L7 22 13 27 23 22Q21 50 23 76Q24 102 40 115L0 115 30.4 115Q18.2 102 17.5 76Q16 50 17.5 22L9.9 27 5.3 22 0 27Z"}
  - {layer: 13, width: 0.32, path: "M0 27L7 22 13 27 23 22Q21 50 23 76Q24 102 40 115L0 115 -40 115Q-24 102 -23 76Q-21 50 -23 22L-13 27 -7 22 0 27Z"}
  - {layer: 14, width: 0.32, mirror: true, path: "M18 62Q16 80 21 100M11 82Q10 98 17 112"}
  - {layer: 14, width: 0.32, path: "M-3 104L-4 113M0 85Q-6 92 0 99Q6 92 0 85M-3 54L-4.5 63Q0 66 4.5 63L3 54"}
  - {layer: 22, width: 0.5, path: "M-9 74Q0 67 9 74"}
body-cactus:
  - {layer: 8, width: 0.32, fill: hide, mirror: true, path: "M20.1 98.7C23.3 97.4 35.3 96.4 39.4 91.1C43.4 85.9 43.5 71.2 44.4 67.2C46.1 58.3 33.3 55.8 31.6 64.8C31.1 67.8 31.3 79.5 28.6 82.9C26 86.3 18 84.9 15.9 85.3Z"}
  - {layer: 9, width: 0.32, mirror: true, path: "M45 68L48 66M44.5 78L48 79M41 89L44 92M38 59L39 55M24 40L29 37M26 51L31 50M38 66Q39 84 28 90"}
  - {layer: 11, fill: hide, path: "M0 22C16 22 26 34 26 56Q26 96 20 115L0 115 -20 115Q-26 96 -26 56C-26 34 -16 22 0 22Z"}
  - {layer: 12, fill: shadow, path: "M0 22C16 22 26 34 26 56Q26 96 20 115L0 115 15.2 115Q19.8 96 19.8 56C19.8 34 12.2 22 0 22Z"}
  - {layer: 13, width: 0.32, path: "M0 22C16 22 26 34 26 56Q26 96 20 115L0 115 -20 115Q-26 96 -26 56C-26 34 -16 22 0 22Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M20 62Q20 92 16 114M7 80L6 114"}
  - {layer: 14, width: 0.32, mirror: true, path: "M11 82L13 86 16 82M11 94L13 98 16 94"}
  - {layer: 22, width: 0.32, fill: ink, path: "M-10 65Q0 67 10 65Q8 74 0 74Q-8 74 -10 65Z"}
  - {layer: 23, fill: paper, mirror: true, path: "M0.5 66L5 66 3 70.5Z"}
crest-leaves:
  - {layer: 8, width: 0.32, fill: trim, path: "M0 30Q11 15.1 0 3Q-11 15.1 0 30Z"}
  - {layer: 7, width: 0.32, fill: trim, mirror: true, path: "M3 30Q24.7 25.3 27 6Q7.7 8.3 3 30Z"}
  - {layer: 6, width: 0.32, fill: trim, mirror: true, path: "M8 32Q30.4 39.3 44 24Q25.2 15.9 8 32Z"}
  - {layer: 9, width: 0.16, stroke: vein, path: "M0 22L0 8"}
  - {layer: 9, width: 0.16, stroke: vein, mirror: true, path: "M9 24L23 10M22 29L38 25"}
crest-petals:
  - {layer: 7, width: 0.32, fill: trim, path: "M-9.5 51.1Q-33.1 40.9 -42.8 61.9Q-22.6 73.2 -9.5 51.1ZM-9.5 44.9Q-22.6 22.8 -42.8 34.1Q-33.1 55.1 -9.5 44.9ZM-5.9 39.9Q-3.5 14.3 -26.5 11.6Q-31 34.3 -5.9 39.9ZM0 38Q17 18.8 0 3Q-17 18.8 0 38ZM5.9 39.9Q31 34.3 26.5 11.6Q3.5 14.3 5.9 39.9ZM9.5 44.9Q33.1 55.1 42.8 34.1Q22.6 22.8 9.5 44.9ZM9.5 51.1Q22.6 73.2 42.8 61.9Q33.1 40.9 9.5 51.1Z"}
  - {layer: 8, width: 0.32, fill: paper, path: "M-10 48Q-27.6 36 -42 48Q-27.6 60 -10 48ZM-8.1 42.1Q-15.3 22 -34 23.3Q-29.4 41.5 -8.1 42.1ZM-3.1 38.5Q2.9 18.1 -13 8.1Q-20 25.5 -3.1 38.5ZM3.1 38.5Q20 25.5 13 8.1Q-2.9 18.1 3.1 38.5ZM8.1 42.1Q29.4 41.5 34 23.3Q15.3 22 8.1 42.1ZM10 48Q27.6 60 42 48Q27.6 36 10 48Z"}
crest-bloom:
  - {layer: 8, width: 0.32, fill: trim, mirror: true, path: "M2 28Q19.5 34.5 30 22Q15.3 14.9 2 28Z"}
  - {layer: 24, width: 0.32, fill: paper, path: "M8 18C15.1 19.4 10.5 29 5 24.3C8.4 30.7 -2 33.1 -1.8 25.8C-4.7 32.5 -13 25.8 -7.2 21.5C-14.2 23.3 -14.2 12.7 -7.2 14.5C-13 10.2 -4.7 3.5 -1.8 10.2C-2 2.9 8.4 5.3 5 11.7C10.5 7 15.1 16.6 8 18Z"}
  - {layer: 25, width: 0.32, fill: spot, circles: [[0, 18, 5]]}
crest-fronds:
  - {layer: 8, width: 0.8, mirror: true, path: "M3 28C4 6 26 2 27 14C27 22 17 21 19 15M12 32C26 22 43 22 42 34C41 41 33 39 35 34"}
  - {layer: 9, width: 0.32, fill: spot, mirror: true, circles: [[20, 14, 3], [35.5, 33, 2.8]]}
