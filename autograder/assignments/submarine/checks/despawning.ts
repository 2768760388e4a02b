import {
  randomness,
  z,
  type Frame,
  type Grading,
  type Lab,
  type Point,
} from "arcade-workbench/checks";
import { BUBBLE_RADIUS, MINE_HALF, PADDING, SCREEN } from "../rules";
import { unlessCrashed } from "./crashes";
import { onMap } from "./diagram";
import { Dive, IMMORTAL, last } from "./dive";
import { isOriginal } from "./layout";
import { COLLISIONS } from "./menu";
import { centreOf, minesIn, quadsIn } from "./sights";
import { spot } from "./words";

const look = "HW2Scene.handleScreenDespawn";
const HALF = { mine: MINE_HALF, bubble: BUBBLE_RADIUS };
const SIDES = ["left", "top", "right", "bottom"] as const;
const ROUNDS = 12;
/** Nodes on their way out, and one of each kind that stays on the screen. */
const DRIFTERS: Sighting[] = [
  { kind: "mine", x: 20, y: 300 },
  { kind: "bubble", x: 700, y: -20 },
  { kind: "bubble", x: -20, y: 700 },
  { kind: "mine", x: 880, y: 750 },
  { kind: "bubble", x: 850, y: 850 },
];
const TICKS_TO_LEAVE = 100;
/** Whatever is still there is then hurried along its way, this far at a time, until it is far out. */
const SHOVE = { pixels: 100, times: 16 };
/** A node may be hidden by its AI, on an event. */
const TICKS_TO_HIDE = 3;
/** Two ticks of drifting. */
const SLACK = 4;

interface Sighting extends Point {
  kind: keyof typeof HALF;
}

interface Case extends Sighting {
  side: (typeof SIDES)[number];
  isPast: boolean;
}

/** Nodes wholly past the padding, and nodes with their centre inside it, all round the screen. */
function makeCases(): Case[] {
  const random = randomness.seededRandom(1);
  const cases: Case[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const kind = round % 2 === 0 ? "mine" : "bubble";
    const clear = Math.ceil(PADDING + HALF[kind]) + 2;
    for (const side of SIDES) {
      const past =
        clear + ([30, 0, 400][round >> 1] ?? randomness.randomInt(random, 0, round < 8 ? 5 : 400));
      const inside = [
        PADDING / 2,
        PADDING - 2,
        randomness.randomInt(random, -SCREEN / 2, PADDING - 2),
      ];
      const corner = round % 4 < 2 ? 2 - PADDING : SCREEN + PADDING - 2;
      for (const out of [past, inside[Math.min(round >> 1, 2)]]) {
        const across = side === "left" || side === "top" ? -out : SCREEN + out;
        const along = round >= 8 ? corner : randomness.randomInt(random, 100, SCREEN - 100);
        const isSideways = side === "left" || side === "right";
        const [x, y] = isSideways ? [across, along] : [along, across];
        cases.push({ kind, side, x, y, isPast: out === past });
      }
    }
  }
  // Past two sides at once.
  for (const kind of ["mine", "bubble"] as const) {
    cases.push({ kind, side: "left", x: -3 * PADDING, y: -3 * PADDING, isPast: true });
  }
  return cases;
}

/** How far a centre is outside the screen. */
function outside({ x, y }: Point): number {
  return Math.max(-x, -y, x - SCREEN, y - SCREEN);
}

interface Trial extends Case {
  hidden: boolean;
  /** Whether the call changed a vector that it was only meant to read. */
  changed: boolean;
}

function isWrong({ isPast, hidden, changed }: Trial): boolean {
  return changed || hidden !== isPast;
}

function nodesIn(frame: Frame): Map<number, Sighting> {
  const all = [
    ...minesIn(frame).map((one) => [one.id, { kind: "mine", ...centreOf(one) }] as const),
    ...quadsIn(frame, "bubble").map(
      (one) => [one.id, { kind: "bubble", ...centreOf(one) }] as const,
    ),
  ];
  return new Map<number, Sighting>(all);
}

function despawningDive(lab: Lab): Dive {
  return new Dive(lab, { ...IMMORTAL, using: ["handleScreenDespawn"], without: COLLISIONS });
}

function tryByCalling(lab: Lab): Trial[] {
  const cases = makeCases();
  const answer = z.array(z.object({ hidden: z.boolean(), changed: z.boolean() }));
  const answers = new Dive(lab).play.ask("tryDespawns", answer.length(cases.length), cases);
  return cases.map((one, index) => ({ ...one, ...answers[index] }));
}

function tryInPlay(lab: Lab): Trial[] {
  const dive = despawningDive(lab);
  return makeCases().map((one) => {
    const id = dive.place(one.kind, one);
    let hidden = false;
    for (let tick = 0; tick < TICKS_TO_HIDE && !hidden; tick++) {
      dive.move(id, one);
      hidden = !nodesIn(last(dive.run(1)).frame).has(id);
    }
    dive.putAway(id);
    dive.run(1);
    return { ...one, hidden, changed: false };
  });
}

