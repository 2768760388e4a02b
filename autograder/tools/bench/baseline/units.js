// The plain unit tests that the usual runners are timed on. The benchmark copies them beside each submission.
/* global it */
import assert from "node:assert";
import { image } from "arcade-workbench/pygame";
import { Frog } from "./Frog";
import { Road } from "./Road";

const STEPS = { forward: [0, -1], backward: [0, 1], left: [-1, 0], right: [1, 0] };

function hop(frog, direction, ticks = 8) {
  frog.jump(direction);
  for (let tick = 0; tick < ticks; tick++) frog.update();
  return frog;
}

for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
  it(`loads ${direction}`, () => assert.ok(new Frog(0, 0).sprites[`jump-${direction}`]));
  it(`starts ${direction}`, () =>
    assert.equal(hop(new Frog(96, 96), direction, 0).jumpDistance, 48));
  it(`hops ${direction}`, () => {
    const { rect } = hop(new Frog(96, 96), direction);
    assert.deepEqual([rect.x, rect.y], [96 + 48 * dx, 96 + 48 * dy]);
  });
  it(`ignores a jump while hopping ${direction}`, () => {
    assert.equal(hop(hop(new Frog(96, 96), direction, 2), "left", 0).jumpDistance, 36);
  });
  it(`stays on the screen going ${direction}`, () => {
    const { rect } = hop(new Frog(dx > 0 ? 912 : 0, dy > 0 ? 480 : 0), direction);
    assert.ok(rect.x >= 0 && rect.x <= 912 && rect.y >= 0 && rect.y <= 480);
  });
}

for (const speed of [3, -3, 7, -7]) {
  const newRoad = () => new Road(48, speed, image.load("taxi"));
  it(`has four vehicles at ${speed}`, () => assert.equal(newRoad().vehicles.length, 4));
  it(`starts at the edge at ${speed}`, () =>
    assert.equal(newRoad().vehicles[0].rect.x, speed > 0 ? 864 : 0));
  it(`leaves gaps at ${speed}`, () => {
    const [first, second] = newRoad().vehicles;
    const gap = Math.abs(first.rect.x - second.rect.x) - 96;
    assert.ok(gap >= 96 && gap <= 288);
  });
  it(`recycles at ${speed}`, () => {
    const road = newRoad();
    const [first] = road.vehicles;
    for (let tick = 0; tick < 40; tick++) road.update();
    assert.equal(road.vehicles.at(-1), first);
  });
}
