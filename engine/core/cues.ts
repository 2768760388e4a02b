import type { SoundCue } from "./frame";
import type { Music, Tune } from "./music";

/** What a view must be able to do to play a game's sound. Volumes are from 0 to 1. */
export interface SoundSystem {
  playOnce(name: string, volume: number): void;
  startMusic(tune: Tune): void;
  music: Music;
}

export function obeyCue({ action, name, value }: SoundCue, system: SoundSystem): void {
  const volume = Math.min(1, Math.max(0, value));
  switch (action) {
    case "sound":
      return system.playOnce(name, volume);
    case "music-loop":
    case "music-once":
      return system.startMusic({ name, loops: action === "music-loop", volume });
    case "music-stop":
      return system.music.stop();
    case "music-pause":
    case "music-resume":
      return void system.music.set("paused", action === "music-pause");
    case "music-volume":
      return system.music.setVolume(volume);
    case "music-fade":
      return system.music.fadeOut(value);
  }
}

export function unplayable(name: string): string {
  return `assets/${name}.wav cannot be played. Save it as a 16-bit WAV.`;
}
