import { seededRandom } from "../../../engine/core/random";

export const SAMPLE_RATE = 22050;
/** What a sample of 1 is in a file. */
export const LOUDEST_SAMPLE = 0x7fff;

/** Measured to keep rounding at least 47 dB under the sound. Each bit less costs 6 dB. */
const EFFECT_BITS = 9;
/** About 6 ms. */
const BLOCK_SAMPLES = 128;

/** Mono samples from -1 to 1. */
export type Sound = Float64Array;

/** A fixed value, or one that follows the seconds since the tone began. */
type Curve = number | ((seconds: number) => number);

interface Tone {
  wave: "sine" | "triangle" | "square" | "pulse" | "saw" | "noise";
  seconds: number;
  /** In hertz, like the two filters. Noise has none. */
  pitch?: Curve;
  lowPass?: Curve;
  highPass?: Curve;
  volume?: Curve;
  /** Seconds of fading in and out. Without them a tone would click. */
  attack?: number;
  release?: number;
  /** The seconds in which the volume halves. */
  halfLife?: number;
}

/** A sound and the second at which it starts. */
export type Cue = readonly [start: number, sound: Sound];

export function tone(options: Tone): Sound {
  const { wave, seconds, pitch = 0, volume = 1, lowPass, highPass } = options;
  const { attack = 0.004, release = 0.02, halfLife = Infinity } = options;
  const oscillate = oscillator(wave);
  const [darken, thin] = [lowPassFilter(), lowPassFilter()];
  return new Float64Array(samplesIn(seconds)).map((_, index) => {
    const time = index / SAMPLE_RATE;
    let sample = oscillate(valueAt(pitch, time) / SAMPLE_RATE);
    if (lowPass) sample = darken(sample, valueAt(lowPass, time));
    if (highPass) sample -= thin(sample, valueAt(highPass, time));
    const fade = Math.min(1, time / attack, (seconds - time) / release);
    return sample * fade * Math.exp((-Math.LN2 * time) / halfLife) * valueAt(volume, time);
  });
}

/** Slides from one value to another at an even musical pace, then stays. */
export function glide(from: number, to: number, seconds: number): (time: number) => number {
  return (time) => from * (to / from) ** Math.min(1, time / seconds);
}

/** The pitch of a note such as `A4`, `F#3` or `Bb5`. */
export function hertz(note: string): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!parts) throw new Error(`"${note}" is not a note like A4, F#3 or Bb5.`);
  const [, letter, accidental, octave] = parts;
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  const fromA4 = "C D EF G A B".indexOf(letter) + shift - 9 + 12 * (Number(octave) - 4);
  return 440 * 2 ** (fromA4 / 12);
}

/** Adds sounds together. In a loop, what rings past the end is heard at the start. */
export function mix(cues: readonly Cue[], loopSeconds?: number): Sound {
  const ends = cues.map(([start, sound]) => samplesIn(start) + sound.length);
  const sum = new Float64Array(loopSeconds ? samplesIn(loopSeconds) : Math.max(...ends));
  for (const [start, sound] of cues) {
    const offset = samplesIn(start);
    for (let index = 0; index < sound.length; index++) {
      sum[(offset + index) % sum.length] += sound[index];
    }
  }
  return sum;
}

/** Notes one after another, `gap` seconds apart. */
export function run(notes: string, gap: number, voice: (pitch: number) => Sound): Sound {
  return mix(notes.split(" ").map((note, index) => [index * gap, voice(hertz(note))]));
}

/** The sound and three repeats, each `strength` times as loud as the one before. */
export function echoed(sound: Sound, delay: number, strength: number): Sound {
  return mix([0, 1, 2, 3].map((n) => [n * delay, sound.map((sample) => sample * strength ** n)]));
}

/** Scaled so that the loudest sample is `peak`. */
export function levelled(sound: Sound, peak: number): Sound {
  const loudest = loudestIn(sound);
  return sound.map((sample) => (sample * peak) / loudest);
}

/**
 * A sound effect, levelled to `peak` and a third smaller when gzipped. Each moment is rounded in
 * proportion to its own loudness, so a quiet tail stays as clean as the attack.
 */
export function effect(sound: Sound, peak: number): Sound {
  const rounded = levelled(sound, peak);
  for (let at = 0; at < rounded.length; at += BLOCK_SAMPLES) {
    const block = rounded.subarray(at, at + BLOCK_SAMPLES);
    const bits = 1 + Math.ceil(Math.log2(loudestIn(block) * LOUDEST_SAMPLE));
    const step = 2 ** Math.max(0, bits - EFFECT_BITS) / LOUDEST_SAMPLE;
    block.set(block.map((sample) => Math.round(sample / step) * step));
  }
  return rounded;
}

function loudestIn(sound: Sound): number {
  return sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

function valueAt(curve: Curve, time: number): number {
  return typeof curve === "number" ? curve : curve(time);
}

/** Gives the next sample, `step` of a cycle later. */
function oscillator(wave: Tone["wave"]): (step: number) => number {
  const random = seededRandom(1);
  let phase = 0;
  return (step) => {
    phase = (phase + step) % 1;
    switch (wave) {
      case "sine":
        return Math.sin(2 * Math.PI * phase);
      case "triangle":
        return 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5);
      case "saw":
        return saw(phase, step);
      case "square":
        return saw(phase, step) - saw((phase + 0.5) % 1, step);
      case "pulse":
        return saw(phase, step) - saw((phase + 0.25) % 1, step);
      case "noise":
        return 2 * random() - 1;
    }
  };
}

/** The drop is rounded off over two samples, or high notes would alias out of tune. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) ** 2;
  return ramp;
}

/** Two one-pole stages, which stay stable however fast the cutoff moves. */
function lowPassFilter(): (sample: number, cutoff: number) => number {
  let [first, second] = [0, 0];
  return (sample, cutoff) => {
    const pull = 1 - Math.exp((-2 * Math.PI * cutoff) / SAMPLE_RATE);
    first += pull * (sample - first);
    second += pull * (first - second);
    return second;
  };
}
