import { audio, stats } from "arcade-workbench/checks";
import type { Game } from "../robot/game";
import { LATENCY } from "../robot/limits";
import { perfect, wrong } from "../robot/scripts";
import type { Examiner } from "./examiner";
import { isByKey, judgedIn } from "./sightings";

/** Other sounds may come at any time, so one belongs to the side that it comes with this much more often. */
const BELONGING = 2;

interface Ending {
  tick: number;
  event: "was hit" | "met a wrong key" | "reached the floor";
  sounds: audio.Sound[];
}

export function soundChecks(examiner: Examiner): void {
  const { it, expect, robot } = examiner;
  it(
    "hits and misses have sounds of their own",
    {
      id: "verdict-sounds",
      rule: "Play one sound clip for a hit, and a different one for a miss, at the floor too. Play it once.",
      look: "onKeyDown",
    },
    () => {
      examiner.expectOwnBeats();
      const endings = [robot.game(perfect), robot.game(wrong), robot.idle].flatMap(endingsIn);
      const hits = endings.filter(({ event }) => event === "was hit");
      const misses = endings.filter(({ event }) => event !== "was hit");
      examiner.expectSeen(hits, robot.game(perfect), "a hit", "hit-possible");
      examiner.expectSeen(misses, robot.idle, "a miss", "miss-wrong-key");
      const byKeys = misses.filter(({ event }) => event === "met a wrong key");
      const share = (some: Ending[], name: string): number =>
        stats.shareOf(some, ({ sounds }) => sounds.some((one) => one.name === name));
      const belongsTo =
        (own: Ending[], other: Ending[]) =>
        ({ name }: audio.Sound) =>
          share(own, name) > BELONGING * share(other, name);
      const isHits = belongsTo(hits, byKeys.length > 0 ? byKeys : misses);
      const isOwn: Record<Ending["event"], (sound: audio.Sound) => boolean> = {
        "was hit": isHits,
        "met a wrong key": belongsTo(byKeys, hits),
        "reached the floor": (sound) => !isHits(sound),
      };
      for (const { tick, event, sounds } of endings) {
        const own = sounds.filter(isOwn[event]);
        const told = `On tick ${tick} a beat ${event}, and`;
        const heard = sounds[0]
          ? `the sound was "${sounds[0].name}", which ${event === "was hit" ? "misses" : "hits"} play too`
          : "no sound was played";
        expect(
          own,
          examiner.orForgiven("sound", () => `${told} ${heard}.`),
        ).to.have.lengthOf.above(0);
        const { name, starts } = own.find((one) => !audio.isBuzz(one)) ?? own[0];
        const buzz = `${told} "${name}" was started ${starts} times in a row. A player hears that as a buzz.`;
        expect(starts, buzz).to.be.at.most(audio.MAX_STARTS_OF_A_SOUND);
      }
    },
  );
}

/** What was heard when a beat ended, with no other beat ending just then. */
function endingsIn(game: Game): Ending[] {
  const { beats } = game;
  return judgedIn(game)
    .filter(({ beat }) =>
      beats.every(
        (other) =>
          other === beat ||
          Math.abs(other.lastFalling - beat.lastFalling) > LATENCY + 1 ||
          other.verdict?.kind === beat.verdict?.kind,
      ),
    )
    .map((one) => {
      const { tick, kind } = one.verdict;
      const missed = isByKey(one) ? "met a wrong key" : "reached the floor";
      // The picture may change on the tick after the sound.
      return {
        tick,
        event: kind === "hit" ? "was hit" : missed,
        sounds: [...game.soundsAt(tick - LATENCY), ...game.soundsAt(tick)],
      };
    });
}
