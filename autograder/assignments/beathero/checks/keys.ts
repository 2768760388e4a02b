import { count } from "../../../../engine/core/text";
import type { Grading } from "../../../runner/grading";
import { pressesOf, type Press } from "../robot/press";
import type { Robot } from "../robot/robot";
import { crowd, perfect, stray, wrong, type Script } from "../robot/scripts";
import { ARROWS } from "../rules";
import { distinct } from "./sightings";

const look = "onKeyDown";

export function keyChecks({ it, expect }: Grading, robot: Robot): void {
  /** Presses at beats that have met no zone's line yet. */
  function earlyPresses(script: Script, isEnough: (all: Press[]) => boolean): Press[] {
    const presses = robot.survey({
      script,
      samplesOf: (game) => pressesOf(game).filter(({ isEarly }) => isEarly),
      isEnough,
      most: 24,
    });
    const game = robot.game(script);
    const saw =
      "The robot found no moment to press a key. It needs a beat in the orange zone that is " +
      "clearly the lowest, has a beat picture, and points steadily up, right, down or left.";
    expect(presses.length, game.finding(saw, game.start + 180)).to.be.above(0);
    return presses;
  }

  it(
    "an arrow key can turn a beat into a hit",
    {
      id: "hit-possible",
      rule: 'When an arrow key matches the lowest beat, change that beat to the "hit" picture.',
      look,
      needs: ["beats-keep-coming"],
    },
    () => {
      const hasHit = (all: Press[]): boolean => all.some((one) => one.endedAs("hit"));
      const presses = earlyPresses(perfect, hasHit);
      expect(hasHit(presses), presses[0].letDown()).to.equal(true);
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
      for (const press of earlyPresses(perfect, hasEveryDirection)) {
        if (press.isRight) expect(press.failedTo("hit"), press.letDown()).to.equal(false);
      }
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
      const presses = earlyPresses(wrong, hasEveryDirection);
      expect(
        presses.some((one) => one.endedAs("miss")),
        presses[0].letDown(),
      ).to.equal(true);
      for (const press of presses) expect(press.failedTo("miss"), press.letDown()).to.equal(false);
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
      for (const press of [...crowded(), ...pressesOf(robot.game(perfect))]) {
        const others = press.bystanders.filter(({ verdict }) => verdict);
        expect(others.length, () => {
          const [other] = others;
          const y = Math.round(other.yAt(press.tick));
          return press.finding(
            `. A higher beat, at y = ${y}, became a ${other.verdict?.kind}.`,
            other,
          );
        }).to.equal(0);
      }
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
      const sequel =
        ", just after the beat below it had stopped. Nothing happened to the falling one.";
      for (const press of crowded().filter((one) => one.isOverLingerer && one.isRight)) {
        // After a turn, a right key may be taken for a wrong one, and those may do nothing yet.
        const isIgnored = press.outcome === "nothing" && (press.isEarly || wrongKeysWork());
        expect(isIgnored, press.finding(sequel)).to.equal(false);
      }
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
      for (const press of pressesOf(game).filter(({ isArrow }) => !isArrow)) {
        expect(press.outcome, press.finding(`, and ${press.became}.`)).to.equal("nothing");
      }
      const saw = `The robot pressed arrow keys with no beat on the screen. From then on, ${count(game.beats.length, "beat")} fell.`;
      expect(game.beats.length, game.finding(saw, game.tick)).to.be.above(0);
    },
  );
}

function hasEveryDirection(presses: Press[]): boolean {
  return distinct(presses.map(({ target }) => target.direction)).length === ARROWS.length;
}
