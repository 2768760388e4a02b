import type { CueAction } from "../../core/frame";
import { MusicTrack } from "../../core/music-track";
import { cue, currentTick, forgive, mediaName, StudentMistake, soundSeconds } from "../stage";
import { requireChoice, requireSettings, requireWithin, settingNames } from "./arguments";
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

const FADE_SECONDS = 1;

type MusicOptions = { volume?: number; seconds?: number };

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
  forgive("sound", () => cue("sound", knownSound(name)), undefined);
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
  options: MusicOptions = {},
): boolean {
  if (action !== "is-playing") noteChange("manageBackgroundMusic");
  return forgive("music", () => steerMusic(knownSound(name), action, options), false);
}

function steerMusic(sound: string, action: MusicAction, options: MusicOptions): boolean {
  requireChoice(action, ACTIONS, "manageBackgroundMusic's action");
  const seconds = forgive("music", () => takeOptions(action, options), FADE_SECONDS);
  if (action !== "is-playing") {
    const value = action === "fadeout" ? seconds : volume;
    track.hear({ action: CUES[action], name: sound, value }, currentTick());
    cue(CUES[action], sound, value);
  }
  return track.name === sound && track.isPlaying(currentTick());
}

/** Sets the volume, and returns the seconds of a fade. */
function takeOptions(action: MusicAction, options: MusicOptions): number {
  requireSettings(options, settingNames("volume", "seconds"), "manageBackgroundMusic's options");
  if (action === "is-playing") return FADE_SECONDS;
  if (action === "change-volume" && options.volume === undefined) {
    throw new StudentMistake('"change-volume" needs a third argument, such as { volume: 0.5 }.');
  }
  volume = requireWithin(options.volume ?? volume, 0, 1, "The music's volume");
  return requireWithin(options.seconds ?? FADE_SECONDS, 0, Infinity, "A fadeout's seconds");
}
