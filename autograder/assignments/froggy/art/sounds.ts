import type { Artwork } from "../../../tools/art/artwork";
import { echoed, effect, glide, mix, run, tone } from "../../../tools/art/synth";

export function sounds(): Artwork {
  const hop = mix([
    [0, tone({ wave: "triangle", pitch: glide(220, 660, 0.09), seconds: 0.12, halfLife: 0.05 })],
    [
      0,
      tone({
        wave: "pulse",
        pitch: glide(110, 330, 0.09),
        seconds: 0.08,
        lowPass: 1400,
        volume: 0.3,
      }),
    ],
  ]);
  const splat = mix([
    [0, tone({ wave: "noise", seconds: 0.35, lowPass: glide(4000, 300, 0.25), halfLife: 0.07 })],
    [0, tone({ wave: "sine", pitch: glide(190, 45, 0.15), seconds: 0.25, halfLife: 0.06 })],
    [
      0.2,
      run("G3 F#3 F3 C#3", 0.13, (pitch) =>
        tone({
          wave: "pulse",
          pitch: glide(pitch, pitch * 0.95, 0.2),
          seconds: 0.2,
          lowPass: 1100,
          halfLife: 0.1,
          volume: 0.45,
        }),
      ),
    ],
  ]);
  const fanfare = mix([
    [
      0,
      run("G4 C5 E5 G5 E5 G5", 0.09, (pitch) =>
        tone({ wave: "pulse", pitch, seconds: 0.1, lowPass: 3000 }),
      ),
    ],
    [
      0.56,
      run("E5 G5 C6", 0.01, (pitch) =>
        tone({ wave: "square", pitch, seconds: 0.6, lowPass: 2500, halfLife: 0.16, volume: 0.55 }),
      ),
    ],
    [
      0,
      run("C3 G3 C3", 0.28, (pitch) =>
        tone({ wave: "triangle", pitch, seconds: 0.3, halfLife: 0.2 }),
      ),
    ],
  ]);
  return {
    "hop.wav": effect(hop, 0.35),
    "splat.wav": effect(splat, 0.6),
    "win.wav": effect(echoed(fanfare, 0.14, 0.25), 0.5),
  };
}
