import { encode } from "fast-png";
import type { RectCommand, ShaderCommand, SpriteCommand, TextCommand } from "../../core/frame";
import { encodeWav } from "../sound/wav";

const LETTER_COLORS: Record<string, number[]> = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  w: [255, 255, 255, 255],
  ".": [0, 0, 0, 0],
};

/** A PNG file from rows of the letters r, g, b and w, with "." for nothing. */
export function png(...rows: string[]): Uint8Array {
  const data = Uint8Array.from([...rows.join("")].flatMap((letter) => LETTER_COLORS[letter]));
  return encode({ width: rows[0].length, height: rows.length, data });
}

export function solidPng(letter: string, width: number, height = width): Uint8Array {
  return png(...new Array(height).fill(letter.repeat(width)));
}

/** A WAV file at 1,000 samples a second, all of one level. */
export function wav(seconds: number, level = 10000): Uint8Array {
  const data = new Int16Array(seconds * 4000).fill(level);
  return encodeWav({ rate: 4000, channels: 1, data }, { volume: 1 });
}

const DRAWN = { id: 1, alpha: 1, x: 0, y: 0, width: 48, height: 48 };

export function sprite(image: string, rest: Partial<SpriteCommand> = {}): SpriteCommand {
  return { kind: "sprite", ...DRAWN, image, animation: "", rotation: 0, ...rest };
}

export function rect(color: number, rest: Partial<RectCommand> = {}): RectCommand {
  return { kind: "rect", ...DRAWN, color, ...rest };
}

export function shader(rest: Partial<ShaderCommand> = {}): ShaderCommand {
  const files = { vertex: "beam.vshader", fragment: "beam.fshader" };
  return { kind: "shader", ...DRAWN, ...files, uniforms: {}, ...rest };
}

export function text(words: string, rest: Partial<TextCommand> = {}): TextCommand {
  const style = { size: 24, color: 0xffffff, bold: false, outlineColor: null };
  return {
    kind: "text",
    id: 0,
    alpha: 1,
    x: 0,
    y: 0,
    text: words,
    align: "center",
    ...style,
    ...rest,
  };
}
