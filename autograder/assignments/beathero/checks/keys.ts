import { stats, type Finding } from "arcade-workbench/checks";
import { hasOwnArrows } from "../robot/legend";
import { pressesOf, type Press } from "../robot/press";
import { crowd, perfect, wrong, type Script } from "../robot/scripts";
import { ARROWS } from "../rules";
import type { Examiner } from "./examiner";

const look = "onKeyDown";
const MAX_PRESSES = 24;
const A_CLEAR_AIM = "a lowest beat that points steadily up, right, down or left";

export function keyChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;

  /** The presses that tell, at beats that have met no zone's line yet if there are such. */
  function tellingPresses(script: Script, isWanted: (press: Press) => boolean): Press[] {
    const survey = (counts: (press: Press) => boolean): Press[] =>
      robot.survey({
        script,
        samplesOf: (game) =>
          pressesOf(game).filter((one) => one.isTelling && isWanted(one) && counts(one)),
        isEnough: (all) =>
          stats.distinct(all.map(({ target }) => target.direction)).length === ARROWS.length,
        most: MAX_PRESSES,
      });
    examiner.expectOwnBeats();
    const early = survey(({ isEarly }) => isEarly);
    const presses = early.length > 0 ? early : survey(() => true);
    return examiner.expectSeen(presses, robot.game(script), A_CLEAR_AIM, "beats-random-direction");
  }

  it(
    "an arrow key can turn a beat into a hit",
    {
      id: "hit-possible",
      rule: 'When an arrow key matches the lowest beat, change that beat to the "hit" picture.',
      look,
    },
    () => {
      examiner.expectOwnBeats();
      const presses = robot.survey({
        script: perfect,
        samplesOf: pressesOf,
        isEnough: (all) => all.some(({ outcome }) => outcome === "hit"),
        most: MAX_PRESSES,
      });
      examiner.expectSeen(presses, robot.game(perfect), A_CLEAR_AIM, "beats-random-direction");
      const outcomes = presses.map(({ outcome }) => outcome);
      if (!outcomes.includes("hit")) robot.whole(robot.game(perfect));
      expect(outcomes, () => letDown(presses[0])).to.include("hit");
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
      for (const press of tellingPresses(perfect, ({ isRight }) => isRight)) {
        expect(press.outcome, () => letDown(press)).to.equal("hit");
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
      for (const press of tellingPresses(wrong, ({ isRight }) => !isRight)) {
        expect(press.outcome, () => letDown(press)).to.equal("miss");
      }
    },
  );

  /**
   * The presses among several beats, and then the ordinary ones. In a game that never has two beats
   * at once, those are all that a player could make.
   */
  function crowdedPresses(): Press[] {
    examiner.expectOwnBeats();
    const { beats } = robot.longest;
    const hasCrowds = beats.some((beat, at) => at > 0 && beat.born < beats[at - 1].lastFalling);
    const isEnough = (all: Press[]): boolean =>
      stats.distinct(all.filter((one) => !one.isOverLingerer).map((one) => one.isRight)).length > 1;
    const crowded = hasCrowds
      ? robot.survey({ script: crowd, samplesOf: pressesOf, isEnough, most: MAX_PRESSES })
      : [];
    const presses = [...crowded, ...pressesOf(robot.game(perfect))];
    const effective = presses.filter(
      (one) => one.outcome !== "nothing" || one.bystanders.length > 0,
    );
    examiner.expectSeen(effective, robot.game(perfect), "a key stop a beat", "hit-possible");
    return presses;
  }

  it(
    "a key is played against the lowest beat, and no other",
    {
      id: "lowest-beat-only",
      rule: "Whichever key is pressed, only the lowest falling beat is hit or missed. The others fall on.",
      look,
    },
    () => {
      for (const press of crowdedPresses()) {
        const others = press.bystanders.filter(({ verdict }) => verdict);
        expect(others, () => {
          const [other] = others;
          const y = Math.round(other.yAt(press.tick));
          return press.finding(
            `. A higher beat, at y = ${y}, became a ${other.verdict?.kind}.`,
            other,
          );
        }).to.have.lengthOf(0);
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
      const presses = crowdedPresses();
      const works = (script: Script, isRight: boolean): boolean =>
        pressesOf(robot.game(script)).some(
          (one) => one.isRight === isRight && one.outcome !== "nothing",
        );
      const [rightKeysWork, wrongKeysWork] = [works(perfect, true), works(wrong, false)];
      const sequel =
        ", just after the beat below it had stopped. Nothing happened to the falling one.";
      for (const press of presses.filter(
        (one) => one.isOverLingerer && one.bystanders.length === 0,
      )) {
        // After a turn, a right key may be taken for a wrong one, and those may do nothing yet.
        const isEarlyRight = press.isRight && press.isEarly;
        if (isEarlyRight ? !rightKeysWork : !rightKeysWork || !wrongKeysWork) continue;
        expect(press.outcome, () => press.finding(sequel)).not.to.equal("nothing");
      }
    },
  );
}

/** In a game that answers keys, but whose beats the robot had to guess at, the fault may be the robot's. */
function letDown(press: Press): Finding {
  const { game, outcome, tick } = press;
  const { legend } = game;
  const hasGuessed =
    hasOwnArrows(legend) || legend.trailTicks !== undefined || legend.streams !== undefined;
  const isPuzzling = outcome === "nothing" || outcome === "vanished";
  const unsure =
    "The game answered a key with a sound, but the robot could not tell which beat it was for. It needs the lowest beat to stop or change its picture.";
  return hasGuessed && isPuzzling && game.soundsAt(tick).length > 0
    ? { ...press.letDown(), unsure }
    : press.letDown();
}
