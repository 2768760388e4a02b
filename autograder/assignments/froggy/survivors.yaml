# Mutants that pass every check and break no rule of the handout. The reasons are model-labelled.
- reason: jumpDistance moves in steps of 6, so it is never 1.
  mutants:
    - 'Frog.ts: const action = this.jumpDistance > «0 → 1» ? "jump" : "rest";'
- reason: This x is replaced before anything is drawn.
  mutants:
    - "Road.ts: this.addToBack(new Vehicle(sprite, «0 → 1», y));"
- reason: The order of these arguments does not matter.
  mutants:
    - "Road.ts: vehicle.rect.right = Math.min(«vehicle.rect.right, 0 → 0, vehicle.rect.right»);"
    - "Road.ts: vehicle.rect.left = Math.max(«vehicle.rect.left, WIDTH → WIDTH, vehicle.rect.left»);"
- reason: One pixel in is what a player sees of any vehicle that starts on the edge and then drives a tick.
  mutants:
    - "Road.ts: vehicle.rect.right = Math.min(vehicle.rect.right, «0 → 1»);"
