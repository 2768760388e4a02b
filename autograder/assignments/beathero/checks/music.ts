import { audio, type Finding } from "arcade-workbench/checks";
import { ticksIn } from "../robot/limits";
import { perfect } from "../robot/scripts";
import type { Examiner } from "./examiner";
import { secondsIn } from "./findings";

/** Music may come in late and fade out early, and there may be a breath between two tracks. */
const [INTRO, OUTRO, LONGEST_SILENCE] = [ticksIn(4), ticksIn(3), ticksIn(1)];
/** A game may change its track now and then. */
const [FREE_STARTS, TICKS_PER_START] = [2, ticksIn(2)];

export function musicChecks(examiner: Examiner): void {
  const { it, expect, lab, robot } = examiner;
  it(
    "music plays for as long as the timer runs",
    {
      id: "music-plays",
      rule: "Start the music once, when Space starts the game, and let it play to the end.",
      look: "onKeyDown",
    },
    () => {
      examiner.expectGameBegun();
      for (const game of [robot.longest, robot.game(perfect)]) {
        const { isHeard, starts } = audio.musicIn(game.play.frames, lab);
        const last = Math.min(
          game.lastLive,
          Math.max(game.lastLive - OUTRO, game.underWay + INTRO + 2 * LONGEST_SILENCE),
        );
        const finding = (tick: number): (() => Finding) =>
          examiner.orForgiven("music", () => {
            const track = starts.findLast((start) => start.tick <= tick);
            return track
              ? `"${track.name}" was started on tick ${track.tick}, but it could not be heard on tick ${tick}, in mid-game.`
              : `No music had been started ${secondsIn(tick - game.start)} after Space.`;
          });
        let [lastHeard, ticksHeard] = [game.underWay + INTRO, 0];
        for (let tick = game.start; tick <= last; tick++) {
          if (isHeard[tick]) [lastHeard, ticksHeard] = [Math.max(lastHeard, tick), ticksHeard + 1];
          else expect(tick - lastHeard, finding(tick)).to.be.at.most(LONGEST_SILENCE);
        }
        if (game !== robot.longest && game.fault) continue;
        if (ticksHeard === 0) robot.whole(game);
        expect(ticksHeard, finding(last)).to.be.above(0);
        const { length } = starts.filter(({ tick }) => tick >= game.start && tick <= last);
        const stutter = `The music was started ${length} times in ${secondsIn(last - game.start)}. Each "play" takes it back to its beginning.`;
        expect(length, stutter).to.be.at.most(FREE_STARTS + (last - game.start) / TICKS_PER_START);
      }
    },
  );
}
