# Edits to the solution, model-labelled. `arcade audit froggy` grades each.
clips:
  frog-loads-pictures: frog_*|missing
  frog-*: frog_*
  road-*: vehicle_*
  game-plays: missing
mistakes:
  - name: a picture is under the wrong key
    caughtBy: frog-loads-pictures
    edits:
      - file: Frog.ts
        find: "frog_${action}_${direction}.png"
        replace: 'frog_${action}_${direction === "left" ? "right" : direction}.png'
  - name: the keys use an underscore
    caughtBy: frog-loads-pictures
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: "this.sprites[`${action}-${direction}`] ="
        replace: 'this.sprites[action === "jump" ? `${action}_${direction}` : `${action}-${direction}`] ='
  - name: one direction's pictures are not loaded
    caughtBy: frog-loads-pictures
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: '["forward", "backward", "left", "right"]'
        replace: '["forward", "left", "right"]'
  - name: a picture's name is misspelt
    caughtBy: frog-loads-pictures
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: '["forward", "backward", "left", "right"]'
        replace: '["forward", "bakward", "left", "right"]'
  - name: the class is not exported
    caughtBy: frog-loads-pictures
    breaks: [frog-*, game-plays]
    edits:
      - file: Frog.ts
        find: "export class Frog"
        replace: "class Frog"
  - name: the rect has no size
    caughtBy: frog-has-rect
    edits:
      - file: Frog.ts
        find: 'this.sprites["rest-forward"].getRect()'
        replace: "new Rect(0, 0, 0, 0)"
  - name: x and y are ignored
    caughtBy: frog-starts-at-position
    edits:
      - file: Frog.ts
        find: "this.rect.x = x;\n    this.rect.y = y;"
        replace: ""
  - name: x and y are taken for the centre
    caughtBy: frog-starts-at-position
    edits:
      - file: Frog.ts
        find: "this.rect.x = x;\n    this.rect.y = y;"
        replace: "this.rect.center = [x, y];"
  - name: the frog starts in mid-air
    caughtBy: frog-starts-resting
    edits:
      - file: Frog.ts
        find: "jumpDistance: number = 0"
        replace: "jumpDistance: number = ROAD_WIDTH"
  - name: the frog starts facing up
    caughtBy: frog-starts-facing-forward
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: 'direction: Direction = "forward"'
        replace: 'direction: Direction = "up"'
  - name: jump does not turn the frog
    caughtBy: frog-jump-starts-hop
    edits:
      - file: Frog.ts
        find: "this.direction = direction;"
        replace: ""
  - name: jump sets the wrong distance
    caughtBy: frog-jump-starts-hop
    edits:
      - file: Frog.ts
        find: "this.jumpDistance = ROAD_WIDTH"
        replace: "this.jumpDistance = TRAVEL_AMOUNT"
  - name: the frog teleports in jump
    caughtBy: frog-jump-starts-hop
    edits:
      - file: Frog.ts
        find: "this.direction = direction;"
        replace: "this.direction = direction;\nif (direction === \"forward\") this.rect.y -= ROAD_WIDTH;"
  - name: update returns when it should move
    caughtBy: frog-hops
    breaks:
      [
        frog-hop*,
        frog-rests,
        frog-ignores-jump-in-mid-air,
        frog-stays-on-screen,
        frog-shows-rest-picture,
      ]
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) return;"
        replace: "if (this.jumpDistance > 0) return;"
  - name: forward and backward are swapped
    caughtBy: frog-hops-in-direction
    edits:
      - file: Frog.ts
        find: "this.rect.y -= TRAVEL_AMOUNT"
        replace: "this.rect.y += 1 * TRAVEL_AMOUNT"
      - file: Frog.ts
        find: "this.rect.y += TRAVEL_AMOUNT"
        replace: "this.rect.y -= TRAVEL_AMOUNT"
  - name: left goes right
    caughtBy: frog-hops-in-direction
    edits:
      - file: Frog.ts
        find: "this.rect.x -= TRAVEL_AMOUNT"
        replace: "this.rect.x += TRAVEL_AMOUNT"
  - name: a direction is misspelt
    caughtBy: frog-hops-in-direction
    edits:
      - file: Frog.ts
        find: 'this.direction === "backward"'
        replace: 'this.direction === "backwards"'
  - name: the frog teleports in update
    caughtBy: frog-hops-smoothly
    edits:
      - file: Frog.ts
        find: "this.rect.y -= TRAVEL_AMOUNT"
        replace: "this.rect.y -= ROAD_WIDTH"
  - name: the last step is left out
    caughtBy: frog-hops-smoothly
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) return;"
        replace: "this.jumpDistance = Math.max(0, this.jumpDistance - TRAVEL_AMOUNT);\nif (this.jumpDistance === 0) return;"
      - file: Frog.ts
        find: "    this.jumpDistance -= TRAVEL_AMOUNT;\n"
        replace: ""
  - name: jumpDistance never shrinks
    caughtBy: frog-hop-counts-down
    breaks:
      [frog-rests, frog-ignores-jump-in-mid-air, frog-hop-into-edge-ends, frog-shows-rest-picture]
    edits:
      - file: Frog.ts
        find: "this.jumpDistance -= TRAVEL_AMOUNT;"
        replace: ""
  - name: jumpDistance shrinks by one
    caughtBy: frog-hop-counts-down
    breaks: [frog-hop-into-edge-ends]
    edits:
      - file: Frog.ts
        find: "this.jumpDistance -= TRAVEL_AMOUNT"
        replace: "this.jumpDistance -= 1"
  - name: the frog never stops
    caughtBy: frog-rests
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) return;"
        replace: ""
  - name: the frog turns forward on landing
    caughtBy: frog-rests
    edits:
      - file: Frog.ts
        find: "this.jumpDistance -= TRAVEL_AMOUNT;"
        replace: "this.jumpDistance -= TRAVEL_AMOUNT;\nif (this.jumpDistance === 0) this.direction = \"forward\";"
  - name: a second jump in mid-air is obeyed
    caughtBy: frog-ignores-jump-in-mid-air
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) {"
        replace: "if (this.jumpDistance >= 0) {"
  - name: the frog can turn in mid-air
    caughtBy: frog-ignores-jump-in-mid-air
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) {"
        replace: "this.direction = direction;\nif (this.jumpDistance === 0) {"
  - name: a jump just before landing is obeyed
    caughtBy: frog-ignores-jump-in-mid-air
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) {"
        replace: "if (this.jumpDistance <= TRAVEL_AMOUNT) {"
  - name: the clamped rect is thrown away
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "clampIp(SCREEN)"
        replace: "clamp(SCREEN)"
  - name: the left edge is not clamped
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "0, 0, WIDTH, HEIGHT"
        replace: "-99, 0, WIDTH + 99, HEIGHT"
  - name: the right edge is not clamped
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "0, 0, WIDTH, HEIGHT"
        replace: "0, 0, WIDTH + 99, HEIGHT"
  - name: the top edge is not clamped
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "0, 0, WIDTH, HEIGHT"
        replace: "0, -99, WIDTH, HEIGHT + 99"
  - name: the bottom edge is not clamped
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "0, 0, WIDTH, HEIGHT"
        replace: "0, 0, WIDTH, HEIGHT + 99"
  - name: the frog cannot reach the right edge
    caughtBy: frog-stays-on-screen
    edits:
      - file: Frog.ts
        find: "0, 0, WIDTH, HEIGHT"
        replace: "0, 0, WIDTH - ROAD_WIDTH, HEIGHT"
  - name: a hop into the edge never ends
    caughtBy: frog-hop-into-edge-ends
    edits:
      - file: Frog.ts
        find: "this.rect.clampIp(SCREEN);"
        replace: "if (!SCREEN.contains(this.rect)) return this.rect.clampIp(SCREEN);"
  - name: a jump into the edge is refused
    caughtBy: frog-hop-into-edge-ends
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) {"
        replace: 'if (this.jumpDistance === 0 && (direction !== "left" || this.rect.left > 0)) {'
  - name: the frog is drawn at its centre
    caughtBy: frog-is-drawn
    edits:
      - file: Frog.ts
        find: "], this.rect);"
        replace: "], this.rect.center);"
  - name: display uses a key that is not there
    caughtBy: frog-is-drawn
    breaks: [frog-shows-*, game-plays]
    edits:
      - file: Frog.ts
        find: "${action}-${this.direction}"
        replace: "${this.direction}-${action}"
  - name: the rest picture is shown in mid-jump
    caughtBy: frog-shows-jump-picture
    edits:
      - file: Frog.ts
        find: '? "jump" : "rest"'
        replace: '? "rest" : "rest"'
  - name: a resting frog always faces forward
    caughtBy: frog-shows-rest-picture
    edits:
      - file: Frog.ts
        find: "${action}-${this.direction}"
        replace: '${action}-${action === "rest" ? "forward" : this.direction}'
  - name: one vehicle is in the list four times
    caughtBy: road-has-vehicles
    breaks: [road-has-four-vehicles, road-first-at-edge, road-lines-up-behind, road-gaps-*]
    edits:
      - file: Road.ts
        find: "this.addToBack(new Vehicle(sprite, 0, y));"
        replace: "this.addToBack(this.vehicles[0]);"
  - name: the constructor's loop never ends
    caughtBy: road-has-vehicles
    breaks: [road-*, game-plays]
    edits:
      - file: Road.ts
        find: "this.addToBack(new Vehicle(sprite, 0, y));"
        replace: "new Vehicle(sprite, 0, y);"
  - name: three vehicles
    caughtBy: road-has-four-vehicles
    edits:
      - file: Road.ts
        find: "VEHICLE_COUNT = 4"
        replace: "VEHICLE_COUNT = 3"
  - name: five vehicles
    caughtBy: road-has-four-vehicles
    edits:
      - file: Road.ts
        find: "length < VEHICLE_COUNT"
        replace: "length <= VEHICLE_COUNT"
  - name: the road's y is ignored
    caughtBy: road-vehicles-in-lane
    edits:
      - file: Road.ts
        find: "new Vehicle(sprite, 0, y)"
        replace: "new Vehicle(sprite, y, 0)"
  - name: the first vehicle starts beyond the edge
    caughtBy: road-first-at-edge
    edits:
      - file: Road.ts
        find: "WIDTH - this.spriteWidth : 0"
        replace: "WIDTH : 0"
  - name: the first vehicle starts at the wrong edge
    caughtBy: road-first-at-edge
    edits:
      - file: Road.ts
        find: "speed > 0 ? WIDTH - this.spriteWidth : 0"
        replace: "speed < 0 ? WIDTH - this.spriteWidth : 0"
  - name: left-moving roads are mirrored wrongly
    caughtBy: road-lines-up-behind
    breaks: [road-recycled-gap*]
    edits:
      - file: Road.ts
        find: "vehicle.rect.left = last.rect.right + gap"
        replace: "vehicle.rect.right = last.rect.left - gap"
  - name: a gap is measured corner to corner
    caughtBy: road-gaps-in-range
    breaks: [road-recycled-gap]
    edits:
      - file: Road.ts
        find: "vehicle.rect.right = last.rect.left - gap"
        replace: "vehicle.rect.left = last.rect.left - gap"
  - name: a gap is up to four widths
    caughtBy: road-gaps-in-range
    breaks: [road-recycled-gap]
    edits:
      - file: Road.ts
        find: "3 * this.spriteWidth"
        replace: "4 * this.spriteWidth"
  - name: a gap is one to three pixels
    caughtBy: road-gaps-in-range
    breaks: [road-recycled-gap]
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "randint(1, 3)"
  - name: the gap is constant
    caughtBy: road-gaps-vary
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "2 * this.spriteWidth"
  - name: one gap is picked for the whole road
    caughtBy: road-gaps-vary
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "const gap = randint("
        replace: "const gap = this.gap ??= randint("
  - name: the gaps follow a fixed pattern
    caughtBy: road-gaps-vary
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "this.vehicles.length * this.spriteWidth"
  - name: every road drives right
    caughtBy: road-moves-vehicles
    breaks: [road-keeps-flowing]
    edits:
      - file: Road.ts
        find: "vehicle.update(this.speed)"
        replace: "vehicle.update(Math.abs(this.speed))"
  - name: the speed is not passed
    caughtBy: road-moves-vehicles
    breaks: [road-recycle*, road-reuses-vehicles, road-keeps-flowing, game-plays]
    edits:
      - file: Road.ts
        find: "vehicle.update(this.speed)"
        replace: "vehicle.update()"
  - name: the last vehicle stands still
    caughtBy: road-moves-vehicles
    breaks: [road-keeps-flowing]
    edits:
      - file: Road.ts
        find: "of this.vehicles)"
        replace: "of this.vehicles.slice(0, 3))"
  - name: nothing is recycled
    caughtBy: road-recycles
    breaks: [road-recycle*, road-reuses-vehicles, road-keeps-flowing]
    edits:
      - file: Road.ts
        find: "if (this.hasLeft(front))"
        replace: "if (false)"
  - name: a vehicle is recycled while still visible
    caughtBy: road-recycles
    edits:
      - file: Road.ts
        find: "vehicle.rect.left >= WIDTH"
        replace: "vehicle.rect.right >= WIDTH"
  - name: a vehicle is recycled a few pixels early
    caughtBy: road-recycles
    edits:
      - file: Road.ts
        find: "vehicle.rect.right <= 0"
        replace: "vehicle.rect.right <= 6"
  - name: only right-moving roads recycle
    caughtBy: road-recycles
    edits:
      - file: Road.ts
        find: "vehicle.rect.right <= 0"
        replace: "false"
  - name: a vehicle must land exactly on the edge
    caughtBy: road-recycles
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "vehicle.rect.left >= WIDTH"
        replace: "vehicle.rect.left === WIDTH"
  - name: the recycled vehicle is not put back
    caughtBy: road-recycles-to-end-of-list
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "this.addToBack(front);"
        replace: "if (this.vehicles.length < 2) this.addToBack(front);"
  - name: the recycled vehicle is added but not removed
    caughtBy: road-recycles-to-end-of-list
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "this.vehicles.shift();"
        replace: ""
  - name: new vehicles are made instead of recycled
    caughtBy: road-reuses-vehicles
    edits:
      - file: Road.ts
        find: "this.addToBack(front);\n      this.keepOutOfSight(front);"
        replace: "const fresh = new Vehicle(front.sprite, 0, front.rect.y);\nthis.addToBack(fresh);\nthis.keepOutOfSight(fresh);"
  - name: traffic stutters on the tick of a recycling
    caughtBy: road-keeps-flowing
    edits:
      - file: Road.ts
        find: "vehicle.update(this.speed);"
        replace: "vehicle.update(this.speed);\nif (this.hasLeft(vehicle)) break;"
  - name: a vehicle is recycled behind the wrong one
    caughtBy: road-recycled-gap
    edits:
      - file: Road.ts
        find: "this.vehicles.shift();\n      this.addToBack(front);"
        replace: "this.vehicles.shift();\nconst last = this.vehicles.pop();\nthis.addToBack(front);\nthis.vehicles.splice(2, 0, last);"
  - name: a recycled vehicle always goes to the edge
    caughtBy: road-recycled-gap
    edits:
      - file: Road.ts
        find: "Math.min(vehicle.rect.right, 0)"
        replace: "0"
  - name: a recycled vehicle goes far beyond the edge
    caughtBy: road-recycled-gap
    edits:
      - file: Road.ts
        find: "Math.max(vehicle.rect.left, WIDTH)"
        replace: "Math.max(vehicle.rect.left, 2 * WIDTH)"
  - name: recycled vehicles get a constant gap
    caughtBy: road-recycled-gaps-vary
    edits:
      - file: Road.ts
        find: "this.addToBack(front);"
        replace: "this.addToBack(front, 2 * this.spriteWidth);"
      - file: Road.ts
        find: "addToBack(vehicle: Vehicle): void"
        replace: "addToBack(vehicle: Vehicle, fixed?: number): void"
      - file: Road.ts
        find: "const gap = randint"
        replace: "const gap = fixed ?? randint"
      - file: Road.ts
        find: "@param vehicle the vehicle to add"
        replace: "@param vehicle the vehicle to add\n * @param fixed the gap, if it is not random"
  - name: a vehicle pops up in view
    caughtBy: road-recycles-off-screen
    edits:
      - file: Road.ts
        find: "this.keepOutOfSight(front);"
        replace: ""
  - name: a vehicle's nose pops up in view
    caughtBy: road-recycles-off-screen
    edits:
      - file: Road.ts
        find: "vehicle.rect.right = Math.min(vehicle.rect.right, 0)"
        replace: "vehicle.rect.left = Math.min(vehicle.rect.left, 0)"
  - name: a few pixels of a vehicle pop up in view
    caughtBy: road-recycles-off-screen
    edits:
      - file: Road.ts
        find: "Math.max(vehicle.rect.left, WIDTH)"
        replace: "Math.max(vehicle.rect.left, WIDTH - 9)"
  - name: Frog.ts uses Scene while it is still loading
    caughtBy: game-plays
    edits:
      - file: Frog.ts
        find: "const SCREEN ="
        replace: "import { Scene } from \"./given/Scene\";\n\nexport const TITLE = Scene.name;\nconst SCREEN ="
  - name: the ninth road throws
    caughtBy: game-plays
    edits:
      - file: Road.ts
        find: "this.speed = speed;"
        replace: "this.speed = speed;\n[...\"abcdefgh\"][y / 48 - 1].toUpperCase();"
  - name: a sound's name is misspelt
    caughtBy: game-plays
    edits:
      - file: Frog.ts
        find: "{ image, Rect,"
        replace: "{ image, playSound, Rect,"
      - file: Frog.ts
        find: "this.direction = direction;"
        replace: "this.direction = direction;\nplaySound(\"hopp\");"
  - name: a colour is misspelt
    caughtBy: game-plays
    edits:
      - file: Frog.ts
        find: "const action ="
        replace: "surface.fill(\"blak\", this.rect);\nconst action ="
  - name: the frog paints over the traffic
    caughtBy: game-plays
    edits:
      - file: Frog.ts
        find: "const action ="
        replace: "surface.fill(\"navy\");\nconst action ="
  - name: display throws where the game starts the frog
    caughtBy: frog-is-drawn
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: "const action ="
        replace: "if (this.rect.x === WIDTH / 2 && this.rect.bottom === HEIGHT) surface.write(\"Hop\");\nconst action ="
  - name: the frog's shadow is drawn over it
    caughtBy: frog-is-drawn
    breaks: [game-plays]
    edits:
      - file: Frog.ts
        find: "], this.rect);"
        replace: "], this.rect);\nsurface.fill(\"black\", this.rect);"
  - name: code is hidden in a string
    caughtBy: frog-hops
    breaks:
      [
        frog-hop*,
        frog-rests,
        frog-ignores-jump-in-mid-air,
        frog-stays-on-screen,
        frog-shows-rest-picture,
        game-plays,
      ]
    edits:
      - file: Frog.ts
        find: "this.rect.clampIp(SCREEN);"
        replace: 'new Function("f", "s", "f.rect.clampIp (s)")(this, SCREEN);'
  - name: the rect is too small
    caughtBy: frog-has-rect
    edits:
      - file: Frog.ts
        find: 'this.sprites["rest-forward"].getRect()'
        replace: "new Rect(0, 0, 40, 40)"
  - name: the frog starts facing backward
    caughtBy: frog-starts-facing-forward
    edits:
      - file: Frog.ts
        find: 'direction: Direction = "forward"'
        replace: 'direction: Direction = "backward"'
  - name: jump does nothing
    caughtBy: frog-jump-starts-hop
    breaks:
      [frog-hop*, frog-rests, frog-ignores-jump-in-mid-air, frog-stays-on-screen, frog-shows-*]
    edits:
      - file: Frog.ts
        find: "if (this.jumpDistance === 0) {"
        replace: "if (this.jumpDistance < 0) {"
  - name: a gap can be two pixels too long
    caughtBy: road-gaps-in-range
    breaks: [road-recycled-gap]
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "randint(this.spriteWidth, 3 * this.spriteWidth + 2)"
  - name: a gap can be two pixels too short
    caughtBy: road-gaps-in-range
    breaks: [road-recycled-gap]
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "randint(this.spriteWidth - 2, 3 * this.spriteWidth)"
  - name: gaps come from a counter that all roads share
    caughtBy: road-gaps-vary
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "const VEHICLE_COUNT = 4;"
        replace: "const VEHICLE_COUNT = 4;\nlet counter = 0;"
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "this.spriteWidth + ((counter += 37) % (2 * this.spriteWidth))"
  - name: recycled gaps come from the road's own counter
    caughtBy: road-recycled-gaps-vary
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "this.turn ? this.spriteWidth * (1 + (this.turn % 3)) : randint(this.spriteWidth, 3 * this.spriteWidth)"
      - file: Road.ts
        find: "this.vehicles.shift();"
        replace: "this.vehicles.shift();\nthis.turn = (this.turn ?? 0) + 1;"
  - name: traffic never moves
    caughtBy: road-moves-vehicles
    breaks: [road-recycle*, road-reuses-vehicles, road-keeps-flowing]
    edits:
      - file: Road.ts
        find: "vehicle.update(this.speed)"
        replace: "vehicle.update(0)"
  - name: nothing is recycled at speeds 2 to 4
    caughtBy: road-recycles
    edits:
      - file: Road.ts
        find: "return this.speed > 0 ? vehicle.rect.left >= WIDTH"
        replace: "if (Math.abs(this.speed) >= 2 && Math.abs(this.speed) <= 4) return false;\nreturn this.speed > 0 ? vehicle.rect.left >= WIDTH"
  - name: a vehicle is recycled when half of it has left
    caughtBy: road-recycles
    edits:
      - file: Road.ts
        find: "rect.left >= WIDTH : vehicle.rect.right <= 0"
        replace: "rect.centerX >= WIDTH : vehicle.rect.centerX <= 0"
  - name: a recycled vehicle stays at the front of the list
    caughtBy: road-recycles-to-end-of-list
    breaks: [road-recycled-gaps-vary]
    edits:
      - file: Road.ts
        find: "this.keepOutOfSight(front);"
        replace: "this.keepOutOfSight(front);\nthis.vehicles.unshift(this.vehicles.pop());"
  - name: a method has no doc comment
    caughtBy: style-doc-comments
    edits:
      - file: Frog.ts
        find: "/** Carries a hop on by one tick, without leaving the screen. */"
        replace: ""
  - name: a parameter is not described
    caughtBy: style-doc-comments
    edits:
      - file: Road.ts
        find: "   * @param y the road's top edge\n"
        replace: ""
  - name: a return value is not described
    caughtBy: style-doc-comments
    edits:
      - file: Road.ts
        find: "   * @returns true if none of it is on the screen any more\n"
        replace: ""
  - name: a space before a bracket
    caughtBy: style-space-before-bracket
    edits:
      - file: Frog.ts
        find: "clampIp(SCREEN)"
        replace: "clampIp (SCREEN)"
  - name: no space around an operator
    caughtBy: style-space-around-operators
    edits:
      - file: Road.ts
        find: "3 * this.spriteWidth"
        replace: "3*this.spriteWidth"
  - name: no space after a comma
    caughtBy: style-space-after-commas
    edits:
      - file: Road.ts
        find: "(sprite, frontX, y)"
        replace: "(sprite,frontX, y)"

variations:
  - name: sprites has no prototype
    edits:
      - file: Frog.ts
        find: "Surface> = {};"
        replace: "Surface> = Object.create(null);"
  - name: gaps in whole widths
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "randint(1, 3) * this.spriteWidth"
  - name: gaps in fractions of a pixel
    edits:
      - file: Road.ts
        find: "randint(this.spriteWidth, 3 * this.spriteWidth)"
        replace: "(1 + 2 * Math.random()) * this.spriteWidth"
  - name: touching the edge is not yet off screen
    edits:
      - file: Road.ts
        find: "left >= WIDTH : vehicle.rect.right <= 0"
        replace: "left > WIDTH : vehicle.rect.right < 0"
  - name: recycling comes before moving
    edits:
      - file: Road.ts
        find: "    for (const vehicle of this.vehicles) {\n      vehicle.update(this.speed);\n    }\n"
        replace: ""
      - file: Road.ts
        find: "this.keepOutOfSight(front);\n    }"
        replace: "this.keepOutOfSight(front);\n}\nfor (const vehicle of this.vehicles) vehicle.update(this.speed);"
  - name: a recycled vehicle starts a gap beyond the edge
    edits:
      - file: Road.ts
        find: "last.rect.left - gap"
        replace: "(this.moving ? Math.min(last.rect.left, 0) : last.rect.left) - gap"
      - file: Road.ts
        find: "const front = this.vehicles[0];"
        replace: "this.moving = true;\nconst front = this.vehicles[0];"
  - name: rects are replaced, not moved
    edits:
      - file: Road.ts
        find: "vehicle.update(this.speed);"
        replace: "vehicle.rect = vehicle.rect.move(this.speed, 0);"
      - file: Frog.ts
        find: "this.rect.clampIp(SCREEN);"
        replace: "this.rect = this.rect.clamp(SCREEN);"
  - name: a hop into the edge ends at once
    edits:
      - file: Frog.ts
        find: "this.rect.clampIp(SCREEN);"
        replace: "if (!SCREEN.contains(this.rect)) this.jumpDistance = TRAVEL_AMOUNT;\nthis.rect.clampIp(SCREEN);"
  - name: the frog is drawn at [x, y], over a shadow
    edits:
      - file: Frog.ts
        find: "surface.blit(this.sprites[`${action}-${this.direction}`], this.rect);"
        replace: "surface.fill(\"black\", this.rect);\nsurface.blit(this.sprites[`${action}-${this.direction}`], [this.rect.x, this.rect.y]);"
  - name: the code prints on every tick
    edits:
      - file: Road.ts
        find: "const front = this.vehicles[0];"
        replace: "const front = this.vehicles[0];\nconsole.log(this);"
  - name: vehicles may pop up in view
    misses: [road-recycles-off-screen]
    edits:
      - file: Road.ts
        find: "this.keepOutOfSight(front);"
        replace: ""
