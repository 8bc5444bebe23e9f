# A picture for each ware of the store and each kind of psi power. Each stays within 10 of its origin.
handgun:
  - {layer: 20, width: 0.3, fill: ink, path: "M-6 0L-2.4 0 -3.8 7.4 -7.8 7.4Z"}
  - {layer: 21, width: 0.35, fill: paper, path: "M-8.5 -2.5Q-7 -6.4 0 -4.6L3 -3.4 3 -1 0 0Q-7 1.6 -8.5 -2.5ZM3 -2.9L8 -2.9 8 -1.5 3 -1.5Z"}
  - {layer: 22, width: 0.6, path: "M4.4 -4.2L4.4 -0.2M6.1 -3.8L6.1 -0.6M-0.4 0.4Q0 3.2 -3 3"}
  - {layer: 23, width: 0.25, fill: spot, path: "M-6 -4.6L-8 -7.6 -2 -5Z", circles: [[8.6, -2.2, 1.1], [-4, -2.3, 1.2]]}
rifle:
  - {layer: 20, width: 0.3, fill: ink, path: "M-9.8 -1.4L-4.5 -1.2 -4.5 1 -9.8 3.6ZM-3.4 1L-1.6 1 -2.6 4.8 -4.4 4.8ZM-3.5 -4.4L1.5 -4.7 1.5 -3 -3.5 -3.2Z"}
  - {layer: 21, width: 0.35, fill: paper, path: "M-5 -2L2 -2 3.4 -1.1 9 -1.1 9 0.1 3.4 0.1 2 1.2 -5 1.2Z"}
  - {layer: 22, width: 0.5, path: "M4.6 -2.1L4.6 1.1M6 -2L6 1M7.4 -1.8L7.4 0.8M-2 -3L-2 -2M0.4 -3L0.4 -2"}
  - {layer: 23, width: 0.2, fill: spot, path: "M-3.4 -1L1 -1 1 0.2 -3.4 0.2Z", circles: [[9.1, -0.5, 0.8]]}
cannon:
  - {layer: 19, width: 0.8, mirror: true, path: "M0 1L6 8.4 8 8.4M0 1L0 8.4"}
  - {layer: 20, width: 0.35, fill: paper, path: "M-8.6 -1.4L1 -6.2 1.6 -5.2 7.4 -8 8.6 -5.4 2.8 -2.6 3.2 -1.4 -6.4 3.2Z"}
  - {layer: 22, width: 0.7, path: "M3 -7.2L5.2 -2.5M5 -8.1L7.2 -3.4"}
  - {layer: 23, width: 0.3, fill: spot, circles: [[-1, -1, 2.2]]}
small-arms:
  - {layer: 19, width: 0.3, fill: spot, path: "M-5.5 0L-5.5 -5Q-4.2 -8.6 -3 -5L-3 0ZM-1.2 0L-1.2 -6Q0 -9.6 1.2 -6L1.2 0ZM3 0L3 -5Q4.2 -8.6 5.5 -5L5.5 0Z"}
  - {layer: 20, width: 0.4, fill: paper, path: "M-8 -1.5L8 -1.5 8 7.5 -8 7.5Z"}
  - {layer: 21, width: 0.25, path: "M-6.5 0L6.5 0 6.5 6 -6.5 6ZM-6.5 0L6.5 6M6.5 0L-6.5 6"}
softsuit:
  - &shoulders {layer: 19, width: 0.35, fill: paper, path: "M-8 9Q-8 2.5 0 2Q8 2.5 8 9Z"}
  - &helmet {layer: 20, width: 0.4, fill: paper, circles: [[0, -3, 5.8]]}
  - {layer: 21, width: 0.25, fill: spot, circles: [[0, -3, 4.1, 0.75]]}
  - {layer: 22, width: 0.4, stroke: paper, path: "M-2.6 -3.4Q-2.2 -4.8 -0.6 -5"}
  - {layer: 22, width: 0.25, path: "M-2 5L2 5 2 7.6 -2 7.6ZM2 6.3Q6 6.3 4 1.4"}
space-armor:
  - *shoulders
  - *helmet
  - {layer: 21, width: 0.3, fill: shade, mirror: true, path: "M4 3Q9.4 2.4 9.4 7.4L4.6 7Z"}
  - {layer: 21, width: 0.25, fill: spot, path: "M-4.4 -4.6L4.4 -4.6 3.6 -1.4 -3.6 -1.4Z"}
  - {layer: 22, width: 0.3, path: "M-1.4 0L-1.4 2.2M0 0L0 2.4M1.4 0L1.4 2.2M0 4L0 9M0 -8.8L0 -5.6"}
