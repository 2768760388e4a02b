- title: Move the basket
  checks: [basket-moves, basket-stays-on-screen]
  hints:
    - The basket is drawn wherever its rect is. Which of the rect's numbers says how far across?
    - Move first. Then ask whether a side has crossed an edge, and put it back if it has.

- title: Catch a coin
  checks: [basket-catches]
  hints:
    - The coin and the basket are both Rects. What can one Rect tell you about another?
    - Two boxes overlap only if they overlap both across and down.
