import * as z from "zod";
import type { Point } from "../../../../engine/core/frame";
import { expected } from "../../../../engine/core/marks";
import { randomInt, seededRandom } from "../../../../engine/core/random";
import type { Finding, Grading } from "../../../runner/grading";
import type { Lab } from "../../../runner/lab";
import { PLAYER_HALF, PLAYER_STEP, SCREEN } from "../rules";
import { drawPair, type CircleTrial } from "./circle-trials";
import { onMap, SCREEN_BOX } from "./diagram";
import { anyNumber, CENTRE, Dive, last, type Moment } from "./dive";
import { boxAround, centreOf } from "./sights";
import { figure, spot } from "./words";

const ROUNDS = 20;
const LOCK_SLACK = 2;
/** A wrap may land a step inside the edge, to keep clear of it. */
const WRAP_SLACK = PLAYER_STEP + 1;
const [LEFTMOST, RIGHTMOST] = [PLAYER_HALF, SCREEN - PLAYER_HALF];
const HOLD = 24;

interface Trial {
  from: Point;
  to: Point;
  /** Whether the call changed a vector that it was only meant to read. */
  changed: boolean;
}

/** Calls a method with the player on both sides of two limits on one axis, corners included. */
function tryAround(lab: Lab, method: string, axis: keyof Point, limits: number[]): Trial[] {
  const random = seededRandom(lab.seed);
  const places = Array.from({ length: ROUNDS }, (_, round) => {
    const distance = [20, 3, 45][round] ?? randomInt(random, 3, round % 2 === 0 ? 8 : 45);
    const corner = round % 2 === 0 ? LEFTMOST + 3 : RIGHTMOST - 3;
    const other = round >= ROUNDS - 4 ? Math.round(corner) : randomInt(random, 100, SCREEN - 100);
    const values = [limits[0] - distance, limits[1] + distance];
    values.push(limits[0] + distance, limits[1] - distance, randomInt(random, 100, SCREEN - 100));
    return values.map((value) => ({ x: other, y: other, [axis]: Math.round(value) }));
  }).flat();
  const answer = z.array(z.object({ x: anyNumber, y: anyNumber, changed: z.boolean() }));
  const { play } = new Dive(lab);
  return play
    .ask("tryOnPlayer", answer.length(places.length), method, places)
    .map(({ x, y, changed }, index) => ({ from: places[index], to: { x, y }, changed }));
}

/** `describe` says what a centre amounts to, such as "past the top edge". */
function misplaced(
  method: string,
  { from, to }: Trial,
  wanted: Point,
  describe: (centre: Point) => string,
): Finding {
  const stayed = from.x === to.x && from.y === to.y;
  const outcome = stayed ? "left it there" : `moved it to ${spot(to)}, ${describe(to)}`;
  const saw = `The submarine's centre was at ${spot(from)}, ${describe(from)}. ${method} ${outcome}.`;
  const box = boxAround(wanted, PLAYER_HALF);
  return onMap(saw, { kind: "player", path: [from, to], label: "ended here", wanted: box });
}

function verticalPlace({ y }: Point): string {
  if (y === 0 || y === SCREEN) return `on the ${y === 0 ? "top" : "bottom"} edge`;
  return y < 0 ? "past the top edge" : y < SCREEN ? "on the screen" : "past the bottom edge";
}

function nearerSide({ x }: Point): string {
  const [side, edge] = x < CENTRE.x ? ["left", x - PLAYER_HALF] : ["right", x + PLAYER_HALF];
  return `with its ${side} side at x = ${figure(edge)}`;
}

