- title: Load the frog's pictures
  checks: [frog-loads-pictures]
  hints:
    - "Open the assets folder and read the eight file names that start with frog_. Each has two parts that change: an action and a direction."
    - "image.load takes a file's path and gives back the picture. Keep each one in this.sprites. Mind the difference: a file name joins its parts with _, and a key joins them with -."
    - "Eight lines will do, but two loops are shorter: one over the two actions and, inside it, one over the four directions. Build the key and the file name from those two words."

- title: Place the frog
  checks: [frog-has-rect, frog-starts-at-position, frog-starts-resting, frog-starts-facing-forward]
  hints:
    - "The stub's rect has no size and sits at (0, 0). The constructor is told where the frog starts: does yours use x and y?"
    - Every picture can give you a Rect of its own size with getRect. That Rect starts at (0, 0), so move it afterwards. x and y are its top left corner, not its centre.

- title: Start a hop
  checks: [frog-jump-starts-hop, frog-ignores-jump-in-mid-air]
  hints:
    - "jump does not move the frog. It only notes down two things for update to act on later: which way, and how far."
    - One of the frog's properties already tells you whether a hop is under way. Ask it before you change anything, the direction included.
    - Inside jump, direction is the parameter and this.direction is the frog's own. A comparison takes ===, while a single = changes the value.

- title: Carry the hop on
  checks: [frog-hops, frog-hops-in-direction, frog-hop-counts-down, frog-hops-smoothly, frog-rests]
  hints:
    - The game calls update 60 times a second, so it needs no loop. Each call takes one small step, and only if some of the hop is left.
    - On a screen, y is 0 at the top and grows downwards. For each of the four directions, write down which of x and y changes, and whether it grows or shrinks.
    - "In words: if no distance is left, do nothing. Otherwise move the rect one step the way the frog faces, and take that same step off the distance that is left."

- title: Stay on the screen
  checks: [frog-stays-on-screen, frog-hop-into-edge-ends]
  hints:
    - Nothing stops the frog unless update does, and there are four edges. The rect's x and y are its top left corner, so at the right and at the bottom it is the frog's other side that meets the edge.
    - It is easiest to move first, and then push the rect back if it has crossed an edge. A Rect has left, right, top and bottom, which you can both read and set.
    - Count the distance down whether or not the frog could move. If an early return skips the counting, the frog hangs in mid-air for ever.

- title: Draw the frog
  checks: [frog-is-drawn, frog-shows-jump-picture, frog-shows-rest-picture]
  hints:
    - The surface that display is given is the screen. See how given/Vehicle.ts draws itself on it.
    - A key of this.sprites has two halves. The frog's direction is the second half. Which property tells you whether the first is rest or jump?
    - Work out the action, join it to the direction to make the key, look up that one picture, and blit it at the frog's rect.

- title: Put vehicles on the road
  checks: [road-has-vehicles, road-has-four-vehicles, road-vehicles-in-lane, road-first-at-edge]
  hints:
    - "Read the constructor in given/Vehicle.ts to see what a Vehicle needs, and in which order. Making one is not enough: it must go into this.vehicles."
    - The sign of speed says which way the road drives, and so which edge the first vehicle touches.
    - A vehicle's x is its left side. Driving right, it is its right side that touches the edge, so its x is one vehicle's width short of the edge.

- title: Line them up
  checks: [road-lines-up-behind, road-gaps-in-range, road-gaps-vary]
  hints:
    - Sketch two vehicles on paper for each direction, and mark the x of each. The gap is only the empty road between them.
    - From one vehicle's x to the next one's is a gap plus one whole vehicle. Whether you add or subtract that depends on the direction.
    - Place each vehicle from the one before it, and call randint inside the loop, so that each gets a gap of its own.

- title: Move the traffic
  checks: [road-moves-vehicles]
  hints:
    - A Vehicle already knows how to move itself. Look in given/Vehicle.ts for what it must be told.
    - Go through the list with for...of (for...in gives you positions, not vehicles). The speed is already negative for driving left, so both directions need the same code.

- title: Recycle the front vehicle
  checks: [road-recycles, road-recycles-to-end-of-list, road-reuses-vehicles, road-keeps-flowing]
  hints:
    - "Only the vehicle at the front of the list can be the next to leave. Which of its sides is the last to go off the screen, for each direction? A Vehicle has no x, left or right of its own: they belong to its rect."
    - An array's shift takes out its first item and gives it to you, and push adds an item at the end. No new Vehicle is needed.
    - "Do it in two steps: first move every vehicle, and only after that loop look at the front one. A list that changes while you loop over it skips an item or repeats one."

- title: Place the recycled vehicle
  checks: [road-recycled-gap, road-recycled-gaps-vary]
  hints:
    - This is the same job as lining up a vehicle in the constructor. One method could serve both. To move a Vehicle, change its rect.
    - Find the last vehicle before you push the recycled one. After the push, the last vehicle is the recycled one itself.

- title: Keep recycling out of sight
  checks: [road-recycles-off-screen]
  hints:
    - Watch the clip. Four short vehicles do not fill a road, so a place just behind the last one can be in full view.
    - Place the vehicle as before. Then ask whether any of it is on the screen, and only if so, move it back to just beyond the edge where traffic enters.

- title: Play the whole game
  checks: [game-plays]
  hints:
    - "The other checks try each class alone. This one starts the real game, so play it yourself: cross once, get run over once, and press Space each time."
    - The game makes nine roads and a new frog for every round. Your files are loaded before given/Scene.ts has finished loading, so they cannot use Scene.
