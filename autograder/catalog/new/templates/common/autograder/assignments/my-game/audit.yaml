# Edits to the solution whose right verdict is known. `arcade audit my-game` grades each.

# `caughtBy` must fail, those in `breaks` must not pass, and every other check must pass.
mistakes:
  - name: left and right are swapped
    caughtBy: basket-moves
    breaks: [basket-stays-on-screen]
    edits:
      - { file: Basket.ts, find: "this.x +=", replace: "this.x -=" }
  - name: the basket's width is forgotten at the right edge
    caughtBy: basket-stays-on-screen
    edits:
      - { file: Basket.ts, find: "WIDTH - half", replace: "WIDTH" }
  - name: every coin to the left is caught
    caughtBy: basket-catches
    edits:
      - { file: Basket.ts, find: "Math.abs(coinX - this.x)", replace: "coinX - this.x" }

# Other right answers, which must pass every check.
variations:
  - name: the whole width is compared
    edits:
      - { file: Basket.ts, find: "<= BASKET_WIDTH / 2", replace: "* 2 <= BASKET_WIDTH" }

# The picture that the red mark of each check's clip must lie on.
clips:
  basket-catches: coin
  basket-*: basket
