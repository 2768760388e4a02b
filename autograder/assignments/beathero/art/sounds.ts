import type { Artwork } from "../../../tools/art/artwork";
import { echoed, effect, glide, mix, run, tone, type Sound } from "../../../tools/art/synth";
import { bell, wavering } from "./band";

// The notes belong to A minor and C major, so they sit well on both tunes.
export function sounds(): Artwork {
  const ping = (pitch: number): Sound => bell(pitch, 0.18, 1);
  const horn = (seconds: number) => (pitch: number) =>
    tone({
      wave: "pulse",
      pitch: wavering(pitch),
      seconds,
      lowPass: 2600,
      halfLife: seconds / 2.5,
    });

  const buzz = mix(
    [155, 165].map((pitch) => [
      0,
      tone({
        wave: "saw",
        pitch: glide(pitch, pitch * 0.65, 0.2),
        seconds: 0.22,
        lowPass: 1600,
        halfLife: 0.12,
      }),
    ]),
  );
  const thud = mix([
    [
      0,
      tone({
        wave: "square",
        pitch: glide(260, 60, 0.2),
        seconds: 0.25,
        lowPass: 900,
        halfLife: 0.08,
      }),
    ],
    [0, tone({ wave: "noise", seconds: 0.12, lowPass: 1500, halfLife: 0.03 })],
  ]);
  const sweep = mix([
    [0, run("A4 C5 E5 G5 A5 C6 E6 A6", 0.04, ping)],
    [
      0,
      tone({
        wave: "noise",
        seconds: 0.6,
        attack: 0.2,
        release: 0.4,
        lowPass: glide(400, 6000, 0.4),
        volume: 0.6,
      }),
    ],
    [0, tone({ wave: "sine", pitch: glide(160, 55, 0.15), seconds: 0.4, halfLife: 0.1 })],
  ]);
  const win = mix([
    [0, run("C5 E5 G5 A5 G5 A5 B5", 0.11, horn(0.13))],
    [0, run("C3 F3 G3", 0.26, horn(0.26))],
    [0.8, run("C3 E5 G5 C6", 0.015, horn(1))],
  ]);
  const lose = mix([
    [0, run("E5 D5 C5 B4", 0.22, horn(0.24))],
    [0, run("F3 E3", 0.44, horn(0.44))],
    [0.9, run("A2 C4 A4", 0.02, horn(1))],
  ]);
  return {
    "hit1.wav": effect(run("A5 E6", 0.045, ping), 0.45),
    "hit2.wav": effect(run("C6 E6 A6", 0.035, ping), 0.45),
    "miss1.wav": effect(buzz, 0.5),
    "miss2.wav": effect(thud, 0.5),
    "super.wav": effect(echoed(sweep, 0.12, 0.3), 0.6),
    "win.wav": effect(echoed(win, 0.11, 0.2), 0.6),
    "lose.wav": effect(lose, 0.55),
  };
}
