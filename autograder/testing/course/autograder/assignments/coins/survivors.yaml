# Mutants that pass every check and break no rule of the handout. The reasons are model-labelled.
- reason: The order of these arguments does not matter.
  mutants:
    - "Basket.ts: this.rect.x = Math.min(«Math.max(x, 0), WIDTH - this.rect.width → WIDTH - this.rect.width, Math.max(x, 0)»);"
    - "Basket.ts: this.rect.x = Math.min(Math.max(«x, 0 → 0, x»), WIDTH - this.rect.width);"
