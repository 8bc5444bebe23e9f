# The dice for each kind of character, from Starfaring. The shell person’s are ours.
human: {mentality: 3d6x10, psi: 3d6, psi_use: 1d6, psi_recovery: 1d6, physique: 3d6, health: 3d6}
android: {mentality: 4d6x10, physique: 4d6, health: 4d6}
robot: {mentality: 3d6x50}
shell: {mentality: 3d6x10, psi: 3d6, psi_use: 1d6, psi_recovery: 1d6, health: 3d6}
# Ours: a species draws one expression from each list.
alien:
  mentality: [2d6x10+20, 3d6x10, 3d6x10, 3d6x10+20, 4d6x10]
  psi: [1d6, 2d6, 3d6, 3d6+3, 4d6, 5d6]
  psi_use: [1d3, 1d6, 1d6, 1d6+2]
  psi_recovery: [1d3, 1d6, 1d6, 2d6]
  physique: [1d6+2, 2d6+1, 3d6, 3d6, 2d6+6]
  health: [2d6+2, 3d6+1, 3d6+1, 2d6+6, 4d6]
