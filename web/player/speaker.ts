import { obeyCue, unplayable } from "../../engine/core/cues";
import type { SoundCue } from "../../engine/core/frame";
import { Music } from "../../engine/core/music";
import type { Art } from "../stage/art";
import { musicSound } from "./music-sound";

/** Anything longer is music, which is fetched only when a game asks for it. */
const LONGEST_EFFECT_SECONDS = 5;
const MAX_VOICES = 16;
/** An effect that arrives later than this no longer belongs to what is on the screen. */
const LATEST_MS = 500;

/** Plays a game's sound cues with Web Audio. */
export class Speaker {
  private readonly music = new Music();
  private readonly buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly voices = new Set<AudioBufferSourceNode>();
  private context?: AudioContext;
  private art?: Art;
  private isMuted = false;
  /** Tells effects that were asked for before a silence from later ones. */
  private silences = 0;

  constructor(private readonly onWarning: (message: string) => void) {}

  /** Browsers allow sound only after a key or a click: call this on each. */
  unlock(): void {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    if (!this.context) {
      this.context = new AudioContext();
      this.prepare();
    }
    // Besides "suspended" there is "interrupted", which iOS reports after a call or a locked screen.
    // While that lasts it refuses, and the next key or click tries again.
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  use(art: Art): void {
    this.art = art;
    this.buffers.clear();
    this.prepare();
  }

  mute(muted: boolean): void {
    this.isMuted = muted;
    this.music.set("muted", muted);
    if (muted) this.stopEffects();
  }

  /** Holds the music while the game is not running. */
  suspend(suspended: boolean): void {
    if (this.music.set("suspended", suspended) && suspended) this.stopEffects();
  }

  play(cue: SoundCue): void {
    obeyCue(cue, {
      music: this.music,
      playOnce: (name, volume) => void this.playOnce(name, volume),
      startMusic: (tune) => {
        this.music.start(tune);
        this.prepareMusic();
      },
    });
  }

  /** Silence, as before a game starts. */
  reset(): void {
    this.music.stop();
    this.stopEffects();
  }

  close(): void {
    this.reset();
    void this.context?.close();
    this.context = undefined;
  }

  private prepare(): void {
    for (const [name, { seconds }] of Object.entries(this.art?.sounds ?? {})) {
      if (seconds <= LONGEST_EFFECT_SECONDS) void this.buffer(name);
    }
    this.prepareMusic();
  }

  private prepareMusic(): void {
    const { context } = this;
    const { name } = this.music;
    if (!context || name === undefined) return;
    void this.buffer(name).then(
      (buffer) => buffer && this.music.supply(name, musicSound(context, buffer)),
    );
  }

  private async playOnce(name: string, volume: number): Promise<void> {
    const { context, silences } = this;
    if (!context || this.isMuted) return;
    const askedAt = performance.now();
    const buffer = await this.buffer(name);
    if (!buffer || silences !== this.silences || performance.now() - askedAt > LATEST_MS) return;
    if (this.voices.size >= MAX_VOICES) {
      const [oldest] = this.voices;
      oldest.stop();
      this.voices.delete(oldest);
    }
    const voice = new AudioBufferSourceNode(context, { buffer });
    voice.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    voice.onended = () => this.voices.delete(voice);
    this.voices.add(voice);
    voice.start();
  }

  private stopEffects(): void {
    this.silences++;
    for (const voice of this.voices) voice.stop();
    this.voices.clear();
  }

  private async buffer(name: string): Promise<AudioBuffer | undefined> {
    const { context, art } = this;
    if (!context || !art) return undefined;
    if (!this.buffers.has(name)) {
      const decoding = art.readSound(name).then((bytes) => context.decodeAudioData(bytes));
      const warn = (): undefined => void this.onWarning(unplayable(name));
      this.buffers.set(name, decoding.catch(warn));
    }
    return this.buffers.get(name);
  }
}
