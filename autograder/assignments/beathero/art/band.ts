import { glide, hertz, mix, tone, type Cue, type Sound } from "../../../tools/art/synth";

export type Voice = (pitch: number, seconds: number) => Sound;

/** A chord's notes from the bass up, and the melody over it. */
export type Bar = readonly [chord: string, melody: string];

/**
 * Patterns divide a bar evenly among their steps: `-` holds a note and `.` is a rest. In an
 * accompaniment a step is one or more digits, which count the chord's notes from 0.
 */
export interface Section {
  bars: readonly Bar[];
  lead: Voice;
  accompaniment: readonly (readonly [voice: Voice, pattern: string])[];
  /** A character a step: `k` kick, `s` snare, `h` hi-hat, `o` open hi-hat, `r` rim. */
  drums: string;
  /** The drums of the last bar. */
  fill: string;
}

export interface Song {
  beatsPerMinute: number;
  /** How late every second eighth note comes, as a share of a beat. */
  swing: number;
  drumVolume: number;
  sections: readonly Section[];
}

/** The song as a seamless loop. */
export function perform({ beatsPerMinute, swing, drumVolume, sections }: Song): Sound {
  const beat = 60 / beatsPerMinute;
  const kit = drumKit(drumVolume);
  const cues: Cue[] = [];
  let barsPlayed = 0;

  const timeOf = (shareOfBar: number): number => {
    const beats = 4 * (barsPlayed + shareOfBar);
    return beat * (beats + swing * (1 - Math.abs(2 * (beats % 1) - 1)));
  };
  const play = (voice: Voice, pattern: string, notesOf: (step: string) => string[]): void => {
    const steps = pattern.split(" ");
    steps.forEach((step, index) => {
      if (step === "-" || step === ".") return;
      let next = index + 1;
      while (steps[next] === "-") next++;
      const [start, end] = [timeOf(index / steps.length), timeOf(next / steps.length)];
      for (const note of notesOf(step)) cues.push([start, voice(hertz(note), end - start)]);
    });
  };

  for (const { bars, lead, accompaniment, drums, fill } of sections) {
    bars.forEach(([chord, melody], index) => {
      const notes = chord.split(" ");
      play(lead, melody, (note) => [note]);
      for (const [voice, pattern] of accompaniment) {
        play(voice, pattern, (digits) => [...digits].map((digit) => notes[Number(digit)]));
      }
      [...(index === bars.length - 1 ? fill : drums)].forEach((drum, step, { length }) => {
        if (drum !== ".") cues.push([timeOf(step / length), kit[drum]]);
      });
      barsPlayed++;
    });
  }
  return mix(cues, timeOf(0));
}

/** A voice that works out each of its notes only once. */
export function remembering(voice: Voice): Voice {
  const known = new Map<string, Sound>();
  return (pitch, seconds) => {
    const key = `${pitch} ${seconds.toFixed(4)}`;
    const sound = known.get(key) ?? voice(pitch, seconds);
    known.set(key, sound);
    return sound;
  };
}

/** A vibrato that sets in on long notes. */
export function wavering(pitch: number): (time: number) => number {
  return (time) => pitch * (1 + 0.007 * Math.min(1, time * 3) * Math.sin(2 * Math.PI * 5.5 * time));
}

export function bell(pitch: number, seconds: number, volume: number): Sound {
  const ring = { wave: "sine", seconds, release: 0.08 } as const;
  return mix([
    [0, tone({ ...ring, pitch, halfLife: seconds / 2.5, volume })],
    [0, tone({ ...ring, pitch: 2 * pitch, halfLife: seconds / 5, volume: volume * 0.4 })],
    [0, tone({ ...ring, pitch: 4 * pitch, halfLife: 0.04, volume: volume * 0.2 })],
  ]);
}

function drumKit(volume: number): Record<string, Sound> {
  const hiss = { wave: "noise", attack: 0.001, highPass: 3500, volume: 0.17 * volume } as const;
  const thump = { wave: "sine", attack: 0.002, seconds: 0.2, volume } as const;
  const body = tone({ ...thump, pitch: glide(240, 160, 0.04), halfLife: 0.02, volume: volume / 2 });
  const rattle = { highPass: 600, lowPass: 5000, volume: 0.7 * volume };
  return {
    k: tone({ ...thump, pitch: glide(170, 50, 0.06), halfLife: 0.055 }),
    s: mix([
      [0, body],
      [0, tone({ ...hiss, ...rattle, seconds: 0.2, halfLife: 0.04 })],
    ]),
    r: tone({ ...hiss, ...rattle, lowPass: 2500, seconds: 0.09, halfLife: 0.015 }),
    h: tone({ ...hiss, seconds: 0.05, halfLife: 0.012 }),
    o: tone({ ...hiss, seconds: 0.18, halfLife: 0.05 }),
  };
}