export function despawningChecks({ it, expect, lab }: Grading, unmet: ReadonlySet<string>): void {
  const trials = lab.once(() => {
    if (!isOriginal(lab)) return tryByCalling(lab);
    // There the method may have gained parameters, or have left the work to the AIs.
    const called = unlessCrashed(lab, () => tryByCalling(lab));
    if (!called) return tryInPlay(lab);
    if (!called.some(isWrong) || called.some(({ changed }) => changed)) return called;
    const played = unlessCrashed(lab, () => tryInPlay(lab)) ?? called;
    return played.filter(isWrong).length < called.filter(isWrong).length ? played : called;
  });

  it(
    "a node that is past the padding is hidden, on all four sides",
    {
      id: "despawn-past-padding",
      rule: "Hide a mine or a bubble that is past the padding on any of the four sides.",
      look,
      points: 3,
    },
    () => {
      for (const trial of trials()) {
        const { kind, side, isPast, hidden, changed } = trial;
        const grown =
          "handleScreenDespawn changed the viewport's half size or worldPadding, for good. Most Vec2 methods change the vector that they are called on.";
        expect(changed, () =>
          onMap(grown, { kind, path: [trial], label: "on this call" }),
        ).to.equal(false);
        if (!isPast) continue;
        const saw = `A ${kind} at ${spot(trial)} was wholly past the padding at the ${side}, and stayed visible.`;
        expect(hidden, () => onMap(saw, { kind, path: [trial], label: "not hidden" })).to.equal(
          true,
        );
      }
    },
  );

  it(
    "a node on the screen or in the padding stays visible",
    {
      id: "despawn-spares-padding",
      rule: `A node stays visible while its centre is on the screen, or in the ${PADDING} pixels of padding around it.`,
      look,
      needs: ["despawn-past-padding"],
      points: 3,
    },
    () => {
      for (const trial of trials().filter(({ isPast }) => !isPast)) {
        const where = outside(trial) > 0 ? "in the padding" : "on the screen";
        const saw = `A ${trial.kind} with its centre at ${spot(trial)}, ${where}, was hidden.`;
        const mapping = { kind: trial.kind, path: [trial], label: "hidden here" };
        expect(trial.hidden, () => onMap(saw, mapping)).to.equal(false);
      }
      const hidesAny = trials().some(({ hidden }) => hidden);
      expect(hidesAny, "No node was hidden anywhere, so none was seen to be spared.").to.equal(
        true,
      );
    },
  );

  it(
    "mines and bubbles that drift away go back to their pools",
    {
      id: "pools-refill",
      rule: "handleScreenDespawn runs on every tick for each visible mine and bubble, so that the pools never run dry.",
      look: "HW2Scene.updateScene",
      needs: ["despawn-past-padding", "despawn-spares-padding"],
      points: 2,
    },
    () => {
      const dive = despawningDive(lab);
      const ids = DRIFTERS.map((one) => dive.place(one.kind, one));
      const frames = dive.run(TICKS_TO_LEAVE).map(({ frame }) => nodesIn(frame));
      const expectHidden = (node: Sighting, reach: number): void => {
        const saw = `In a game, a ${node.kind} drifted to ${spot(node)} and was still visible.`;
        const mapping = { kind: node.kind, path: [node], label: "not hidden" };
        expect(outside(node), () => onMap(saw, mapping)).to.be.at.most(reach);
      };
      // Where the method's own limits are wrong, it is enough that nodes go back at all.
      if (!unmet.has("despawn-past-padding") && !unmet.has("despawn-spares-padding")) {
        for (const node of last(frames).values()) {
          expectHidden(node, PADDING + HALF[node.kind] + SLACK);
        }
        const vanishings = frames.flatMap((nodes, at) =>
          [...nodes].filter(([id]) => frames[at + 1]?.has(id) === false).map(([, node]) => node),
        );
        const unseen = DRIFTERS.filter((_, index) => !frames[0].has(ids[index]));
        for (const node of [...unseen, ...vanishings]) {
          expect(outside(node), () => {
            const saw = `In a game, a ${node.kind} vanished at ${spot(node)}. Does a call change the viewport's centre, which the next call then sees?`;
            return onMap(saw, { kind: node.kind, path: [node], label: "hidden here" });
          }).to.be.at.least(PADDING - SLACK);
        }
      }
      let left = last(frames);
      for (let shoves = 1; shoves <= SHOVE.times && left.size > 0; shoves++) {
        const far = shoves * SHOVE.pixels;
        DRIFTERS.forEach(({ kind, x, y }, index) => {
          const place = { x: x - far, y: kind === "mine" ? y : y - far };
          if (left.has(ids[index])) dive.move(ids[index], place);
        });
        left = nodesIn(last(dive.run(TICKS_TO_HIDE)).frame);
      }
      for (const [id, node] of left) if (ids.includes(id)) expectHidden(node, 0);

      const again = dive.place("mine", DRIFTERS[0], ids[0]);
      const saw =
        "A mine drifted off to the left and was no longer drawn, but it was not hidden, so it could not be spawned again.";
      expect(again, () =>
        onMap(saw, { kind: "mine", path: [DRIFTERS[0]], label: "lost" }),
      ).to.equal(ids[0]);
    },
  );
}
