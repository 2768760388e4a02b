import type { CueAction } from "../../core/frame";
import { MusicTrack } from "../../core/music-track";
import { cue, currentTick, mediaName, Slip, soundSeconds } from "../stage";
import { requireChoice, requireSettings, requireWithin } from "./arguments";
import { noteChange } from "./phase";

/** What `manageBackgroundMusic` can do. */
export type MusicAction =
  "play" | "play-once" | "stop" | "pause" | "resume" | "change-volume" | "fadeout" | "is-playing";

const CUES: Record<Exclude<MusicAction, "is-playing">, CueAction> = {
  play: "music-loop",
  "play-once": "music-once",
  stop: "music-stop",
  pause: "music-pause",
  resume: "music-resume",
  "change-volume": "music-volume",
  fadeout: "music-fade",
};
const ACTIONS = [...Object.keys(CUES), "is-playing"] as MusicAction[];

const track = new MusicTrack(soundSeconds);
let volume = 1;

function knownSound(name: string): string {
  const sound = mediaName(name, "sound");
  soundSeconds(sound);
  return sound;
}

/**
 * Plays a short sound once, over the music.
 * @param name the name of a sound, such as "hit1"
 */
export function playSoundClip(name: string): void {
  noteChange("playSoundClip");
  cue("sound", knownSound(name));
}

/**
 * Controls the music. One track plays at a time: starting one ends the one before.
 * @param name the name of a track, such as "upbeat"
 * @param action "play" (over and over), "play-once", "stop", "pause", "resume", "change-volume",
 *   "fadeout", or "is-playing" to ask and change nothing
 * @param options `volume`, from 0 to 1, which lasts until it is next set;
 *   `seconds`, how long a "fadeout" takes (1 if left out)
 * @returns whether that track is playing now
 * @example manageBackgroundMusic("upbeat", "play", { volume: 0.5 });
 */
export function manageBackgroundMusic(
  name: string,
  action: MusicAction,
  options: { volume?: number; seconds?: number } = {},
): boolean {
  const sound = knownSound(name);
  requireChoice(action, ACTIONS, "manageBackgroundMusic's action");
  requireSettings(options, ["volume", "seconds"], "manageBackgroundMusic's options");
  if (action === "change-volume" && options.volume === undefined) {
    throw new Slip('"change-volume" needs a third argument, such as { volume: 0.5 }.');
  }
  if (action !== "is-playing") {
    noteChange("manageBackgroundMusic");
    volume = requireWithin(options.volume ?? volume, [0, 1], "The music's volume");
    const seconds = requireWithin(options.seconds ?? 1, [0, Infinity], "A fadeout's seconds");
    const value = action === "fadeout" ? seconds : volume;
    track.hear({ action: CUES[action], name: sound, value }, currentTick());
    cue(CUES[action], sound, value);
  }
  return track.name === sound && track.isPlaying(currentTick());
}
