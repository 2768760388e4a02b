import * as z from "zod";
import type { Point } from "../../../../engine/core/frame";
import { randomInt, seededRandom } from "../../../../engine/core/random";
import type { Grading } from "../../../runner/grading";
import { BUBBLE_RADIUS, MINE_HALF, MINE_POOL, PADDING, SCREEN } from "../rules";
import { onMap } from "./diagram";
import { Dive, last, type Moment } from "./dive";
import { centreOf, minesIn, quadsIn } from "./sights";
import { spot } from "./words";

const look = "HW2Scene.handleScreenDespawn";
const HALF = { mine: MINE_HALF, bubble: BUBBLE_RADIUS };
const SIDES = ["left", "top", "right", "bottom"] as const;
const ROUNDS = 12;
/** Long enough for the hurried mines to empty their pool. */
const TICKS_TO_EMPTY = 64;
/** The mines are then helped most of the way across, and need this long for the rest. */
const [SHOVE, TICKS_TO_LEAVE] = [850, 130];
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
function makeCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const cases: Case[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const kind = round % 2 === 0 ? "mine" : "bubble";
    const clear = Math.ceil(PADDING + HALF[kind]) + 2;
    for (const side of SIDES) {
      const past = round < 2 ? clear + 30 : clear + randomInt(random, 0, round < 8 ? 5 : 400);
      const inside = [PADDING / 2, PADDING - 2, randomInt(random, -SCREEN / 2, PADDING - 2)];
      const corner = round % 4 < 2 ? 2 - PADDING : SCREEN + PADDING - 2;
      for (const out of [past, inside[Math.min(round >> 1, 2)]]) {
        const across = side === "left" || side === "top" ? -out : SCREEN + out;
        const along = round >= 8 ? corner : randomInt(random, 100, SCREEN - 100);
        const isSideways = side === "left" || side === "right";
        const [x, y] = isSideways ? [across, along] : [along, across];
        cases.push({ kind, side, x, y, isPast: out === past });
      }
    }
  }
  return cases;
}

/** How far a centre is outside the screen. */
function outside({ x, y }: Point): number {
  return Math.max(-x, -y, x - SCREEN, y - SCREEN);
}

interface Drift {
  /** How many times a mine came out of the pool. */
  spawns: number;
  /** For each node, where it was farthest outside the screen. */
  farthest: Sighting[];
  /** Where nodes were on the tick before they were hidden. */
  vanishings: Sighting[];
}

function follow(moments: Moment[]): Drift {
  const farthest = new Map<number, Sighting>();
  const vanishings: Sighting[] = [];
  let spawns = 0;
  let before = new Map<number, Sighting>();
  for (const { frame } of moments) {
    const now = new Map<number, Sighting>();
    for (const one of minesIn(frame)) now.set(one.id, { kind: "mine", ...centreOf(one) });
    for (const one of quadsIn(frame, "bubble"))
      now.set(one.id, { kind: "bubble", ...centreOf(one) });
    for (const [id, node] of now) {
      const was = before.get(id);
      if (node.kind === "mine" && (!was || node.x > was.x + SCREEN / 2)) spawns++;
      if (outside(node) >= outside(farthest.get(id) ?? node)) farthest.set(id, node);
    }
    for (const [id, was] of before) if (!now.has(id)) vanishings.push(was);
    before = now;
  }
  return { spawns, farthest: [...farthest.values()], vanishings };
}

export function despawningChecks({ it, expect, lab }: Grading): void {
  const trials = lab.once(() => {
    const cases = makeCases(lab.seed);
    const answer = z.array(z.object({ hidden: z.boolean(), changed: z.boolean() }));
    const answers = new Dive(lab).play.ask("tryDespawns", answer.length(cases.length), cases);
    return cases.map((one, index) => ({ ...one, ...answers[index] }));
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
    },
  );

  it(
    "mines and bubbles that drift away go back to their pools",
    {
      id: "pools-refill",
      rule: "handleScreenDespawn runs on every tick for each visible mine and bubble, so that the pools never run dry.",
      look: "HW2Scene.updateScene",
      needs: ["despawn-spares-padding"],
      points: 2,
    },
    () => {
      const dive = new Dive(lab, {
        using: ["spawnMine", "handleScreenDespawn"],
        without: ["handleMinePlayerCollisions", "handleBubblePlayerCollisions"],
      });
      dive.play.call("hurryMines");
      dive.place("bubble", { x: 700, y: 30 });
      dive.place("bubble", { x: 30, y: 700 });
      const moments = dive.run(TICKS_TO_EMPTY);
      for (const mine of minesIn(last(moments).frame)) {
        const { x, y } = centreOf(mine);
        dive.play.call("move", mine.id, x - SHOVE, y);
      }
      moments.push(...dive.run(TICKS_TO_LEAVE));
      const { spawns, farthest, vanishings } = follow(moments);
      for (const { kind, ...place } of farthest) {
        expect(outside(place), () => {
          const saw = `In a game, a ${kind} drifted to ${spot(place)} and was still visible.`;
          return onMap(saw, { kind, path: [place], label: "not hidden" });
        }).to.be.at.most(PADDING + HALF[kind] + SLACK);
      }
      for (const { kind, ...place } of vanishings) {
        expect(outside(place), () => {
          const saw = `In a game, a ${kind} vanished at ${spot(place)}. Does a call change the viewport's centre, which the next call then sees?`;
          return onMap(saw, { kind, path: [place], label: "hidden here" });
        }).to.be.at.least(PADDING - SLACK);
      }
      const saw = `Only ${spawns} mines were spawned: after drifting off to the left, none came back from the pool.`;
      expect(spawns, dive.finding(saw, last(moments))).to.be.above(MINE_POOL);
    },
  );
}
