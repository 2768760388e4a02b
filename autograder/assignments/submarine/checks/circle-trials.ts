import {
  culprit,
  randomness,
  z,
  type Finding,
  type Lab,
  type Mark,
  type Point,
} from "arcade-workbench/checks";
import { BUBBLE_RADIUS, PLAYER_HALF } from "../rules";
import { rect, SCREEN_BOX, staged } from "./diagram";
import { CENTRE } from "./dive";
import { openMenu } from "./menu";
import { boxAround } from "./sights";

interface Pair {
  box: Point;
  half: Point;
  circle: Point;
  radius: number;
}

export interface CircleTrial extends Pair {
  overlaps: boolean;
  /** What was returned, as text. */
  returned: string;
  /** Whether the call changed the box or the circle. */
  changed: boolean;
}

const CASES = 240;
/** Not the run's seed, since a verdict must be the same on all of them. */
const SEED = 1;
/** How far the exact cases are inside and outside of touching. */
const MARGIN = 1;
const DIRECTIONS = 16;
/** Closer to touching than this is a tie. */
const TIE = 0.5;

/** How far the circle's centre is beyond the box's sides, on each axis. */
function beyond({ box, half, circle }: Pair): Point {
  const past = (axis: keyof Point): number =>
    Math.max(0, Math.abs(circle[axis] - box[axis]) - half[axis]);
  return { x: past("x"), y: past("y") };
}

/** The clear water between the two. Below 0 they overlap. */
export function gapOf(pair: Pair): number {
  const { x, y } = beyond(pair);
  return Math.hypot(x, y) - pair.radius;
}

export function isAtCorner(pair: Pair): boolean {
  const { x, y } = beyond(pair);
  return x > 0 && y > 0;
}

/** Circles just inside and just outside every side and corner. The plainest come first. */
function makePairs(): Pair[] {
  const random = randomness.seededRandom(SEED);
  const pick = (low: number, high: number): number => randomness.randomInt(random, low, high);
  const plain = { box: { x: 300, y: 350 }, half: { x: 150, y: 100 }, radius: 170 };
  // prettier-ignore
  const centres = [[550, 350], [700, 350], [300, 550], [300, 700], [530, 530], [615, 615], [300, 350]];
  const pairs: Pair[] = centres.map(([x, y]) => ({ ...plain, circle: { x, y } }));
  pairs.push({ ...plain, circle: { x: 330, y: 330 }, radius: 300 });
  pairs.push({ ...plain, circle: { x: 380, y: 380 }, radius: 20 });
  for (let index = 0; index < CASES; index++) {
    const box = { x: pick(350, 550), y: pick(350, 550) };
    const half = { x: pick(10, 150), y: pick(10, 150) };
    const radius = pick(10, 90);
    const reach = radius + (pick(0, 1) ? 1 : -1) * pick(1, index % 3 === 0 ? radius : 6);
    const angle = [0, 90, pick(15, 75), pick(5, 85)][(index >> 2) % 4] * (Math.PI / 180);
    const along = (axis: keyof Point, share: number, sign: number): number => {
      const offset = share < 1e-9 ? pick(0, half[axis] - 1) : half[axis] + reach * share;
      return box[axis] + sign * Math.round(offset);
    };
    const x = along("x", Math.cos(angle), index & 1 ? 1 : -1);
    const y = along("y", Math.sin(angle), index & 2 ? 1 : -1);
    pairs.push({ box, half, radius, circle: { x, y } });
  }
  return [...pairs, ...closeCalls()].filter((pair) => Math.abs(gapOf(pair)) >= TIE);
}

/** A bubble that only just touches the submarine, or only just misses, all the way round. */
function closeCalls(): Pair[] {
  const [box, half] = [CENTRE, { x: PLAYER_HALF, y: PLAYER_HALF }];
  return Array.from({ length: 2 * DIRECTIONS }, (_, index) => {
    const angle = (2 * Math.PI * (index >> 1)) / DIRECTIONS;
    const reach = BUBBLE_RADIUS + (index % 2 === 0 ? MARGIN : -MARGIN);
    const along = (share: number): number =>
      Math.abs(share) < 1e-9 ? 0 : Math.sign(share) * PLAYER_HALF + share * reach;
    const circle = { x: box.x + along(Math.cos(angle)), y: box.y + along(Math.sin(angle)) };
    return { box, half, circle, radius: BUBBLE_RADIUS };
  });
}

export function tryCircles(lab: Lab): CircleTrial[] {
  const pairs = makePairs();
  const answer = z.object({ overlaps: z.boolean(), returned: z.string(), changed: z.boolean() });
  const answers = openMenu(lab, {}).ask("tryCircles", z.array(answer).length(pairs.length), pairs);
  return pairs.map((pair, index) => ({ ...pair, ...answers[index] }));
}

export function drawPair(saw: string, { box, half, circle, radius }: Pair): Finding {
  const body = boxAround(box, half.x, half.y);
  const look = { id: 2, alpha: 1, image: "bubble", animation: "", rotation: 0 };
  const disc = { kind: "sprite" as const, ...look, ...boxAround(circle, radius) };
  const ring: Mark = { role: "culprit", shape: "circle", id: 2, ...circle, radius };
  const picture = [rect(SCREEN_BOX, 0x00005f), rect(body, 0xffd700, 1), disc];
  return staged(saw, [picture], [culprit({ ...body, id: 1 }), ring]);
}
