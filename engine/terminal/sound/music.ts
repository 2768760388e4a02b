import type { Player, Voice } from "./system-player";
import { encodeWav, secondsOf, type Samples } from "./wav";

/** A change of volume restarts the player, so a stream of changes is followed at this pace. */
const VOLUME_DELAY_MS = 250;
const LONGEST_FADE_SECONDS = 60;

interface Track {
  samples: Samples;
  loops: boolean;
  volume: number;
  /** Seconds played, over all rounds, when the clock was last read. */
  played: number;
  fade?: { from: number; seconds: number };
}

/** The one music track. It keeps its place while paused, and runs on unheard while muted. */
export class Music {
  private track?: Track;
  private state = { paused: false, suspended: false, muted: false };
  private runningSince?: number;
  private voice?: Voice;
  private nextRound?: NodeJS.Timeout;
  private nextVolume?: NodeJS.Timeout;

  constructor(private readonly player: Player) {}

  start(samples: Samples, { loops, volume }: { loops: boolean; volume: number }): void {
    this.change(() => {
      this.track = { samples, loops, volume, played: 0 };
      this.state.paused = false;
    });
  }

  stop(): void {
    this.change(() => (this.track = undefined));
  }

  /** The game pauses its music; the view suspends and mutes it. */
  set(flag: keyof Music["state"], value: boolean): void {
    if (this.state[flag] !== value) this.change(() => (this.state[flag] = value));
  }

  setVolume(volume: number): void {
    if (!this.track || this.track.volume === volume) return;
    this.track.volume = volume;
    this.nextVolume ??= setTimeout(() => this.change(), VOLUME_DELAY_MS);
  }

  fadeOut(seconds: number): void {
    const { track } = this;
    if (!track || track.fade) return;
    this.change(() => {
      track.fade = { from: track.played, seconds: Math.min(seconds, LONGEST_FADE_SECONDS) };
    });
  }

  /** Silences the player, makes a change, and plays on from the same place. */
  private change(apply?: () => void): void {
    if (this.track && this.runningSince !== undefined) {
      this.track.played += (Date.now() - this.runningSince) / 1000;
    }
    this.voice?.stop();
    clearTimeout(this.nextRound);
    clearTimeout(this.nextVolume);
    this.voice = this.runningSince = this.nextVolume = undefined;
    apply?.();
    if (!this.track || this.state.paused || this.state.suspended) return;
    this.runningSince = Date.now();
    if (!this.state.muted && this.track.volume > 0 && this.player.works) this.sound(this.track);
  }

  private sound(track: Track): void {
    const { samples, loops, played, fade } = track;
    const length = secondsOf(samples);
    const fadeLeft = fade ? fade.from + fade.seconds - played : Infinity;
    if (fadeLeft <= 0 || (!loops && played >= length)) return;
    const from = played % length;
    const wav = encodeWav(samples, {
      from,
      volume: track.volume * (fade ? fadeLeft / fade.seconds : 1),
      fade: fade && { seconds: fadeLeft, loops },
    });
    const endsAt = Date.now() + (length - from) * 1000;
    this.voice = this.player.play(wav, () => {
      if (!loops || fade) return;
      // A player that returns early must not be started over and over.
      const again = (): void => this.change(() => (track.played = 0));
      this.nextRound = setTimeout(again, Math.max(0, endsAt - Date.now()));
    });
  }
}