combat-suit:
  - {layer: 19, width: 0.35, fill: ink, path: "M-9.6 9L-9.6 3.4 -6 0.6 6 0.6 9.6 3.4 9.6 9Z"}
  - {layer: 20, width: 0.4, fill: paper, path: "M-5.2 -5.6L-2.6 -8.6 2.6 -8.6 5.2 -5.6 4.6 1 0 4 -4.6 1Z"}
  - {layer: 21, width: 0.25, fill: spot, path: "M-4 -4.6L4 -4.6 4 -2.8 1 -2.2 0 1.6 -1 -2.2 -4 -2.8Z"}
  - {layer: 22, width: 0.3, stroke: paper, mirror: true, path: "M5.4 3L5.4 9M1 6.4L4 5"}
airbelt:
  - {layer: 18, width: 0.3, stroke: spot, dash: "1.2 1", circles: [[0, 0, 9.4]]}
  - {layer: 19, width: 0.3, fill: ink, path: "M-7.6 -2.6Q0 -0.6 7.6 -2.6L7.6 1.2Q0 3.2 -7.6 1.2Z"}
  - {layer: 20, width: 0.35, fill: paper, path: "M-3 -2.8L3 -2.8 3 3.4 -3 3.4Z", circles: [[-2.4, -6, 0.9], [1.4, -6.6, 0.6]]}
  - {layer: 21, width: 0.2, fill: spot, circles: [[0, 0.3, 1.7]]}
vehicle:
  - &cab {layer: 19, width: 0.35, fill: paper, path: "M-9 3L-9 -2 -7 -4.6 3.4 -4.6 9 0 9 3Z"}
  - &screen {layer: 20, width: 0.2, fill: spot, path: "M0.6 -3.4L3 -3.4 6.6 -0.4 0.6 -0.4Z", circles: [[-2.4, -1.8, 1.1], [-5.8, -1.8, 1.1]]}
  - {layer: 21, width: 0.3, fill: ink, circles: [[-6, 4, 2.7], [0, 4, 2.7], [6, 4, 2.7]]}
  - {layer: 22, width: 0.2, fill: paper, circles: [[-6, 4, 1], [0, 4, 1], [6, 4, 1]]}
  - {layer: 22, width: 0.3, path: "M-5 -4.6L-5 -7M-7 -8.6Q-6 -6 -3 -7.4"}
spaceworthy:
  - *cab
  - *screen
  - {layer: 18, width: 0.25, fill: ink, mirror: true, path: "M3.6 3L5.4 3 6.2 5 2.8 5Z"}
  - {layer: 18, width: 0.2, fill: spot, mirror: true, path: "M3.2 5.6L5.8 5.6 4.5 9.4Z"}
  - {layer: 22, width: 0.7, dots: [[-6, -8], [0, -7], [5, -8.4], [8, -5]]}
small-crystal:
  - {layer: 20, width: 0.35, fill: spot, path: "M-4 -5L4 -5 7 -1.4 0 7.6 -7 -1.4Z"}
  - {layer: 21, width: 0.3, stroke: paper, mirror: true, path: "M0 -1.4L6.6 -1.4M1.4 -4.8L3 -1.4 0 7"}
  - {layer: 22, width: 0.35, mirror: true, path: "M0 -7L0 -9.4M5 -6.6L6.6 -8.6"}
reactor:
  - {layer: 19, width: 0.4, fill: paper, path: "M-7.4 -7.4L7.4 -7.4 7.4 7.4 -7.4 7.4Z"}
  - {layer: 20, width: 0.3, circles: [[0, 0, 6, 0.38], [0, 0, 2.3, 2.6]]}
  - {layer: 21, width: 0.25, fill: spot, circles: [[0, 0, 1.5]]}
  - {layer: 22, width: 0.8, mirror: true, dots: [[5.8, -5.8], [5.8, 5.8]], path: "M3 8.2L6 8.2"}
slish-detector:
  - {layer: 19, width: 0.35, fill: ink, path: "M-7 4L7 4 8 8 -8 8Z"}
  - {layer: 20, width: 0.35, fill: spot, path: "M-5 4C-5 -7 5 -7 5 4Z"}
  - {layer: 21, width: 0.45, mirror: true, path: "M0 -6.4L0 -9.4M4 -5L6 -7.6M6.4 -1.6L9.2 -3"}
