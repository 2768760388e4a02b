import type { SpriteCommand } from "../../../../engine/core/frame";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { Dive, last, LATENCY, type Moment } from "./dive";
import { minesIn, pictureNumber } from "./sights";
import { seconds } from "./words";

/** An explosion takes 30 ticks. A timer that hides the mine may take a second. */
const HIDDEN_WITHIN = 70;
const LAST_PICTURE = 5;
const FAR_AWAY = { x: 820, y: 750 };

interface Sighting extends Moment {
  mine: SpriteCommand;
}

function sightings(id: number, moments: Moment[]): Sighting[] {
  return moments.flatMap((moment) => {
    const mine = minesIn(moment.frame).find((one) => one.id === id);
    return mine ? [{ ...moment, mine }] : [];
  });
}

/** Puts a mine on the submarine, and expects it to explode. */
function expectExplosion({ expect }: Grading, dive: Dive, which: string): Sighting[] {
  const id = dive.place("mine");
  const moments = dive.run(LATENCY + 1);
  const seen = sightings(id, moments);
  const latest = seen.at(-1);
  const what = seen.length < moments.length ? "had vanished" : `showed ${latest?.mine.animation}`;
  const saw = `${LATENCY} ticks after ${which} touched the submarine, the mine ${what}.`;
  expect(
    seen.length === moments.length && latest?.mine.animation,
    dive.finding(saw, latest ?? last(moments), latest?.mine),
  ).to.equal("EXPLODING");
  return seen;
}

export function mineAnimationChecks(grading: Grading): void {
  const { it, expect, lab } = grading;
  it(
    "a mine plays EXPLODING when the submarine runs into it",
    {
      id: "mine-explodes",
      rule: "The mine that the submarine runs into plays EXPLODING. Every other mine plays IDLE.",
      look: "MineBehavior.handleEvent",
      points: 3,
    },
    () => {
      const dive = new Dive(lab);
      const bystander = dive.place("mine", FAR_AWAY);
      const before = dive.run(15);
      const contact = expectExplosion(grading, dive, "a mine");
      for (const sighting of sightings(bystander, [...before, ...contact])) {
        const saw = `A mine far from the submarine showed ${sighting.mine.animation}. Every mine hears of every collision.`;
        expect(sighting.mine.animation, dive.finding(saw, sighting, sighting.mine)).to.equal(
          "IDLE",
        );
      }
    },
  );
}

export function mineExplosionChecks(grading: Grading): void {
  const { it, expect, lab } = grading;

  it(
    "a rammed mine explodes once, and is then hidden",
    {
      id: "mine-hides-after-exploding",
      rule: "The explosion plays once, all the way through. Then that mine is hidden, and no other.",
      look: "MineBehavior.handleEvent",
      needs: ["mine-explodes"],
      points: 3,
    },
    () => {
      const dive = new Dive(lab);
      const bystander = dive.place("mine", FAR_AWAY);
      const id = dive.place("mine");
      const moments = dive.run(HIDDEN_WITHIN);
      const seen = sightings(id, moments);
      const blast = seen.filter(({ mine }) => mine.animation === "EXPLODING");
      const pictures = blast.map(({ mine }) => pictureNumber(mine));
      expect(seen, "The mine vanished at once.").not.to.have.lengthOf(0);
      const end = last(seen);
      const stays = seen.length === HIDDEN_WITHIN;
      const reached = Math.max(0, ...pictures);
      const again = blast.find((_, at) => pictures[at] < pictures[at - 1]);

      const restarted = `The explosion went back to its first picture${again ? "" : " on every tick, and never got any further"}.`;
      const restart = again ?? (stays && reached === 0 ? end : undefined);
      expect(restart, dive.finding(restarted, restart ?? end, (restart ?? end).mine)).to.equal(
        undefined,
      );
      const cutShort = `The explosion stopped after ${count(blast.length, "tick")}, on picture ${reached + 1} of ${LAST_PICTURE + 1}.`;
      expect(reached, dive.finding(cutShort, end, end.mine)).to.be.at.least(LAST_PICTURE - 1);
      const lingers = `The explosion ended, but ${seconds(HIDDEN_WITHIN)} after the collision the mine was still visible.`;
      expect(stays, dive.finding(lingers, end, end.mine)).to.equal(false);
      const spared = sightings(bystander, moments);
      const latest = spared.at(-1);
      const both =
        "One mine exploded, and a mine far from it was hidden too. Every mine hears of every explosion's end.";
      expect(spared, dive.finding(both, latest ?? end, latest?.mine)).to.have.lengthOf(
        HIDDEN_WITHIN,
      );
    },
  );

  it(
    "every rammed mine explodes, and comes back from the pool whole",
    {
      id: "mines-explode-again",
      rule: "A mine explodes even against an invincible submarine. When it is spawned again it plays IDLE, and can explode again.",
      look: "MineBehavior.activate",
      needs: ["mine-hides-after-exploding"],
    },
    () => {
      const dive = new Dive(lab);
      expectExplosion(grading, dive, "a mine");
      dive.run(10);
      expectExplosion(grading, dive, "a second mine, hard on the first,");
      dive.run(HIDDEN_WITHIN);

      dive.cut();
      const id = dive.place("mine", FAR_AWAY);
      const moments = dive.run(15);
      const seen = sightings(id, moments);
      const wrong = seen.find(({ mine }) => mine.animation !== "IDLE");
      const what = wrong ? `it showed ${wrong.mine.animation}` : "it vanished";
      const saw = `A mine that had exploded was spawned again, far from the submarine, and ${what}.`;
      const culprit = wrong ?? seen.at(-1);
      const finding = dive.finding(saw, culprit ?? last(moments), culprit?.mine);
      expect(!wrong && seen.length === moments.length, finding).to.equal(true);
      expectExplosion(grading, dive, "a mine that had exploded once before");
    },
  );
}
