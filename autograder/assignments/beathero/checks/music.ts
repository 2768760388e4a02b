import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { MusicTrack } from "../../../../engine/core/music-track";
import type { Grading } from "../../../runner/grading";
import type { Robot } from "../robot/robot";
import { LEAD_IN_TICKS } from "../robot/timer";
import { secondsIn } from "./findings";

/** Music may fade out before the end, and there may be a breath between two tracks. */
const OUTRO_TICKS = 3 * TICKS_PER_SECOND;
const LONGEST_SILENCE = TICKS_PER_SECOND;

export function musicChecks({ it, expect, lab }: Grading, robot: Robot): void {
  it(
    "music plays for as long as the timer runs",
    {
      id: "music-plays",
      rule: "Start the music once, when Space starts the game, and let it play to the end.",
      look: "onKeyDown",
      needs: ["timer-counts-down"],
    },
    () => {
      const game = robot.idle;
      const { sounds } = lab.codebase.setup.media;
      const track = new MusicTrack((name) => sounds[name]?.seconds ?? 0);
      let [lastHeard, volume, starts] = [game.start + LEAD_IN_TICKS, 1, 0];
      const frames = game.play.frames.slice(
        0,
        Math.max(game.lastLive - OUTRO_TICKS, lastHeard + 90),
      );
      for (const { tick, cues } of frames) {
        for (const cue of cues) {
          track.hear(cue, tick);
          if (/loop|once|volume/.test(cue.action)) volume = cue.value;
          if (/loop|once/.test(cue.action) && tick >= game.start) starts++;
        }
        if (track.isPlaying(tick) && volume > 0) lastHeard = Math.max(lastHeard, tick);
        if (tick - lastHeard <= LONGEST_SILENCE) continue;
        const saw = track.name
          ? `"${track.name}" was started, but it could not be heard on tick ${tick}, with the timer still running.`
          : `No music had been started ${secondsIn(tick - game.start)} after Space.`;
        expect(tick - lastHeard, saw).to.be.at.most(LONGEST_SILENCE);
      }
      const ticks = frames.length - game.start;
      const stutter = `The music was started ${starts} times in ${secondsIn(ticks)}. Each "play" takes it back to its beginning.`;
      expect(starts, stutter).to.be.at.most(2 + ticks / (2 * TICKS_PER_SECOND));
    },
  );
}
