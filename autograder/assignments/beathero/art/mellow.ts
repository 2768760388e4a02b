import { echoed, levelled, tone, type Sound } from "../../../tools/art/synth";
import { bell, perform, remembering, wavering, type Bar } from "./band";

const BEATS_PER_MINUTE = 80;
const ECHO = 60 / BEATS_PER_MINUTE;

// The bass's root and fifth, then the harmony.
const Am7 = "A2 E2 G3 C4 E4";
const Bbmaj7 = "Bb2 F2 A3 D4 F4";
const C7 = "C2 G2 Bb3 E4 G4";
const Cmaj7 = "C2 G2 G3 B3 E4";
const Dm7 = "D2 A2 F3 A3 C4";
const Em7 = "E2 B2 G3 B3 D4";
const Fmaj7 = "F2 C3 A3 C4 E4";
const G7 = "G2 D2 F3 B3 D4";
const Gm7 = "G2 D2 Bb3 D4 F4";

const VERSE: Bar[] = [
  [Fmaj7, "E5 - - C5 A4 - C5 E5"],
  [Em7, "D5 - - B4 G4 - - ."],
  [Dm7, "C5 - - A4 F4 - A4 C5"],
  [Cmaj7, "B4 - G4 E4 - - . ."],
  [Fmaj7, "E5 - - C5 A4 - E5 A5"],
  [Em7, "G5 - - E5 D5 - B4 -"],
  [Dm7, "C5 - D5 F5 - E5 C5 A4"],
  [G7, "B4 - - - . G4 B4 D5"],
];
const BRIDGE: Bar[] = [
  [Am7, "E5 - - - - G5 A5 G5"],
  [Em7, "B5 - - G5 - - E5 -"],
  [Fmaj7, "A5 - - - - G5 E5 C5"],
  [Cmaj7, "D5 E5 - G5 - - - ."],
  [Bbmaj7, "A5 - - - F5 - D5 F5"],
  [Am7, "G5 - - - E5 - C5 E5"],
  [Gm7, "F5 - - D5 Bb4 - A4 Bb4"],
  [C7, "G4 - - - . . C5 D5"],
];

export function mellow(): Sound {
  const vibes = remembering((pitch, seconds) =>
    echoed(bell(pitch, seconds + 0.25, 0.42), ECHO, 0.18),
  );
  const flute = remembering((pitch, seconds) =>
    echoed(
      tone({
        wave: "triangle",
        pitch: wavering(pitch),
        seconds,
        attack: 0.04,
        release: 0.08,
        halfLife: 1.5,
        volume: 0.38,
      }),
      ECHO,
      0.18,
    ),
  );
  const piano = remembering((pitch, seconds) => bell(pitch, seconds + 0.3, 0.17));
  const bass = remembering((pitch, seconds) =>
    tone({
      wave: "triangle",
      pitch,
      seconds,
      attack: 0.01,
      release: 0.05,
      halfLife: 0.7,
      volume: 0.55,
    }),
  );

  const song = perform({
    beatsPerMinute: BEATS_PER_MINUTE,
    swing: 0.1,
    drumVolume: 0.55,
    sections: [
      {
        bars: VERSE,
        lead: vibes,
        accompaniment: [
          [bass, "0 - - 0 1 - - ."],
          [piano, "234 - - 234 - - - -"],
        ],
        drums: "khrhhkrh",
        fill: "khrhhkrr",
      },
      {
        bars: BRIDGE,
        lead: flute,
        accompaniment: [
          [bass, "0 - - 1 0 - 1 -"],
          [piano, "234 - 2 3 4 3 24 -"],
        ],
        drums: "khskhkso",
        fill: "khskh.r.",
      },
    ],
  });
  return levelled(song, 0.55);
}
