export interface Tune {
  name: string;
  loops: boolean;
  volume: number;
}

/** What is to be heard from now on. Times are in seconds. */
export interface Passage extends Omit<Tune, "name"> {
  from: number;
  /** Starts at this share of the volume, and falls silent over this time. */
  fade?: { share: number; seconds: number };
}

interface MusicVoice {
  stop(): void;
  setVolume(volume: number): void;
}

/** A track's sound, as one view plays it. */
export interface MusicSound {
  seconds: number;
  /** `restart` has the voice stopped and a new one played: from that second, or from where it is. */
  play(passage: Passage, restart: (from?: number) => void): MusicVoice;
}

interface Track extends Tune {
  sound?: MusicSound;
  /** Seconds played, over all rounds, when the clock was last read. */
  played: number;
  fade?: { from: number; seconds: number };
}

/** The terminal view works out a whole fade in memory. */
const MAX_FADE_SECONDS = 60;

/** The one music track. It keeps its place while paused, and runs on unheard while muted. */
export class Music {
  private track?: Track;
  private readonly flags = { paused: false, suspended: false, muted: false };
  private runningSince?: number;
  private voice?: MusicVoice;

  get name(): string | undefined {
    return this.track?.name;
  }

  start(tune: Tune, sound?: MusicSound): void {
    this.change(() => {
      this.track = { ...tune, sound, played: 0 };
      this.flags.paused = false;
    });
  }

  /** The track's time runs from its cue. It is heard once its sound has arrived and is allowed. */
  supply(name: string, sound: MusicSound): void {
    const { track } = this;
    if (track?.name === name && !track.sound) this.change(() => (track.sound = sound));
  }

  stop(): void {
    this.change(() => (this.track = undefined));
  }

  /** The game pauses its music; the view suspends and mutes it. Says whether that was news. */
  set(flag: keyof Music["flags"], value: boolean): boolean {
    if (this.flags[flag] === value) return false;
    this.change(() => (this.flags[flag] = value));
    return true;
  }

  setVolume(volume: number): void {
    if (!this.track || this.track.volume === volume) return;
    this.track.volume = volume;
    this.voice?.setVolume(volume);
  }

  fadeOut(seconds: number): void {
    const { track } = this;
    if (!track || track.fade) return;
    this.change(() => {
      track.fade = { from: track.played, seconds: Math.min(seconds, MAX_FADE_SECONDS) };
    });
  }

  /** Falls silent, makes a change, and plays on from the same place. */
  private change(apply: () => unknown): void {
    const now = performance.now() / 1000;
    if (this.track) this.track.played += now - (this.runningSince ?? now);
    this.voice?.stop();
    this.voice = this.runningSince = undefined;
    apply();
    const { track, flags } = this;
    if (!track || flags.paused || flags.suspended) return;
    this.runningSince = now;
    if (track.sound && !flags.muted) this.sound(track, track.sound);
  }

  private sound(track: Track, sound: MusicSound): void {
    const { loops, volume, played, fade } = track;
    const fadeLeft = fade ? fade.from + fade.seconds - played : Infinity;
    if (fadeLeft <= 0 || (!loops && played >= sound.seconds)) return;
    const passage = {
      from: played % sound.seconds || 0,
      loops,
      volume,
      fade: fade && { share: fadeLeft / fade.seconds, seconds: fadeLeft },
    };
    this.voice = sound.play(passage, (from) =>
      this.change(() => (track.played = from ?? track.played)),
    );
  }
}
