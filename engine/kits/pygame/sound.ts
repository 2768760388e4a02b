import { cue, forgive, mediaName, soundSeconds } from "../stage";

/**
 * Plays a sound once.
 * @param path a WAV file in the assets folder, such as "assets/hop.wav"
 */
export function playSound(path: string): void {
  const play = (): void => {
    const name = mediaName(path, "sound");
    soundSeconds(name);
    cue("sound", name);
  };
  forgive("sound", play, undefined);
}