psi-booster:
  - &head {layer: 19, width: 0.4, fill: paper, path: "M-3.4 9L-3.2 5.4C-7.6 1 -5 -4.6 0 -4.6C4 -4.6 5.2 -1.6 5 0.4L6.4 3.2 5 3.7 4.8 6.4 2.2 6.8 2.2 9Z"}
  - &cap {layer: 20, width: 0.3, fill: ink, path: "M-5.8 2C-7 -7 5 -7.4 5.4 -1Z"}
  - &eye {layer: 21, width: 0.7, dots: [[3.2, 1.4]]}
  - {layer: 21, width: 0.5, stroke: spot, mirror: true, path: "M0 -6.6L0 -9.6M3.6 -6L5.2 -8.6M6.2 -3.8L8.6 -5.4"}
psi-nullifier:
  - *head
  - *cap
  - *eye
  - {layer: 23, width: 0.8, stroke: spot, circles: [[0, 0.4, 9.2]], path: "M-6.5 6.9L6.5 -6.1"}
star-finder:
  - {layer: 19, width: 0.4, fill: paper, circles: [[0, 0, 7.6]]}
  - {layer: 20, width: 0.3, mirror: true, path: "M0 -9.6L0 -6M0 6L0 9.6M6 0L9.6 0"}
  - {layer: 21, width: 0.25, fill: spot, path: "M0 -5L1.1 -1.1 5 0 1.1 1.1 0 5 -1.1 1.1 -5 0 -1.1 -1.1Z"}
communicator:
  - {layer: 19, width: 0.3, fill: ink, path: "M-3.6 2L-7 9 -0.4 9Z"}
  - {layer: 20, width: 0.4, fill: paper, path: "M-6.4 -6C-10 2 -2 8 5 4.4Z"}
  - {layer: 21, width: 0.4, path: "M-0.7 -0.8L2 -3.8", dots: [[2, -3.8]]}
  - {layer: 21, width: 0.5, stroke: spot, path: "M2 -6.6Q4.8 -6.4 4.8 -3.6M2.2 -9.2Q7.4 -8.8 7.4 -3.4"}
cleversniff:
  - {layer: 19, width: 0.4, fill: paper, path: "M-1.8 -3L1.8 -3 1.8 0 6.4 7.4Q6.6 8.6 5 8.6L-5 8.6Q-6.6 8.6 -6.4 7.4L-1.8 0Z"}
  - {layer: 20, width: 0.2, fill: spot, path: "M-3.4 3.6L3.4 3.6 5.6 7.7 -5.6 7.7Z"}
  - {layer: 21, width: 0.3, circles: [[0.4, -5, 0.8], [-1.6, -7.4, 1.1], [1.8, -8.4, 0.7]]}
megavitaplexxx:
  - {layer: 19, width: 0.4, fill: paper, path: "M-3.6 -5L3.6 -5 5.4 -3 5.4 8.4 -5.4 8.4 -5.4 -3Z"}
  - {layer: 20, width: 0.3, fill: ink, path: "M-4 -8.2L4 -8.2 4 -5.2 -4 -5.2Z"}
  - {layer: 21, width: 0.2, fill: spot, path: "M0 -2L3.6 2.2 1.4 2.2 1.4 6.4 -1.4 6.4 -1.4 2.2 -3.6 2.2Z"}
psicortone:
  - {layer: 19, width: 0.4, fill: paper, path: "M-4.6 1.6L2.6 -5.6 5.6 -2.6 -1.6 4.6Z"}
  - {layer: 20, width: 0.2, fill: spot, path: "M-4.6 1.6L-0.8 -2.2 2.2 0.8 -1.6 4.6Z"}
  - {layer: 21, width: 0.5, path: "M-3.1 3.1L-8 8M4.1 -4.1L7 -7M5.4 -8.6L8.6 -5.4M1.4 -6.8L6.8 -1.4"}
x2c:
  - {layer: 19, width: 0.4, fill: paper, circles: [[0, 0, 7.6]]}
  - {layer: 20, width: 0.9, stroke: spot, path: "M0 0C0 -1.6 2.4 -1.6 2.4 0.2C2.4 3.4 -2.8 3.4 -2.8 0C-2.8 -5 5 -5 5 0.2C5 6.8 -5.6 6.8 -5.6 0"}
psychokinesis:
  - {layer: 20, width: 0.4, fill: paper, path: "M-2.6 -8.6L5.6 -6 3 2.2 -5.2 -0.4Z"}
  - {layer: 21, width: 1.5, dots: [[-1.4, -6.2], [0.2, -3.2], [1.8, -0.2]]}
  - {layer: 19, width: 0.45, stroke: spot, circles: [[0, 6, 7.6, 0.34], [0, 6, 4, 0.3]]}
