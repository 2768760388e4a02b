import { didYouMean } from "../../core/suggest";
import { forgiveThrown } from "./forgive";
import { inspect } from "./inspect";
import { remembering } from "./remembering";
import { StudentMistake } from "./student-mistake";

/** A name such as "white", a code such as "#ff8700", or red, green and blue from 0 to 255. */
export type Color = string | readonly [red: number, green: number, blue: number];

// prettier-ignore
const NAMED: Record<string, number> = Object.setPrototypeOf({
  black: 0x000000, white: 0xffffff, gray: 0x808080, grey: 0x808080, silver: 0xc0c0c0,
  lightgray: 0xd3d3d3, lightgrey: 0xd3d3d3, darkgray: 0x444444, darkgrey: 0x444444,
  red: 0xff0000, darkred: 0x8b0000, crimson: 0xdc143c, maroon: 0x800000, brown: 0xa52a2a,
  orange: 0xffa500, coral: 0xff7f50, gold: 0xffd700, yellow: 0xffff00, beige: 0xf5f5dc,
  green: 0x00ff00, lime: 0x00ff00, lightgreen: 0x90ee90, darkgreen: 0x006400, olive: 0x808000,
  cyan: 0x00ffff, aqua: 0x00ffff, teal: 0x008080, turquoise: 0x40e0d0,
  blue: 0x0000ff, lightblue: 0xadd8e6, skyblue: 0x87ceeb, darkblue: 0x00008b, navy: 0x000080,
  purple: 0xa020f0, violet: 0xee82ee, indigo: 0x4b0082, magenta: 0xff00ff,
  pink: 0xffc0cb, hotpink: 0xff69b4,
}, null);

const namedColor = remembering(forgivenColor);

/** The colour as 0xRRGGBB. Undefined for a mistake, which is reported and forgiven. */
export function colorOf(color: unknown): number | undefined {
  return typeof color === "string" ? (NAMED[color] ?? namedColor(color)) : forgivenColor(color);
}

function forgivenColor(color: unknown): number | undefined {
  try {
    return toColor(color);
  } catch (error) {
    return void forgiveThrown("color", error);
  }
}

function toColor(color: unknown): number {
  if (typeof color === "string") return fromText(color.trim().toLowerCase());
  if (Array.isArray(color) && color.length >= 3 && color.every(Number.isFinite)) {
    return fromChannels(color as number[]);
  }
  throw new StudentMistake(
    `${inspect(color, 1)} is not a colour. Use a name such as "white", a code such as "#ff8700", ` +
      "or three numbers such as [255, 135, 0].",
  );
}

function fromText(text: string): number {
  if (Object.hasOwn(NAMED, text)) return NAMED[text];
  if (/^#[\da-f]{6}$/.test(text)) return parseInt(text.slice(1), 16);
  if (/^#[\da-f]{3}$/.test(text)) return parseInt(text.slice(1).replace(/./g, "$&$&"), 16);
  const channels = /^rgb\(\s*([\d.]+)[\s,]+([\d.]+)[\s,]+([\d.]+)\s*\)$/.exec(text);
  if (channels) return fromChannels(channels.slice(1).map(Number));
  const advice = didYouMean(text, Object.keys(NAMED)) || ' A code such as "#ff8700" always works.';
  throw new StudentMistake(`There is no colour called ${inspect(text)}.${advice}`);
}

function fromChannels(channels: number[]): number {
  return (byte(channels[0]) << 16) | (byte(channels[1]) << 8) | byte(channels[2]);
}

function byte(channel: number): number {
  return channel < 0 ? 0 : channel > 255 ? 255 : Math.round(channel);
}
