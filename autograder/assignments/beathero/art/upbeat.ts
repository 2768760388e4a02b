import { echoed, glide, levelled, mix, tone, type Sound } from "../../../tools/art/synth";
import { bell, perform, remembering, wavering, type Bar } from "./band";

/** One beat is exactly 25 ticks. */
const BEATS_PER_MINUTE = 144;
const ECHO = 0.75 * (60 / BEATS_PER_MINUTE);

// Two octaves of bass, then the harmony.
const Am = "A1 A2 A3 C4 E4 A4";
const C = "C2 C3 G3 C4 E4 G4";
const Dm = "D2 D3 A3 D4 F4 A4";
const E = "E2 E3 G#3 B3 E4 G#4";
const Em = "E2 E3 G3 B3 E4 G4";
const F = "F1 F2 A3 C4 F4 A4";
const G = "G1 G2 G3 B3 D4 G4";

const THEME: Bar[] = [
  [Am, "A4 - C5 E5 - A5 G5 E5"],
  [F, "F5 - - E5 - C5 A4 ."],
  [C, "G4 - C5 E5 - G5 E5 C5"],
  [G, "D5 - - B4 - G4 A4 B4"],
  [Am, "A4 - C5 E5 - A5 G5 E5"],
  [F, "F5 - - A5 - G5 F5 E5"],
];
const QUESTION: Bar[] = [...THEME, [Dm, "D5 - F5 E5 - D5 C5 D5"], [E, "E5 - - - B4 - G#4 ."]];
const ANSWER: Bar[] = [...THEME, [G, "D5 - G5 F5 - E5 D5 B4"], [Am, "A4 - - - . C5 E5 G5"]];
const CHORUS: Bar[] = [
  [F, "A5 - - A5 - G5 A5 -"],
  [G, "B5 - - G5 - D5 E5 F5"],
  [Em, "G5 - - G5 - E5 G5 -"],
  [Am, "C6 - B5 A5 - E5 - ."],
  [F, "A5 - - A5 - G5 A5 C6"],
  [G, "B5 - - G5 - A5 B5 D6"],
  [C, "C6 - - G5 - E5 G5 A5"],
  [E, "B5 - - - G#5 - - ."],
];
const BREAK: Bar[] = [
  [Dm, "A5 - - F5 - - D5 -"],
  [Am, "E5 - - C5 - - A4 -"],
  [F, "C5 - - F5 - - A5 -"],
  [C, "G5 - - - E5 - - ."],
];
const BUILD: Bar[] = [
  [Dm, "F5 - - E5 - - D5 -"],
  [Am, "E5 - - D5 - - C5 -"],
  [F, "A4 - C5 - D5 - F5 -"],
  [E, "E5 - D5 - B4 - . ."],
];

export function upbeat(): Sound {
  const chip = remembering((pitch, seconds) =>
    echoed(
      tone({
        wave: "pulse",
        pitch: wavering(pitch),
        seconds,
        lowPass: 3200,
        halfLife: 0.5,
        volume: 0.36,
      }),
      ECHO,
      0.22,
    ),
  );
  const anthem = remembering((pitch, seconds) => {
    const held = { seconds, lowPass: 3000, halfLife: 0.9 };
    const octaves = mix([
      [0, tone({ ...held, wave: "saw", pitch: wavering(pitch), volume: 0.45 })],
      [0, tone({ ...held, wave: "square", pitch: pitch * 0.501, volume: 0.17 })],
    ]);
    return echoed(octaves, ECHO, 0.22);
  });
  const chime = remembering((pitch, seconds) =>
    echoed(bell(pitch, seconds + 0.2, 0.42), ECHO, 0.3),
  );
  const bass = remembering((pitch, seconds) =>
    tone({
      wave: "saw",
      pitch,
      seconds: seconds * 0.9,
      lowPass: glide(1800, 450, 0.12),
      volume: 0.55,
    }),
  );
  const pluck = remembering((pitch, seconds) =>
    tone({ wave: "square", pitch, seconds, lowPass: 2000, halfLife: 0.06, volume: 0.15 }),
  );
  const pad = remembering((pitch, seconds) =>
    tone({ wave: "saw", pitch, seconds, attack: 0.08, release: 0.1, lowPass: 1100, volume: 0.12 }),
  );

  const bounce = [bass, "0 1 0 1 0 1 0 1"] as const;
  const gallop = [bass, "0 - 1 1 0 - 1 1 0 - 1 1 0 - 1 1"] as const;
  const ripple = [pluck, "2 3 4 5 4 3 2 3 4 5 4 3 2 3 4 3"] as const;
  const chords = [pad, "234"] as const;
  const song = perform({
    beatsPerMinute: BEATS_PER_MINUTE,
    swing: 0,
    drumVolume: 0.85,
    sections: [
      {
        bars: QUESTION,
        lead: chip,
        accompaniment: [bounce, [pluck, ". 234 . 234 . 234 . 234"]],
        drums: "k.h.s.h.k.k.s.h.",
        fill: "k.h.s.h.k.k.s.ss",
      },
      {
        bars: ANSWER,
        lead: chip,
        accompaniment: [bounce, ripple],
        drums: "k.hhs.hhk.khs.o.",
        fill: "k.hhs.hhk.s.ssss",
      },
      {
        bars: CHORUS,
        lead: anthem,
        accompaniment: [gallop, ripple, chords],
        drums: "k.o.s.okk.o.s.oh",
        fill: "k.o.s.o.s..s..s.",
      },
      {
        bars: BREAK,
        lead: chime,
        accompaniment: [[bass, "0 - - 0 - - 1 -"], chords],
        drums: "k...h...r...h.h.",
        fill: "k...h...r...r.r.",
      },
      {
        bars: BUILD,
        lead: chime,
        accompaniment: [bounce, ripple, chords],
        drums: "k.h.k.h.k.h.k.hh",
        fill: "s.s.s.s.sssss...",
      },
    ],
  });
  return levelled(song, 0.65);
}
