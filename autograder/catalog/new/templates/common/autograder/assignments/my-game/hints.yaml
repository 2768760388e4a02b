# Two or three hints for each task, from a nudge to a method. Put each check in one task.
- title: Move the basket
  checks: [basket-moves, basket-stays-on-screen]
  hints:
    - The basket is drawn wherever its x says. What must happen to x for it to go left?
    - Move first. Then ask whether an end has crossed an edge, and remember that x is the middle.

- title: Catch a coin
  checks: [basket-catches]
  hints:
    - How far is it from the basket's middle to one of its ends?
    - Compare that with the distance between the two middles, whichever side the coin is on.
