import * as z from "zod";
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Point } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { BUBBLE_RADIUS, MAX_AIR, PLAYER_HALF } from "../rules";
import { onMap } from "./diagram";
import { CENTRE, Dive, last, LATENCY, type Moment } from "./dive";
import { bubbleIn } from "./sights";
import { figure } from "./words";

const look = "HW2Scene.handleBubblePlayerCollisions";
const HALF_FULL = MAX_AIR / 2;
const WATCH = 20;
const FAR_AWAY = { x: 800, y: 800 };
/** A few ticks of breathing. */
const SLACK = 0.06;
/** Far more health than suffocation takes in a tick. */
const BLOW = 0.5;

function beside(x: number, y: number): Point {
  return { x: CENTRE.x + x, y: CENTRE.y + y };
}

/** Puts bubbles in the sea, and watches what comes of it. */
function release(dive: Dive, places: Point[]): { ids: number[]; moments: Moment[]; gain: number } {
  dive.cut();
  dive.set({ air: HALF_FULL });
  const ids = places.map((place) => dive.place("bubble", place));
  const moments = dive.run(WATCH);
  return { ids, moments, gain: last(moments).air - (HALF_FULL - WATCH / TICKS_PER_SECOND) };
}

export function bubbleCatchingChecks({ it, expect, lab }: Grading): void {
  it(
    "a bubble is hidden when the submarine catches it",
    {
      id: "bubble-pops",
      rule: "A bubble that overlaps the submarine is hidden within 3 ticks. Other bubbles stay.",
      look,
      needs: ["circle-sides"],
      points: 2,
    },
    () => {
      const dive = new Dive(lab);
      const touching = PLAYER_HALF + BUBBLE_RADIUS - 8;
      const sides = { right: [1, 0], left: [-1, 0], top: [0, -1], bottom: [0, 1] };
      const bystander = dive.place("bubble", FAR_AWAY);
      for (const [side, [x, y]] of Object.entries(sides)) {
        const { ids, moments } = release(dive, [beside(x * touching, y * touching)]);
        const moment = moments[LATENCY];
        const bubble = bubbleIn(moment.frame, ids[0]);
        const saw = `A bubble overlapped the submarine's ${side} side by 8 pixels, and ${LATENCY} ticks later it was still visible.`;
        expect(bubble, dive.finding(saw, moment, bubble)).to.equal(undefined);
        const gone = moments.find(({ frame }) => !bubbleIn(frame, bystander));
        const vanished = "A bubble that was far from the submarine was hidden too.";
        expect(gone, dive.finding(vanished, gone ?? moment)).to.equal(undefined);
      }
    },
  );

  it(
    "each bubble gives exactly 1 air",
    {
      id: "bubble-gives-air",
      rule: "Each bubble that is caught gives 1 air, once, and costs no health. A hidden bubble gives nothing.",
      look,
      needs: ["bubble-pops"],
      points: 3,
    },
    () => {
      const dive = new Dive(lab);
      const [right, left] = [beside(30, 20), beside(-20, 30)];
      // The pool hands out the same bubble again, which must be as good as new.
      const rounds = [
        { what: "one bubble", places: [right] },
        { what: "two bubbles at once", places: [right, left] },
        { what: "a bubble that it had caught once before", places: [left] },
      ];
      for (const { what, places } of rounds) {
        const { moments, gain } = release(dive, places);
        const rises = moments.filter(({ air }, at) => air > (moments[at - 1]?.air ?? HALF_FULL));
        const how = rises.length > places.length ? `, on ${rises.length} separate ticks` : "";
        const saw = `The submarine caught ${what} and gained ${figure(gain)} air${how}.`;
        expect(gain, dive.finding(saw, rises.at(-1) ?? last(moments))).to.be.closeTo(
          places.length,
          SLACK,
        );
        // Health that only drains away is no doing of the bubble's.
        const blow = moments.find(({ health }, at) => health < moments[at - 1]?.health - BLOW);
        const moment = blow ?? last(moments);
        const hurt = `The submarine caught ${what}, and its health fell to ${figure(moment.health, 2)}. A case with no break runs on into the next.`;
        expect(blow, dive.finding(hurt, moment)).to.equal(undefined);
      }
    },
  );

  it(
    "bubbles are caught as circles, not as squares",
    {
      id: "bubbles-are-round",
      rule: "Test each bubble with checkAABBtoCircleCollision, so that only its circle counts.",
      look,
      needs: ["bubble-pops", "circle-corners"],
    },
    () => {
      const dive = new Dive(lab);
      // It drifts away from this corner, so it never comes any closer.
      const offset = -PLAYER_HALF - 0.8 * BUBBLE_RADIUS;
      const { ids, moments } = release(dive, [beside(offset, offset)]);
      const gone = moments.find(({ frame }) => !bubbleIn(frame, ids[0]));
      const saw =
        "A bubble was 3 pixels clear of the submarine's top left corner, and was caught all the same.";
      const ring = { role: "expected", shape: "circle", radius: BUBBLE_RADIUS } as const;
      const mark = { ...ring, ...beside(offset, offset) };
      expect(gone, dive.finding(saw, gone ?? moments[0], undefined, mark)).to.equal(undefined);
    },
  );

  it(
    "handleBubblePlayerCollisions returns how many bubbles were caught",
    {
      id: "bubble-count",
      rule: "Return the number of bubbles caught on this tick. The game-over screen adds them up.",
      look,
      needs: ["bubble-pops"],
    },
    () => {
      const dive = new Dive(lab);
      dive.place("bubble", FAR_AWAY);
      for (const caught of [[], [beside(0, 10), beside(20, 10)]]) {
        for (const place of caught) dive.place("bubble", place);
        const answer = dive.play.ask("countCaughtBubbles", z.number().or(z.string()));
        const saw = `With ${count(caught.length, "bubble")} on the submarine, it returned ${answer}.`;
        const [marked, ...bubble] = [...caught, FAR_AWAY];
        const label = caught.length > 0 ? `${caught.length} caught` : "not caught";
        expect(answer, () =>
          onMap(saw, {
            kind: "bubble",
            path: [marked],
            label,
            others: { player: [CENTRE], bubble },
          }),
        ).to.equal(caught.length);
      }
    },
  );

  it(
    "the air never goes above its maximum *",
    {
      id: "air-stays-below-maximum",
      rule: `A bubble fills the air up to ${MAX_AIR}, and no further.`,
      look: "PlayerController.handleEvent",
      needs: ["bubble-gives-air"],
    },
    () => {
      const dive = new Dive(lab);
      dive.set({ air: MAX_AIR - 0.3 });
      dive.place("bubble");
      for (const moment of dive.run(2 * LATENCY)) {
        const saw = `The submarine caught a bubble with ${MAX_AIR - 0.3} air, and then had ${figure(moment.air, 2)}.`;
        expect(moment.air, dive.finding(saw, moment)).to.be.at.most(MAX_AIR);
      }
    },
  );
}
