# Reptilian life. A body belongs to a species, a crest to an individual.
# Roles: hide, shadow, trim, vein.
body-saurian:
  - {layer: 11, fill: hide, path: "M0 24Q12 22 22 29Q29 38 26 54L22 66Q22 84 0 86Q-22 84 -22 66L-26 54Q-29 38 -22 29Q-12 22 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24Q12 22 22 29Q29 38 26 54L22 66Q22 84 0 86Q16.7 84 16.7 66L19.8 54Q22 38 16.7 29Q9.1 22 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24Q12 22 22 29Q29 38 26 54L22 66Q22 84 0 86Q-22 84 -22 66L-26 54Q-29 38 -22 29Q-12 22 0 24Z"}
  - {layer: 22, width: 0.32, path: "M-24 60Q-18 64 -17 71Q0 80 17 71Q18 64 24 60"}
  - {layer: 23, width: 0.32, fill: paper, mirror: true, path: "M10 74L15.5 72 13.5 80Z"}
  - {layer: 14, width: 0.16, mirror: true, path: "M5 50Q7 58 11 63"}
  - {layer: 22, width: 0.32, fill: ink, mirror: true, path: "M3.5 69Q7.4 67.6 7 64Q3.5 64.9 3.5 69Z"}
body-cobra:
  - {layer: 7.5, width: 0.32, fill: hide, path: "M0 27C30 22 45 36 42 52C39 70 16 76 12 94L0 96 -12 94C-16 76 -39 70 -42 52C-45 36 -30 22 0 27Z"}
  - {layer: 8, width: 0.32, fill: trim, mirror: true, path: "M24 36L38 38 24 44ZM24 48L40 52 23 56ZM20 60L33 65 16 68Z"}
  - {layer: 8, width: 0.16, path: "M-17 72Q0 80 17 72M-14 80Q0 87 14 80M-11 88Q0 93 11 88"}
  - {layer: 11, fill: hide, path: "M0 24Q24 24 25 46Q23 62 12 73Q6 77 0 77Q-6 77 -12 73Q-23 62 -25 46Q-24 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24Q24 24 25 46Q23 62 12 73Q6 77 0 77Q4.6 77 9.1 73Q17.5 62 19 46Q18.2 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24Q24 24 25 46Q23 62 12 73Q6 77 0 77Q-6 77 -12 73Q-23 62 -25 46Q-24 24 0 24Z"}
  - {layer: 22, width: 0.32, path: "M-21 58Q-10 71 0 69Q10 71 21 58"}
  - {layer: 23, width: 0.32, fill: paper, mirror: true, path: "M7 69L12 67 9 77Z"}
  - {layer: 23, width: 0.5, stroke: spot, path: "M0 70L0 84 -4 90M0 84L4 90"}
  - {layer: 14, width: 0.8, mirror: true, dots: [[3.5, 62]]}
body-tortoise:
  - {layer: 3, width: 0.32, fill: trim, path: "M0 52C30 52 46 74 46 106L0 106 -46 106C-46 74 -30 52 0 52Z"}
  - {layer: 3.5, width: 0.16, stroke: vein, mirror: true, path: "M24 64L29 76 40 76M29 76L25 88"}
  - {layer: 11, fill: hide, path: "M0 24C18 24 28 34 28 52Q28 76 0 82Q-28 76 -28 52C-28 34 -18 24 0 24Z"}
  - {layer: 12, fill: shadow, path: "M0 24C18 24 28 34 28 52Q28 76 0 82Q21.3 76 21.3 52C21.3 34 13.7 24 0 24Z"}
  - {layer: 13, width: 0.32, path: "M0 24C18 24 28 34 28 52Q28 76 0 82Q-28 76 -28 52C-28 34 -18 24 0 24Z"}
  - {layer: 22, width: 0.5, path: "M-23 67Q-12 62 -5 67L0 72 5 67Q12 62 23 67"}
  - {layer: 14, width: 0.8, mirror: true, dots: [[3, 60]]}
  - {layer: 14, width: 0.16, path: "M-12 74Q0 80 12 74"}
crest-horns:
  - {layer: 9, width: 0.32, fill: paper, mirror: true, path: "M9 28Q22 22 24 4Q36 22 21 37Z"}
  - {layer: 10, width: 0.16, mirror: true, path: "M17 23L26 30M21 17L29 22"}
crest-frill:
  - {layer: 6.5, width: 0.32, fill: paper, path: "M0 3L9 13.3 22.2 9.5 24.2 23 37.3 27 31.7 39.4 40.6 49.8 29.1 57.3 31 70.8 17.3 70.9 11.6 83.3 0 76 -11.6 83.3 -17.3 70.9 -31 70.8 -29.1 57.3 -40.6 49.8 -31.7 39.4 -37.3 27 -24.2 23 -22.2 9.5 -9 13.3Z"}
  - {layer: 7, width: 0.32, path: "M-19.8 46.8L-37.6 49.4M-18.2 35.7L-34.6 28.2M-10.8 27.2L-20.5 12M0 24L0 6M10.8 27.2L20.5 12M18.2 35.7L34.6 28.2M19.8 46.8L37.6 49.4"}
crest-spikes:
  - {layer: 9, width: 0.32, fill: ink, path: "M0 3L6 19 15 9 16 24 28 18 23 36 0 36 -23 36 -28 18 -16 24 -15 9 -6 19 0 3Z"}
crest-casque:
  - {layer: 9, width: 0.32, fill: shadow, path: "M0 4Q14 8 21 32L0 32 -21 32Q-14 8 0 4Z"}
  - {layer: 10, width: 0.32, fill: spot, circles: [[0, 11, 2.4], [0, 18, 2.4]]}
