import type { MusicSound } from "../../core/music";
import type { Player } from "./system-player";
import { encodeWav, secondsOf, type Samples } from "./wav";

/** A change of volume restarts the player, so a stream of changes is followed at this pace. */
const VOLUME_DELAY_MS = 250;

/** Music through a system player, which can only play one file from its start to its end. */
export function musicSound(player: Player, samples: Samples): MusicSound {
  const seconds = secondsOf(samples);
  return {
    seconds,
    play({ from, loops, volume, fade }, restart) {
      let nextRound: NodeJS.Timeout | undefined;
      let nextVolume: NodeJS.Timeout | undefined;
      const endsAt = Date.now() + (seconds - from) * 1000;
      const onEnd = (): void => {
        if (!loops || fade) return;
        // A player that returns early must not be started over and over.
        nextRound = setTimeout(() => restart(0), Math.max(0, endsAt - Date.now()));
      };
      const excerpt = {
        from,
        volume: volume * (fade?.share ?? 1),
        fade: fade && { seconds: fade.seconds, loops },
      };
      const isHeard = volume > 0 && player.works;
      const voice = isHeard ? player.play(encodeWav(samples, excerpt), onEnd) : undefined;
      return {
        stop() {
          voice?.stop();
          clearTimeout(nextRound);
          clearTimeout(nextVolume);
        },
        setVolume: () => void (nextVolume ??= setTimeout(() => restart(), VOLUME_DELAY_MS)),
      };
    },
  };
}