precognition:
  - {layer: 19, width: 0.4, fill: paper, path: "M-5 -7.6L5 -7.6Q5 -2 0.8 0Q5 2 5 7.6L-5 7.6Q-5 2 -0.8 0Q-5 -2 -5 -7.6Z"}
  - {layer: 20, width: 0.2, fill: spot, path: "M-3.2 -4L3.2 -4 0 -0.6ZM-4 7L0 3.4 4 7Z"}
  - {layer: 21, width: 0.9, path: "M-6.2 -8L6.2 -8M-6.2 8L6.2 8"}
clairaudience:
  - {layer: 19, width: 0.45, fill: paper, path: "M-1 -3C-1 -10 9 -9.4 8.4 -2C8 2 4.6 2.6 4.4 5.6C4 9 -0.4 8.6 -0.6 5.4Z"}
  - {layer: 20, width: 0.4, path: "M1.4 -3C1.6 -7 6.6 -6.4 6 -2M1.4 -2Q4.6 0 1.6 2.8"}
  - &waves {layer: 21, width: 0.5, stroke: spot, path: "M-3.4 -2.6Q-5 0 -3.4 2.6M-5.4 -4.4Q-8 0 -5.4 4.4M-7.4 -6.2Q-11 0 -7.4 6.2"}
clairvoyance:
  - &lids {layer: 19, width: 0.45, fill: paper, path: "M-9.4 0Q0 -9.6 9.4 0Q0 9.6 -9.4 0Z"}
  - &iris {layer: 20, width: 0.3, fill: spot, circles: [[0, 0, 3.9]]}
  - &pupil {layer: 21, fill: ink, circles: [[0, 0, 1.6]]}
  - {layer: 21, width: 0.4, mirror: true, path: "M0 -6.2L0 -9M3.8 -5.4L5 -7.8M7 -3.6L8.8 -5.6"}
see-and-hear:
  - *lids
  - *iris
  - *pupil
  - {layer: 21, width: 0.5, stroke: spot, path: "M-5 -5.6Q0 -8.4 5 -5.6M-6 -7.6Q0 -11 6 -7.6M-5 5.6Q0 8.4 5 5.6M-6 7.6Q0 11 6 7.6"}
astral-projection:
  - *head
  - *eye
  - {layer: 20, width: 0.4, stroke: spot, dash: "0.9 0.9", path: "M-1 -1C-9 -4 -6 -9 3 -7.4"}
  - {layer: 21, width: 0.2, fill: spot, path: "M6.4 -10L7.1 -7.7 9.4 -7 7.1 -6.3 6.4 -4 5.7 -6.3 3.4 -7 5.7 -7.7Z"}
teleport:
  - {layer: 19, width: 0.3, dash: "0.7 0.7", path: "M-9 8L-8.4 0.6 -2.6 0.6 -2 8Z", circles: [[-5.5, -2, 1.9]]}
  - {layer: 20, width: 0.3, fill: ink, path: "M9 8L8.4 0.6 2.6 0.6 2 8Z", circles: [[5.5, -2, 1.9]]}
  - {layer: 21, width: 0.6, stroke: spot, path: "M-5 -5.6Q0 -11 5 -5.6M2.4 -5.8L5 -5.6 4.9 -8.2"}
read-mind:
  - *head
  - *eye
  - {layer: 21, width: 0.3, fill: spot, circles: [[-0.8, -0.6, 2]]}
  - {layer: 22, width: 0.5, stroke: spot, path: "M8 -8.4L2.6 -3.6M2.8 -6L2.6 -3.6 5 -3.5"}
send-thought:
  - *head
  - *eye
  - {layer: 21, width: 0.5, stroke: spot, path: "M2.4 -6Q5.6 -5.4 6.4 -2.2M3 -8.4Q7.8 -7.6 8.8 -2.8"}
mental-attack:
  - *head
  - *eye
  - {layer: 22, width: 0.25, fill: spot, path: "M6 -9.8L0.4 -4.6 2.4 -4 -2 1 6 -4.8 3.8 -5.6 9 -8.6Z"}
translation:
  - {layer: 19, width: 0.35, fill: spot, path: "M-2 -1L9 -1 9 6 7 6 7 9 4 6 -2 6Z"}
  - {layer: 20, width: 0.4, fill: paper, path: "M-9 -8L3 -8 3 0.4 -4 0.4 -7 3.6 -7 0.4 -9 0.4Z"}
  - {layer: 21, width: 1.3, dots: [[-6, -3.8], [-3, -3.8], [0, -3.8]]}
  - {layer: 21, width: 0.45, stroke: paper, path: "M0 3.6L1.6 2 3.2 4.2 4.8 1.4 6.8 3.6"}
