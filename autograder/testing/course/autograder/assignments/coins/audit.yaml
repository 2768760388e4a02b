# Edits to the solution, model-labelled. `arcade audit coins` grades each.
clips:
  basket-catches: coin
  basket-*: basket
mistakes:
  - name: left and right are swapped
    caughtBy: basket-moves
    breaks: [basket-stays-on-screen]
    edits:
      - { file: Basket.ts, find: "+ direction", replace: "- direction" }
  - name: the basket's width is forgotten
    caughtBy: basket-stays-on-screen
    edits:
      - { file: Basket.ts, find: "WIDTH - this.rect.width", replace: "WIDTH" }
  - name: any coin that is low enough is caught
    caughtBy: basket-catches
    edits:
      - {
          file: Basket.ts,
          find: "this.rect.collideRect(coin)",
          replace: "coin.bottom > this.rect.top",
        }
variations:
  - name: the coin is asked about the basket
    edits:
      - {
          file: Basket.ts,
          find: "this.rect.collideRect(coin)",
          replace: "coin.collideRect(this.rect)",
        }
