import type { Tune } from "../../engine/core/cues";

interface Sound {
  context: AudioContext;
  buffer: AudioBuffer;
}

interface Track extends Tune {
  sound?: Sound;
  /** Seconds played, over all rounds, when the clock was last read. */
  played: number;
  fade?: { from: number; seconds: number };
}

/** The one music track. It keeps its place while paused, and runs on unheard while muted. */
export class Music {
  private track?: Track;
  private readonly flags = { paused: false, suspended: false, muted: false };
  private runningSince?: number;
  private voice?: { source: AudioBufferSourceNode; volume: GainNode };

  get name(): string | undefined {
    return this.track?.name;
  }

  start(tune: Tune): void {
    this.change(() => {
      this.track = { ...tune, played: 0 };
      this.flags.paused = false;
    });
  }

  /** The track's time runs from its cue. It is heard once its sound has arrived and is allowed. */
  supply(name: string, sound: Sound): void {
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
    if (this.track) this.track.volume = volume;
    if (this.voice) this.voice.volume.gain.value = volume;
  }

  fadeOut(seconds: number): void {
    const { track } = this;
    if (track && !track.fade) this.change(() => (track.fade = { from: track.played, seconds }));
  }

  /** Falls silent, makes a change, and plays on from the same place. */
  private change(apply: () => unknown): void {
    const now = performance.now() / 1000;
    if (this.track) this.track.played += now - (this.runningSince ?? now);
    this.voice?.source.stop();
    this.voice = this.runningSince = undefined;
    apply();
    const { track, flags } = this;
    if (!track || flags.paused || flags.suspended) return;
    this.runningSince = now;
    if (track.sound && !flags.muted) this.sound(track, track.sound);
  }

  private sound({ loops, played, fade, ...track }: Track, { context, buffer }: Sound): void {
    const fadeLeft = fade ? fade.from + fade.seconds - played : Infinity;
    if (fadeLeft <= 0 || (!loops && played >= buffer.duration)) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: loops });
    const volume = new GainNode(context, { gain: track.volume });
    const fader = new GainNode(context);
    source.connect(volume).connect(fader).connect(context.destination);
    source.start(0, played % buffer.duration || 0);
    if (fade) {
      fader.gain.setValueAtTime(fadeLeft / fade.seconds, context.currentTime);
      fader.gain.linearRampToValueAtTime(0, context.currentTime + fadeLeft);
      source.stop(context.currentTime + fadeLeft);
    }
    this.voice = { source, volume };
  }
}
