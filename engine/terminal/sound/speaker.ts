import { obeyCue, unplayable } from "../../core/cues";
import type { SoundCue } from "../../core/frame";
import type { Assets } from "../../core/media";
import { Music } from "../../core/music";
import { musicSound } from "./music-sound";
import { SystemPlayer, type Player, type Voice } from "./system-player";
import { decodeWav, encodeWav, type Samples } from "./wav";

export interface SpeakerOptions {
  assets: Assets;
  muted: boolean;
  /** Told once about each sound that cannot be played. */
  onWarning?: (message: string) => void;
  player?: Player;
}

/** Each sound is a process, so a game that plays one on every tick is held back. */
const MAX_VOICES = 8;
const SAME_SOUND_GAP_MS = 50;

/** Plays a game's sound cues. */
export class Speaker {
  private readonly player: Player;
  private readonly music = new Music();
  private readonly sounds = new Map<string, Samples | undefined>();
  private readonly lastPlayed = new Map<string, number>();
  private readonly voices = new Set<Voice>();
  private isMuted = false;

  constructor(private readonly options: SpeakerOptions) {
    this.player = options.player ?? new SystemPlayer();
    this.muted = options.muted;
  }

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    this.isMuted = muted;
    this.music.set("muted", muted);
    if (muted) this.stopSounds();
  }

  /** Holds the music while the game is not running. */
  suspend(suspended: boolean): void {
    this.music.set("suspended", suspended);
  }

  play(cue: SoundCue): void {
    obeyCue(cue, {
      music: this.music,
      playOnce: (name, volume) => this.playOnce(name, volume),
      startMusic: (tune) => {
        const samples = this.samples(tune.name);
        if (samples) this.music.start(tune, musicSound(this.player, samples));
        else this.music.stop();
      },
    });
  }

  /** Silence, as before a game starts. */
  reset(): void {
    this.music.stop();
    this.stopSounds();
    this.sounds.clear();
  }

  close(): void {
    this.reset();
    this.player.close();
  }

  private playOnce(name: string, volume: number): void {
    if (this.muted || !this.player.works) return;
    const samples = this.samples(name);
    if (!samples || Date.now() - (this.lastPlayed.get(name) ?? 0) < SAME_SOUND_GAP_MS) return;
    this.lastPlayed.set(name, Date.now());
    if (this.voices.size >= MAX_VOICES) {
      const [oldest] = this.voices;
      oldest.stop();
      this.voices.delete(oldest);
    }
    const voice = this.player.play(encodeWav(samples, { volume }), () => this.voices.delete(voice));
    this.voices.add(voice);
  }

  private stopSounds(): void {
    for (const voice of this.voices) voice.stop();
    this.voices.clear();
  }

  private samples(name: string): Samples | undefined {
    if (!this.sounds.has(name)) {
      const bytes = this.options.assets[`${name}.wav`] as Uint8Array | undefined;
      this.sounds.set(name, bytes && decodeWav(bytes));
      if (!this.sounds.get(name)) this.options.onWarning?.(unplayable(name));
    }
    return this.sounds.get(name);
  }
}
