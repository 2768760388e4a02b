import type { Artwork } from "../../../tools/art/artwork";
import {
  echoed,
  effect,
  glide,
  levelled,
  mix,
  run,
  tone,
  type Sound,
} from "../../../tools/art/synth";

export function sounds(): Artwork {
  const dive = glide(1700, 220, 0.3);
  const laser = mix([
    [
      0,
      tone({
        wave: "saw",
        pitch: (time) => dive(time) * (1 + 0.08 * Math.sin(190 * time)),
        seconds: 0.4,
        lowPass: 2800,
        halfLife: 0.1,
      }),
    ],
    [
      0,
      tone({ wave: "sine", pitch: glide(850, 110, 0.3), seconds: 0.4, halfLife: 0.1, volume: 0.6 }),
    ],
  ]);
  // Overtones that share no root sound like struck metal.
  const clang = mix(
    [196, 311, 467, 739].map((pitch) => [
      0,
      tone({ wave: "triangle", pitch, seconds: 0.4, halfLife: 0.06, volume: 0.4 }),
    ]),
  );
  const alarm = run("Bb4 E4", 0.11, (pitch) =>
    tone({ wave: "square", pitch, seconds: 0.11, lowPass: 1500, volume: 0.4 }),
  );
  const sinking = tone({
    wave: "pulse",
    pitch: glide(330, 50, 1.6),
    seconds: 1.7,
    lowPass: 900,
    attack: 0.1,
    release: 0.6,
    volume: 0.3,
  });
  const death = mix([
    [0, clang],
    [0.05, boom(0.8)],
    [0.4, boom(1.5)],
    [0.4, sinking],
    [1.1, run("A4 E4 G4 D4 E4 A3", 0.16, (pitch) => levelled(blip(pitch), 0.2))],
  ]);
  const ping = tone({ wave: "sine", pitch: 1175, seconds: 0.12, halfLife: 0.025 });
  return {
    "laser.wav": effect(echoed(laser, 0.09, 0.25), 0.45),
    "explosion.wav": effect(boom(0.9), 0.7),
    "hurt.wav": effect(
      mix([
        [0, clang],
        [0.06, alarm],
      ]),
      0.55,
    ),
    "bubble.wav": effect(run("G4 C5 G5", 0.06, blip), 0.4),
    "death.wav": effect(death, 0.7),
    "click.wav": effect(echoed(ping, 0.09, 0.25), 0.35),
  };
}

function blip(pitch: number): Sound {
  return tone({
    wave: "sine",
    pitch: glide(pitch, 2 * pitch, 0.08),
    seconds: 0.09,
    halfLife: 0.03,
  });
}

function boom(seconds: number): Sound {
  const fading = { seconds, release: seconds / 3, halfLife: seconds / 4 };
  return mix([
    [0, tone({ ...fading, wave: "noise", lowPass: glide(2600, 180, seconds * 0.7), volume: 1.8 })],
    [
      0,
      tone({
        ...fading,
        wave: "sine",
        pitch: glide(120, 38, 0.3),
        halfLife: seconds / 7,
        volume: 0.7,
      }),
    ],
  ]);
}
