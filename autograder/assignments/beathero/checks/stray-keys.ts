import { count, type readouts } from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { ticksIn } from "../robot/limits";
import { pressesOf } from "../robot/press";
import { isCalledScore } from "../robot/score";
import { quote } from "../robot/screen";
import { interrupter, perfect, stray, wrong } from "../robot/scripts";
import type { Examiner } from "./examiner";
import { markNumber, secondsIn } from "./findings";

/** A timer in whole seconds may be up to one ahead or behind. */
const TIMER_TOLERANCE = 1.5;

export function strayKeyChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;

  function expectSpaceHarmless(game: Game): void {
    const pressed = game.play.inputs.find(
      (one) => one.tick > game.start && "key" in one && one.key === "space",
    )?.tick;
    if (pressed === undefined) return;
    const blame = (before: readouts.Reading, after: readouts.Reading) => () => {
      const saw = `On tick ${pressed} the robot pressed Space in mid-game. ${secondsIn(after.tick - pressed + 1)} later, ${quote(before.text)} had become ${quote(after.text)}.`;
      return game.finding(saw, after.tick, markNumber(after));
    };
    /** A restart may hide a number for so long that it is a new counter when it comes back. */
    const readingsAfter = ({ first }: readouts.Counter): readouts.Reading[] =>
      game.counters
        .filter(
          (one) =>
            one.first.label === first.label &&
            one.first.text.x === first.text.x &&
            one.first.text.y === first.text.y &&
            one.first.index === first.index,
        )
        .flatMap(({ changes }) => changes.filter(({ tick }) => tick >= pressed));

    const scores = game.counters.filter((one) => isCalledScore(one) && one.first.value === 0);
    for (const score of scores.filter(({ first }) => first.tick < pressed)) {
      const before = score.at(pressed - 1);
      // What a miss does to the score has a check of its own.
      for (const after of readingsAfter(score).filter(
        ({ tick }) =>
          !game.beats.some(({ verdict }) => verdict && Math.abs(verdict.tick - tick) <= 1),
      )) {
        expect(after.value, blame(before, after)).to.be.at.least(before.value);
      }
    }
    const { timer } = game;
    const usual = robot.longest.timer;
    const before = timer?.run.findLast(({ tick }) => tick < pressed);
    if (!timer || !usual || !before || usual.run.some(({ value }) => value > usual.run[0].value))
      return;
    const isSteady = usual.run.every(
      ({ value }, at) => at === 0 || value < usual.run[at - 1].value,
    );
    for (const after of isSteady && before !== timer.run[0] ? readingsAfter(timer.counter) : []) {
      expect(after.value, blame(before, after)).not.to.equal(
        timer.counter.at(timer.run[0].tick).value,
      );
    }
    for (const after of timer.run.filter(({ tick }) => tick >= pressed)) {
      const seconds = (after.tick - before.tick) / ticksIn(1);
      expect((before.value - after.value) / usual.rate, blame(before, after)).to.be.at.most(
        seconds + TIMER_TOLERANCE,
      );
    }
  }

  it(
    "other keys, and arrow keys with no beat, are harmless",
    {
      id: "stray-keys",
      rule: "A key that is not an arrow neither hits nor misses, Space does not start the game again in mid-game, and an arrow key with no beat on the screen does no harm.",
      look: "onKeyDown",
    },
    () => {
      examiner.expectOwnBeats();
      const effective = [perfect, wrong]
        .flatMap((script) => pressesOf(robot.game(script)))
        .filter(({ outcome }) => outcome !== "nothing");
      examiner.expectSeen(
        effective,
        robot.game(perfect),
        "an arrow key stop a beat",
        "hit-possible",
      );
      const game = robot.game(stray);
      if (!isCrashAlike(game, robot.idle)) robot.whole(game);
      const saw = `The robot pressed arrow keys with no beat on the screen. From then on, ${count(game.beats.length, "beat")} fell.`;
      expect(game.beats, game.finding(saw, game.tick)).to.have.lengthOf.above(0);
      const others = pressesOf(game).filter(({ isArrow }) => !isArrow);
      for (const press of examiner.expectSeen(others, game, "a beat to try another key on")) {
        expect(press.outcome, () => press.finding(`, and ${press.became}.`)).to.equal("nothing");
      }
      expectSpaceHarmless(robot.game(interrupter));
    },
  );
}

/** A crash that comes with no key pressed, too, is no fault of a key's. */
function isCrashAlike({ fault }: Game, other: Game): boolean {
  return fault?.problem.message === other.fault?.problem.message;
}
