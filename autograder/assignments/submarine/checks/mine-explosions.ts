import { count, type Grading, type SpriteCommand } from "arcade-workbench/checks";
import { Dive, HEAD_ON, IMMORTAL, last, LATENCY, type Moment } from "./dive";
import { byLayout, isOriginal } from "./layout";
import { minesIn, pictureNumber } from "./sights";
import { seconds } from "./words";

const LEEWAY = {
  // An explosion takes 30 ticks. A timer that hides the mine may take a second.
  ours: { explodesWithin: LATENCY + 1, hiddenWithin: 70 },
  // An explosion is one picture for 3 ticks, so a timer may well keep it there for longer.
  original: { explodesWithin: 3 * LATENCY, hiddenWithin: 130 },
};
const LAST_PICTURE = 5;
const MIN_TICKS_OF_ONE_PICTURE = 2;
const FAR_AWAY = { x: 820, y: 750 };

interface Sighting extends Moment {
  mine: SpriteCommand;
}

export function sightings(id: number, moments: Moment[]): Sighting[] {
  return moments.flatMap((moment) => {
    const mine = minesIn(moment.frame).find((one) => one.id === id);
    return mine ? [{ ...moment, mine }] : [];
  });
}

export function isExploding({ mine }: Sighting): boolean {
  return mine.animation === "EXPLODING";
}

/** Expects the mine that has just been put on the submarine to explode. */
function expectExplosion(grading: Grading, dive: Dive, id: number, which: string): Moment[] {
  const { explodesWithin } = byLayout(grading.lab, LEEWAY);
  const moments = dive.runUntil((now) => sightings(id, [now]).some(isExploding), explodesWithin);
  const seen = sightings(id, moments);
  const latest = seen.at(-1);
  const saw =
    seen.length < moments.length
      ? `When ${which} touched the submarine, it vanished without having shown EXPLODING.`
      : `${explodesWithin} ticks after ${which} touched the submarine, the mine showed ${latest?.mine.animation || "no animation"}.`;
  const finding = dive.finding(saw, latest ?? last(moments), latest?.mine);
  grading.expect(seen.some(isExploding), finding).to.equal(true);
  return moments;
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
      const dive = new Dive(lab, IMMORTAL);
      const bystander = dive.place("mine", FAR_AWAY);
      const before = dive.run(15);
      const contact = expectExplosion(grading, dive, dive.place("mine"), "a mine");
      for (const sighting of sightings(bystander, [...before, ...contact])) {
        const { mine, tick } = sighting;
        const why = tick > last(before).tick ? " Every mine hears of every collision." : "";
        const saw = `A mine far from the submarine showed ${mine.animation || "no animation"}.${why}`;
        expect(mine.animation, dive.finding(saw, sighting, mine)).to.equal("IDLE");
      }
    },
  );
}

export function mineExplosionChecks(grading: Grading): void {
  const { it, expect, lab } = grading;
  const { hiddenWithin } = byLayout(lab, LEEWAY);

  function expectEveryPictureOnce(dive: Dive, blast: Sighting[], stays: boolean): void {
    const pictures = blast.map(({ mine }) => pictureNumber(mine));
    const [end, reached] = [last(blast), Math.max(...pictures)];
    const again = blast.find((_, at) => pictures[at] < pictures[at - 1]);
    const restart = again ?? (stays && reached === 0 ? end : undefined);
    const restarted = again
      ? "The explosion went back to its first picture."
      : `The explosion never got past its first picture in ${blast.length} ticks. Something keeps starting it again.`;
    expect(restart, dive.finding(restarted, restart ?? end, (restart ?? end).mine)).to.equal(
      undefined,
    );
    const cutShort = `The explosion stopped after ${count(blast.length, "tick")}, on picture ${reached + 1} of ${LAST_PICTURE + 1}.`;
    expect(reached, dive.finding(cutShort, end, end.mine)).to.be.at.least(LAST_PICTURE - 1);
  }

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
      const dive = new Dive(lab, IMMORTAL);
      const bystander = dive.place("mine", FAR_AWAY);
      const id = dive.place("mine");
      const moments = dive.run(hiddenWithin / 2);
      // It stays on the submarine, or an explosion that each touch restarts would end by drifting off.
      if (sightings(id, [last(moments)]).length > 0) dive.move(id, HEAD_ON);
      moments.push(...dive.run(hiddenWithin / 2));
      const seen = sightings(id, moments);
      const blast = seen.filter(isExploding);
      expect(blast, "The mine never showed EXPLODING.").not.to.have.lengthOf(0);
      const end = last(seen);
      const stays = end.tick === last(moments).tick;
      if (isOriginal(lab)) {
        const saw = `The explosion was cut short after ${count(blast.length, "tick")}.`;
        expect(blast.length, dive.finding(saw, end, end.mine)).to.be.at.least(
          MIN_TICKS_OF_ONE_PICTURE,
        );
      } else expectEveryPictureOnce(dive, blast, stays);
      const lingers = `${seconds(hiddenWithin)} after the collision the mine was still visible, and showed ${end.mine.animation}.`;
      expect(stays, dive.finding(lingers, end, end.mine)).to.equal(false);
      const spared = sightings(bystander, moments);
      const latest = spared.at(-1);
      const both =
        "One mine exploded, and a mine far from it was hidden too. Every mine hears of every explosion's end.";
      expect(spared, dive.finding(both, latest ?? end, latest?.mine)).to.have.lengthOf(
        hiddenWithin,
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
      const dive = new Dive(lab, IMMORTAL);
      const first = dive.place("mine");
      expectExplosion(grading, dive, first, "a mine");
      dive.run(10);
      const second = dive.place("mine");
      expectExplosion(grading, dive, second, "a second mine, hard on the first,");
      dive.run(hiddenWithin);
      // Whether they hide themselves is for the check above.
      for (const id of [first, second]) dive.putAway(id);
      dive.run(LATENCY);

      dive.cut();
      const id = dive.place("mine", FAR_AWAY, first);
      const moments = dive.run(15);
      const seen = sightings(id, moments);
      const wrong = seen.find(({ mine }) => mine.animation !== "IDLE");
      const what = wrong ? `it showed ${wrong.mine.animation}` : "it vanished";
      const saw = `A mine that had exploded was spawned again, far from the submarine, and ${what}.`;
      const culprit = wrong ?? seen.at(-1);
      const finding = dive.finding(saw, culprit ?? last(moments), culprit?.mine);
      expect(!wrong && seen.length === moments.length, finding).to.equal(true);
      dive.move(id, HEAD_ON);
      expectExplosion(grading, dive, id, "a mine that had exploded once before");
    },
  );
}
