# Mutants that pass every check and break no rule, as `arcade audit my-game --mutate` prints them.
- reason: The order of these arguments does not matter.
  mutants:
    - "Basket.ts: this.x = Math.max(«half, Math.min(this.x, WIDTH - half) → Math.min(this.x, WIDTH - half), half»);"
    - "Basket.ts: this.x = Math.max(half, Math.min(«this.x, WIDTH - half → WIDTH - half, this.x»));"
