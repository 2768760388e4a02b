import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { isFallingPicture, type Beat } from "../robot/beat";
import { MOST_BEATS } from "../robot/beat-tracker";
import type { Game } from "../robot/game";
import type { Robot } from "../robot/robot";
import { fidget, patient, PATIENT_SECONDS } from "../robot/scripts";
import { SUPER_BEAT, SUPER_BEATS } from "../rules";
import { band, secondsIn } from "./findings";
import { distinct, sightingsOf } from "./sightings";

const needs = ["beats-keep-coming"];
/** Well past the handout's limits, so that a game which leaves the gaps to chance is safe too. */
const [SHORTEST_MEAN_GAP, LONGEST_MEAN_GAP] = [5, 5 * TICKS_PER_SECOND];
const LONGEST_DROUGHT = 15 * TICKS_PER_SECOND;
const FEWEST_BEATS = 3;
const LOWEST_START = 200;
const BURST_TICKS = 30;

export function fallingChecks({ it, expect }: Grading, robot: Robot): void {
  it(
    "new beats keep falling all through the game",
    {
      id: "beats-keep-coming",
      rule: "Make a new beat every 0.2 to 2 seconds. Draw every beat, and move every beat down.",
      look: "update",
    },
    () => {
      const game = robot.idle;
      const { beats, tracker, start, lastLive } = game;
      expect(tracker.crowdedAt, () => {
        const tick = tracker.crowdedAt ?? start;
        const saw = `${secondsIn(tick - start)} after Space there were more than ${MOST_BEATS} arrows on the screen.`;
        return game.blame(tracker.arrows[tracker.arrows.length - 1], tick, saw);
      }).to.equal(undefined);
      if (beats.length < FEWEST_BEATS) robot.whole(game);
      expect(beats.length, () => {
        const standing = tracker.arrows.filter((one) => isFallingPicture(one.looks[0].image));
        const still = standing.filter(({ isReal }) => !isReal);
        const saw =
          `In the ${secondsIn(game.tick - start)} after Space, the robot saw ${count(beats.length, "beat")} fall.` +
          (still.length > 0
            ? ` ${count(still.length, "more arrow")} showed, but did not fall.`
            : "") +
          (standing.length === 0 ? " It knows a beat by its picture, such as arrow-orange." : "");
        const tick = start + 3 * TICKS_PER_SECOND;
        return standing[0]
          ? game.blame(still[0] ?? standing[0], tick, saw)
          : game.finding(saw, tick);
      }).to.be.at.least(FEWEST_BEATS);
      const special = `Every beat was drawn with "${SUPER_BEAT}", which is only for an A+ option. The robot needs ordinary ones, such as arrow-orange.`;
      expect(
        beats.every(({ isSuper }) => isSuper),
        game.blame(beats[0], beats[0].born + 30, special),
      ).to.equal(false);
      const last = beats[beats.length - 1];
      const meanGap = (last.born - beats[0].born) / (beats.length - 1);
      const pace = `A new beat came every ${secondsIn(meanGap)}, on average.`;
      expect(meanGap, game.blame(beats[2], beats[2].born + 60, pace)).to.be.within(
        SHORTEST_MEAN_GAP,
        LONGEST_MEAN_GAP,
      );
      const drought = `After the beat on tick ${last.born}, no new one came in the remaining ${secondsIn(lastLive - last.born)}.`;
      expect(lastLive - last.born, game.blame(last, last.born + 150, drought)).to.be.at.most(
        LONGEST_DROUGHT,
      );
    },
  );

  it(
    "beats wait for Space",
    {
      id: "beats-wait",
      rule: "Beats begin when Space is pressed. Time on the start screen makes no difference to them.",
      look: "update",
      needs,
    },
    () => {
      const [prompt, waited] = [robot.idle, robot.game(patient)];
      for (const game of [waited, robot.game(fidget)]) {
        const { beats } = game.prelude;
        const saw = "A beat was falling before Space had been pressed.";
        expect(beats.length, () => game.blame(beats[0], beats[0].born + 60, saw)).to.equal(0);
      }
      const opening = (game: Game): Beat[] =>
        game.tracker.arrows.filter(
          (one) => one.born < game.start + BURST_TICKS && (one.isReal || one.step > 0),
        );
      const usual = (prompt.beats.length * BURST_TICKS) / (prompt.lastLive - prompt.start);
      const burst = opening(waited);
      const wait = `After ${PATIENT_SECONDS} seconds on the start screen`;
      expect(burst.length, () => {
        const saw = `${wait}, ${burst.length} beats came in the first half second. With no wait, it is ${opening(prompt).length}.`;
        return waited.blame(burst[0], waited.start + BURST_TICKS, saw);
      }).to.be.at.most(opening(prompt).length + 6 + 4 * usual);
      const lowest = Math.max(LOWEST_START, ...prompt.beats.map((beat) => beat.yAt(0)));
      for (const beat of waited.beats) {
        const saw = `${wait}, a beat was already at y = ${Math.round(beat.yAt(0))} when it first showed.`;
        expect(beat.yAt(0), waited.blame(beat, beat.born + 5, saw)).to.be.at.most(lowest + 50);
      }
    },
  );

  it(
    "beats start at the top and fall straight down",
    {
      id: "beats-fall-straight",
      rule: "A beat starts with its centre at y = 160 or higher up, and moves only down.",
      look: "update",
      needs,
    },
    () => {
      for (const { game, beat } of sightingsOf(robot.idle)) {
        const low = `On tick ${beat.born} a beat first showed at y = ${Math.round(beat.yAt(0))}.`;
        expect(beat.yAt(0), game.blame(beat, beat.born, low, expected(band(0, 200)))).to.be.at.most(
          LOWEST_START,
        );
        if (!beat.swerve) continue;
        const { tick, x, y } = beat.swerve;
        const saw = `On tick ${tick} a beat that had been at (${Math.round(beat.x)}, ${Math.round(beat.yAt(tick - 1))}) was at (${Math.round(x)}, ${Math.round(y)}).`;
        expect(tick, game.blame(beat, tick, saw)).to.be.above(game.lastLive);
      }
    },
  );

  it(
    "beats use only the beat pictures",
    {
      id: "beats-pictures",
      rule: "Beats use arrow-orange, arrow-pink, arrow-blue, hit and miss, and no other picture. A direction comes from turning one.",
      look: "generateBeat",
      needs,
    },
    () => {
      const game = robot.idle;
      const strangers = sightingsOf(game).flatMap(({ beat }) =>
        beat.looks
          .filter(({ tick, image }) => tick <= beat.lastFalling && !isFallingPicture(image))
          .map((look) => ({ beat, look })),
      );
      expect(strangers.length, () => {
        const [{ beat, look }] = strangers;
        const names = distinct(strangers.map((one) => `"${one.look.image}"`)).slice(0, 4);
        return game.blame(
          beat,
          look.tick + 5,
          `Falling beats were drawn with ${names.join(", ")}.`,
        );
      }).to.equal(0);
      // A few too many are a slip in the A+ option, which must not cost the A.
      const supers = game.beats.filter(({ isSuper }) => isSuper);
      expect(supers.length, () => {
        const saw = `${supers.length} of ${game.beats.length} beats were drawn with "${SUPER_BEAT}". That picture is only for the ${SUPER_BEATS} Super-Beats of an A+ option.`;
        return game.blame(supers[SUPER_BEATS], supers[SUPER_BEATS].born + 30, saw);
      }).to.be.at.most(Math.max(SUPER_BEATS, game.beats.length / 2));
    },
  );

  it(
    "the beats are gone when the time is up",
    {
      id: "beats-gone-at-end",
      rule: "Once the timer has reached 0, no beat is on the screen.",
      look: "draw",
      needs: [...needs, "timer-ends-game"],
    },
    () => {
      const game = robot.idle;
      const { overBy, end } = game;
      for (const beat of game.beats) {
        const tick = Math.max(overBy, beat.born);
        const saw = `The timer ran out on tick ${end}, but on tick ${tick} a beat was still being drawn, at y = ${Math.round(beat.yAt(tick))}.`;
        expect(beat.lastSeen, game.blame(beat, tick, saw)).to.be.at.most(overBy);
      }
    },
  );
}
