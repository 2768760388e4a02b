import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { expected } from "../../../../engine/core/marks";
import { count } from "../../../../engine/core/text";
import { isFallingPicture, type Beat } from "../robot/beat";
import { MOST_BEATS } from "../robot/beat-tracker";
import type { Game } from "../robot/game";
import { fidget, patient, PATIENT_SECONDS } from "../robot/scripts";
import { band, distinct, secondsIn, sightingsOf, type Tools } from "./tools";

const needs = ["beats-keep-coming"];
/** Well past the handout's limits, so that a game which leaves the gaps to chance is safe too. */
const [SHORTEST_MEAN_GAP, LONGEST_MEAN_GAP] = [5, 5 * TICKS_PER_SECOND];
const LONGEST_DROUGHT = 15 * TICKS_PER_SECOND;
const LOWEST_START = 200;
const BURST_TICKS = 30;

export function fallingChecks({ it, expect, expectNone, expectFound, robot }: Tools): void {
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
      expectNone(tracker.crowdedAt === undefined ? [] : [tracker.crowdedAt], (tick) => {
        const saw = `${secondsIn(tick - start)} after Space there were more than ${MOST_BEATS} arrows on the screen.`;
        return game.blame(tracker.arrows[tracker.arrows.length - 1], tick, saw);
      });
      expectFound(beats[2], game, () => {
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
      });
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
        expectNone(game.prelude.beats, (beat) =>
          game.blame(beat, beat.born + 60, "A beat was falling before Space had been pressed."),
        );
      }
      const opening = (game: Game): Beat[] =>
        game.tracker.arrows.filter(
          (one) => one.born < game.start + BURST_TICKS && (one.isReal || one.step > 0),
        );
      const usual = (prompt.beats.length * BURST_TICKS) / (prompt.lastLive - prompt.start);
      const burst = opening(waited);
      const isBurst = burst.length > opening(prompt).length + 6 + 4 * usual;
      expectNone(isBurst ? burst : [], (beat) => {
        const saw = `After ${PATIENT_SECONDS} seconds on the start screen, ${burst.length} beats came in the first half second. With no wait, it is ${opening(prompt).length}.`;
        return waited.blame(beat, waited.start + BURST_TICKS, saw);
      });
      const lowest = Math.max(LOWEST_START, ...prompt.beats.map((beat) => beat.yAt(0)));
      expectNone(
        waited.beats.filter((beat) => beat.yAt(0) > lowest + 50),
        (beat) => {
          const saw = `After ${PATIENT_SECONDS} seconds on the start screen, a beat was already at y = ${Math.round(beat.yAt(0))} when it first showed.`;
          return waited.blame(beat, beat.born + 5, saw);
        },
      );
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
        const { swerve } = beat;
        expectNone(swerve && swerve.tick <= game.lastLive ? [swerve] : [], ({ tick, x, y }) => {
          const saw = `On tick ${tick} a beat that had been at (${Math.round(beat.x)}, ${Math.round(beat.yAt(tick - 1))}) was at (${Math.round(x)}, ${Math.round(y)}).`;
          return game.blame(beat, tick, saw);
        });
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
      const strangers = sightingsOf(robot.idle).flatMap(({ beat }) =>
        beat.looks
          .filter(({ tick, image }) => tick <= beat.lastFalling && !isFallingPicture(image))
          .map((look) => ({ beat, look })),
      );
      expectNone(strangers, ({ beat, look }) => {
        const names = distinct(strangers.map((one) => `"${one.look.image}"`)).slice(0, 4);
        return robot.idle.blame(
          beat,
          look.tick + 5,
          `Falling beats were drawn with ${names.join(", ")}.`,
        );
      });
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
      const left = game.beats.filter((beat) => beat.lastSeen > game.overBy);
      expectNone(left, (beat) => {
        const tick = Math.max(game.overBy, beat.born);
        const saw = `The timer ran out on tick ${game.end}, but on tick ${tick} a beat was still being drawn, at y = ${Math.round(beat.yAt(tick))}.`;
        return game.blame(beat, tick, saw);
      });
    },
  );
}