export function playerEdgeChecks({ it, expect, lab }: Grading, circles: () => CircleTrial[]): void {
  /** The moments of holding a key, each with where the submarine was drawn. */
  function steer(dive: Dive, from: Point, key: string): (Moment & Point)[] {
    dive.cut();
    dive.set(from);
    const moments = dive.run(HOLD, [{ type: "keydown", key }]);
    dive.run(2, [{ type: "keyup", key }]);
    const path = moments.flatMap((moment) =>
      moment.player ? [{ ...moment, ...centreOf(moment.player) }] : [],
    );
    expect(path, `While it was steered ${key}, the submarine was not drawn.`).not.to.have.lengthOf(
      0,
    );
    return path;
  }

  const wraps = lab.once(() => tryAround(lab, "wrapPlayer", "y", [0, SCREEN]));
  const locks = lab.once(() => tryAround(lab, "lockPlayer", "x", [LEFTMOST, RIGHTMOST]));

  it(
    "wrapPlayer joins the top edge to the bottom",
    {
      id: "wrap",
      rule: "When the submarine's centre crosses the top or the bottom edge, and not before, it moves to the opposite edge. Its x stays.",
      look: "HW2Scene.wrapPlayer",
      points: 4,
    },
    () => {
      for (const trial of wraps()) {
        const { from, to } = trial;
        const [isAbove, isBelow] = [from.y < 0, from.y > SCREEN];
        const wanted = { x: from.x, y: isAbove ? SCREEN : isBelow ? 0 : from.y };
        const overshoot = Math.max(0, -from.y, from.y - SCREEN);
        const inward = isAbove ? wanted.y - to.y : to.y - wanted.y;
        const isRight =
          overshoot > 0 ? inward >= -1 && inward <= overshoot + WRAP_SLACK : to.y === from.y;
        expect(isRight && to.x === from.x, () =>
          misplaced("wrapPlayer", trial, wanted, verticalPlace),
        ).to.equal(true);
      }
    },
  );

  it(
    "the submarine wraps during a game",
    {
      id: "wrap-in-play",
      rule: "Call wrapPlayer on every tick, with the player and the viewport's centre and half size.",
      look: "HW2Scene.updateScene",
      needs: ["wrap"],
      points: 2,
    },
    () => {
      const dive = new Dive(lab, { using: ["wrapPlayer"] });
      const trips = [
        { key: "up", from: 32, to: SCREEN + 32 - HOLD * PLAYER_STEP },
        { key: "down", from: SCREEN - 32, to: HOLD * PLAYER_STEP - 32 },
      ];
      for (const { key, from, to } of trips) {
        const path = steer(dive, { x: CENTRE.x, y: from }, key);
        const astray = path.find(({ y }) => Math.max(-y, y - SCREEN) > 2 * PLAYER_STEP);
        const end = astray ?? last(path);
        const saw = `The submarine was steered ${key} from y = ${from}, and on the way it was drawn at ${spot(end)}.`;
        const wanted = boxAround({ x: CENTRE.x, y: astray ? SCREEN - from : to }, PLAYER_HALF);
        expect(
          !astray && Math.abs(end.y - to) <= 3 * PLAYER_STEP,
          dive.finding(saw, end, end.player, expected(wanted)),
        ).to.equal(true);
      }
    },
  );

  it(
    "a submarine that rests on the edge does not flip *",
    {
      id: "wrap-rests-on-edge",
      rule: "The place that a wrap moves the submarine to must not itself be wrapped.",
      look: "HW2Scene.wrapPlayer",
      needs: ["wrap-in-play"],
    },
    () => {
      const dive = new Dive(lab, { using: ["wrapPlayer"] });
      for (const y of [-3, SCREEN + 3, 0, SCREEN]) {
        dive.cut();
        dive.set({ y });
        const moments = dive.run(12).slice(2);
        const flips = moments.filter(({ player }, at) => {
          const before = moments[at - 1]?.player;
          return player && before && Math.abs(player.y - before.y) > SCREEN / 2;
        });
        const saw = `The submarine was left at y = ${y} with no key held, and jumped between top and bottom ${flips.length} times in ${moments.length} ticks.`;
        expect(flips, dive.finding(saw, flips.at(-1) ?? moments[0])).to.have.lengthOf(0);
      }
    },
  );

  it(
    "lockPlayer keeps the sprite between the left and the right edge",
    {
      id: "lock",
      rule: "A sprite that sticks out on the left or the right is put back with its side on that edge. Nothing else moves it.",
      look: "HW2Scene.lockPlayer",
      points: 4,
    },
    () => {
      for (const trial of locks()) {
        const { from, to } = trial;
        const wanted = { x: Math.min(RIGHTMOST, Math.max(LEFTMOST, from.x)), y: from.y };
        const isRight = Math.abs(to.x - wanted.x) <= (wanted.x === from.x ? 0.01 : LOCK_SLACK);
        expect(isRight && to.y === from.y, () =>
          misplaced("lockPlayer", trial, wanted, nearerSide),
        ).to.equal(true);
      }
    },
  );

  it(
    "the submarine is locked in during a game",
    {
      id: "lock-in-play",
      rule: "Call lockPlayer on every tick, with the player and the viewport's centre and half size.",
      look: "HW2Scene.updateScene",
      needs: ["lock"],
      points: 2,
    },
    () => {
      const dive = new Dive(lab, { using: ["lockPlayer"] });
      const trips = [
        { key: "left", from: LEFTMOST + 30, to: LEFTMOST },
        { key: "right", from: RIGHTMOST - 30, to: RIGHTMOST },
      ];
      for (const { key, from, to } of trips) {
        const end = last(steer(dive, { x: from, y: CENTRE.y }, key));
        const side = end.x + (key === "left" ? -PLAYER_HALF : PLAYER_HALF);
        const saw = `The submarine was steered ${key} into the edge, and its ${key} side ended up at x = ${figure(side)}.`;
        const finding = dive.finding(saw, end, end.player, expected(SCREEN_BOX));
        expect(end.x, finding).to.be.closeTo(to, PLAYER_STEP + LOCK_SLACK + 0.01);
      }
    },
  );

  it(
    "the geometry methods leave their arguments alone *",
    {
      id: "arguments-unchanged",
      rule: "Vec2's add, sub, scale and the like change the vector that they are called on. Work on a clone.",
      look: "HW2Scene",
      needs: ["wrap", "lock"],
    },
    () => {
      for (const [method, trials] of Object.entries({ wrapPlayer: wraps(), lockPlayer: locks() })) {
        const saw = `${method} changed the centre or the half size that it was given, or the sprite's size.`;
        for (const { from, to, changed } of trials) {
          expect(changed, () =>
            onMap(saw, { kind: "player", path: [from, to], label: "on this call" }),
          ).to.equal(false);
        }
      }
      const trial = circles().find(({ changed }) => changed);
      const saw = "checkAABBtoCircleCollision changed the box or the circle that it was given.";
      expect(trial, () => (trial ? drawPair(saw, trial) : saw)).to.equal(undefined);
    },
  );
}
