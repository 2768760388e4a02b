import type { PointerInput } from "../core/input";

export interface KeyEvent {
  type: "key";
  /** As in a `KeyInput`, or "tab", "backspace", "pageup", "pagedown", "home", "end", "ctrl-c"... */
  key: string;
  /** Only a terminal that has announced "releases" sends anything but "press". */
  action: "press" | "repeat" | "release";
}

/** The position is a cell, counted from 0. */
export type MouseEvent = PointerInput;

export type TerminalEvent =
  | KeyEvent
  | MouseEvent
  | { type: "wheel"; rows: number }
  /** The terminal speaks the kitty keyboard protocol. */
  | { type: "releases" }
  | { type: "blur" }
  /** The answer to a request for the terminal's identity. */
  | { type: "identity" };

const ESCAPE = "\x1b";
/** What follows the escape character: a whole sequence, or the start of one. */
const SEQUENCE = /^(?:\[([0-?]*)[ -/]*([@-~])|O([@-~]))/;
const UNFINISHED = /^(?:\[[ -?]{0,64}|O)?$/;

const BY_LETTER: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};
const BY_NUMBER: Record<string, string> = { 1: "home", 4: "end", 5: "pageup", 6: "pagedown" };
const BY_CODE: Record<number, string> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
};
/** The kitty protocol's codes for the number pad start here. */
const FIRST_PAD_CODE = 57399;
const PAD_KEYS = [..."0123456789./*-+", "enter", "=", ",", "left", "right", "up", "down"];

const [SHIFT, CONTROL] = [1, 4];
/** Alt, Super, Hyper and Meta: shortcuts of the desktop, never keys of ours. */
const OTHER_MODIFIERS = 2 | 8 | 16 | 32;

/** Turns what a terminal sends into events, wherever the reads happen to split it. */
export class EventDecoder {
  private unread = "";
  /** A key is released under the name it was pressed with, even if Shift went up first. */
  private readonly pressedAs = new Map<string, string>();

  feed(text: string): TerminalEvent[] {
    const events: (TerminalEvent | undefined)[] = [];
    const input = this.unread + text;
    let at = 0;
    while (at < input.length) {
      const code = input.codePointAt(at) ?? 0;
      const rest = input[at] === ESCAPE ? input.slice(at + 1, at + 80) : undefined;
      if (rest !== undefined && UNFINISHED.test(rest)) break;
      const match = rest === undefined ? null : SEQUENCE.exec(rest);
      events.push(match ? this.sequence(match[1] ?? "", match[2] ?? match[3]) : press(code));
      at += match ? 1 + match[0].length : String.fromCodePoint(code).length;
    }
    this.unread = input.slice(at);
    return events.filter((event) => event !== undefined);
  }

  /** Call when nothing has come for a moment: an escape character alone is the Escape key. */
  settle(): TerminalEvent[] {
    if (this.unread !== ESCAPE) return [];
    this.unread = "";
    return [{ type: "key", key: "escape", action: "press" }];
  }

  private sequence(parameters: string, final: string): TerminalEvent | undefined {
    if (parameters.startsWith("<")) return mouse(parameters.slice(1), final);
    if (parameters.startsWith("?")) {
      if (final === "c") return { type: "identity" };
      const reportsEvents = final === "u" && (Number(parameters.slice(1)) & 2) !== 0;
      return reportsEvents ? { type: "releases" } : undefined;
    }
    if (final === "O") return { type: "blur" };

    const [[code, shifted], [modifierField, kind] = []] = parameters
      .split(";")
      .map((field) => field.split(":"));
    const modifiers = Number(modifierField || 1) - 1;
    const action = kind === "3" ? "release" : kind === "2" ? "repeat" : "press";
    let key = final === "~" ? BY_NUMBER[code] : (BY_LETTER[final] as string | undefined);
    if (final === "u") key = nameOf(Number(modifiers & SHIFT && shifted ? shifted : code));
    if (key !== undefined && modifiers & CONTROL) key = `ctrl-${key}`;
    if (modifiers & OTHER_MODIFIERS) key = undefined;

    const physical = final === "u" || final === "~" ? code + final : final;
    if (action !== "press") key = this.pressedAs.get(physical) ?? key;
    else if (key !== undefined) this.pressedAs.set(physical, key);
    return key === undefined ? undefined : { type: "key", key, action };
  }
}

function press(code: number): KeyEvent | undefined {
  const control = code >= 1 && code <= 26 ? `ctrl-${String.fromCharCode(96 + code)}` : undefined;
  const key = nameOf(code) ?? control;
  return key === undefined ? undefined : { type: "key", key, action: "press" };
}

function nameOf(code: number): string | undefined {
  const named = BY_CODE[code] ?? PAD_KEYS[code - FIRST_PAD_CODE];
  if (named) return named;
  if (!Number.isInteger(code) || code < 0 || code > 0x10ffff) return undefined;
  const character = String.fromCodePoint(code);
  return /\p{C}/u.test(character) ? undefined : character.toLowerCase();
}

function mouse(parameters: string, final: string): TerminalEvent | undefined {
  const [button, column, row] = parameters.split(";").map(Number);
  if (!(column >= 1 && row >= 1)) return undefined;
  const [x, y] = [column - 1, row - 1];
  if (button & 64) return button & 2 ? undefined : { type: "wheel", rows: button & 1 ? 3 : -3 };
  if (button & 32) return { type: "pointermove", x, y };
  if (button & (3 | 128)) return undefined;
  return { type: final === "M" ? "pointerdown" : "pointerup", x, y };
}
