import { count } from "../../../../engine/core/text";
import type { Finding } from "../../../runner/grading";
import type { Game } from "../robot/game";
import { followsAnother, pressesOf, type Outcome, type Press } from "../robot/press";
import { crowd, perfect, stray, wrong, type Script } from "../robot/scripts";
import { ARROWS } from "../rules";
import { distinct, type Tools } from "./tools";

const look = "onKeyDown";

export const BECAME: Record<Outcome, string> = {
  hit: 'it turned into the "hit" picture',
  miss: 'it turned into the "miss" picture',
  vanished: "it vanished without changing its picture",
  nothing: "its picture did not change",
};

/** Presses at beats that have met no zone's line yet. */
function earlyPresses(tools: Tools, script: Script, isEnough: (all: Press[]) => boolean): Press[] {
  const presses = tools.robot.survey({
    script,
    samplesOf: (game) => pressesOf(game).filter(({ isEarly }) => isEarly),
    isEnough,
    most: 24,
  });
  const game = tools.robot.game(script);
  tools.expectFound(presses[0], game, () => noChance(game));
  return presses;
}

function hasEveryDirection(presses: Press[]): boolean {
  return distinct(presses.map(({ target }) => target.direction)).length === ARROWS.length;
}

function noChance(game: Game): Finding {
  const saw =
    "The robot found no moment to press a key. It needs a beat in the orange zone that is " +
    "clearly the lowest, has a beat picture, and points steadily up, right, down or left.";
  return game.finding(saw, game.start + 180);
}

/** A beat that vanishes with a sound has been judged: how long it lingers has a check of its own. */
function endedAs(press: Press, wanted: Outcome): boolean {
  const { outcome, game, tick, beat } = press;
  if (outcome !== "vanished") return outcome === wanted;
  return game.soundsAt(tick).length > 0 || followsAnother(game, beat);
}

/** Leaves out a key that went to the wrong beat, which has checks of its own. */
export function failedTo(press: Press, wanted: Outcome): boolean {
  if (press.outcome === "nothing" && press.isOverLingerer) return false;
  return !endedAs(press, wanted) && press.bystanders.length === 0;
}

export function keyChecks(tools: Tools): void {
  const { it, expect, expectNone, robot } = tools;

  it(
    "an arrow key can turn a beat into a hit",
    {
      id: "hit-possible",
      rule: 'When an arrow key matches the lowest beat, change that beat to the "hit" picture.',
      look,
      needs: ["beats-keep-coming"],
    },
    () => {
      const presses = earlyPresses(tools, perfect, (all) => all.some((one) => endedAs(one, "hit")));
      expectNone(presses.some((one) => endedAs(one, "hit")) ? [] : presses, (press) =>
        press.finding(`, but ${BECAME[press.outcome]}.`),
      );
    },
  );

  it(
    "the key that hits is the one that matches the picture",
    {
      id: "hit-right-key",
      rule: "The key that matches the way the lowest beat points makes it a hit. Turned by 0, 90, 180 and 270 degrees, an arrow points up, right, down and left.",
      look,
      needs: ["hit-possible"],
    },
    () => {
      const presses = earlyPresses(tools, perfect, hasEveryDirection);
      expectNone(
        presses.filter((one) => one.isRight && failedTo(one, "hit")),
        (press) => press.finding(`, but ${BECAME[press.outcome]}.`),
      );
    },
  );

  it(
    "any other arrow key misses it",
    {
      id: "miss-wrong-key",
      rule: 'An arrow key that does not match the lowest beat makes it a miss, drawn with the "miss" picture.',
      look,
      needs: ["hit-right-key"],
    },
    () => {
      const presses = earlyPresses(tools, wrong, hasEveryDirection);
      const failed = presses.filter((one) => failedTo(one, "miss"));
      expectNone(presses.some((one) => endedAs(one, "miss")) ? failed : presses, (press) =>
        press.finding(`, but ${BECAME[press.outcome]}.`),
      );
    },
  );

  /** The presses of the crowd script, until one has suited a higher beat only and one both. */
  const crowded = (): Press[] =>
    robot.survey({
      script: crowd,
      samplesOf: pressesOf,
      isEnough: (all) =>
        distinct(all.filter((one) => !one.isOverLingerer).map((one) => one.isRight)).length > 1,
      most: 30,
    });

  it(
    "a key is played against the lowest beat, and no other",
    {
      id: "lowest-beat-only",
      rule: "Whichever key is pressed, only the lowest falling beat is hit or missed. The others fall on.",
      look,
      needs: ["hit-possible"],
    },
    () => {
      const presses = [...crowded(), ...pressesOf(robot.game(perfect))];
      expectNone(
        presses.filter((press) => press.bystanders.some(({ verdict }) => verdict)),
        (press) => {
          const [other] = press.bystanders.filter(({ verdict }) => verdict);
          const y = Math.round(other.yAt(press.tick));
          return press.finding(
            `. A higher beat, at y = ${y}, became a ${other.verdict?.kind}.`,
            other,
          );
        },
      );
    },
  );

  it(
    "a beat that has stopped no longer counts as the lowest",
    {
      id: "lowest-skips-stopped",
      rule: "A beat that is only lingering takes no more keys: the next key goes to the lowest beat that is still falling.",
      look,
      needs: ["lowest-beat-only"],
    },
    () => {
      // Whether a wrong key does anything at all is another check's business.
      const ignored = crowded().filter(
        (one) => one.isOverLingerer && one.isRight && one.outcome === "nothing",
      );
      expectNone(
        ignored.filter((one) => one.isEarly || wrongKeysWork()),
        (press) =>
          press.finding(
            ", just after the beat below it had stopped. Nothing happened to the falling one.",
          ),
      );
    },
  );

  function wrongKeysWork(): boolean {
    return pressesOf(robot.game(wrong)).some(({ outcome }) => outcome !== "nothing");
  }

  it(
    "other keys, and arrow keys with no beat, are harmless",
    {
      id: "stray-keys",
      rule: "A key that is not an arrow neither hits nor misses, and an arrow key with no beat on the screen does no harm.",
      look,
      needs: ["hit-possible"],
    },
    () => {
      const game = robot.whole(robot.game(stray));
      const others = pressesOf(game).filter(
        ({ key }) => !(ARROWS as readonly string[]).includes(key),
      );
      expectNone(
        others.filter(({ outcome }) => outcome !== "nothing"),
        (press) => press.finding(`, and ${BECAME[press.outcome]}.`),
      );
      const saw = `The robot pressed arrow keys with no beat on the screen. From then on, ${count(game.beats.length, "beat")} fell.`;
      expect(game.beats.length, game.finding(saw, game.tick)).to.be.above(0);
    },
  );
}
