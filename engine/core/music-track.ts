import { TICKS_PER_SECOND } from "./clock";
import type { SoundCue } from "./frame";

/** Works out from a game's cues whether its one music track is playing. */
export class MusicTrack {
  /** The latest track to have been started. */
  name = "";
  private endTick = 0;
  private pausedAt?: number;

  constructor(private readonly secondsOf: (name: string) => number) {}

  hear({ action, name, value }: SoundCue, tick: number): void {
    if (action === "music-loop" || action === "music-once") {
      const seconds = action === "music-loop" ? Infinity : this.secondsOf(name);
      this.name = name;
      this.endTick = tick + seconds * TICKS_PER_SECOND;
      this.pausedAt = undefined;
    } else if (action === "music-stop") {
      this.endTick = -Infinity;
    } else if (action === "music-fade") {
      this.endTick = Math.min(this.endTick, (this.pausedAt ?? tick) + value * TICKS_PER_SECOND);
    } else if (action === "music-pause") {
      this.pausedAt ??= tick;
    } else if (action === "music-resume") {
      this.endTick += tick - (this.pausedAt ?? tick);
      this.pausedAt = undefined;
    }
  }

  isPlaying(tick: number): boolean {
    return this.pausedAt === undefined && tick < this.endTick;
  }
}
