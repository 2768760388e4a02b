import { CLIP_LIMITS, rounded, type Clip, type ClipCommand, type ClipFrame } from "./clip";
import type { DrawCommand, Frame, ShaderCommand, SpriteCommand } from "./frame";
import type { TimedInput } from "./input";
import type { Mark } from "./marks";
import type { Assets } from "./media";

const EXACT_FIELDS = new Set(["id", "color", "outlineColor"]);

/** Turns shader quads into pictures. */
export interface Baker {
  /** The quad as a sprite, or undefined if it draws nothing. */
  bake(quad: ShaderCommand): SpriteCommand | undefined;
  readonly pictures: Assets;
  /** It has done as much work as one clip is worth. */
  readonly exhausted: boolean;
}

export interface Footage extends Pick<Clip, "assignment" | "checkId" | "title"> {
  caption?: string;
  /** At least one, on ticks that follow each other. */
  frames: readonly Frame[];
  inputs?: readonly TimedInput[];
  marks?: readonly Mark[];
}

/** A clip of the footage. Past a clip's limits it loses frames from its start, never its end. */
export function cutClip(footage: Footage, baker?: Baker): Clip {
  const { assignment, checkId, title, caption = "", inputs = [], marks = [] } = footage;
  const frames: ClipFrame[] = [];
  let [commandCount, characters] = [0, 0];
  for (const { tick, commands, cues } of footage.frames.slice(-CLIP_LIMITS.frames).reverse()) {
    commandCount += commands.length + cues.length;
    characters += commands.reduce((sum, command) => sum + wordsOf(command).length, 0);
    const isFull = commandCount > CLIP_LIMITS.commands || characters > CLIP_LIMITS.characters;
    if (frames.length > 0 && (isFull || baker?.exhausted)) break;
    const drawn = commands
      .map((command) => (command.kind === "shader" ? baker?.bake(command) : command))
      .filter((command) => command !== undefined);
    frames.unshift({ tick, commands: drawn.map(roundedCommand), cues });
  }
  const [first, last] = [frames[0], frames[frames.length - 1]];
  return {
    assignment,
    ...(checkId !== undefined && { checkId }),
    title,
    caption,
    frames,
    inputs: inputsBetween(inputs, first.tick, last.tick),
    marks: marks.map((mark) => withRoundNumbers(identified(mark, footage.frames.at(-1)))),
    pictures: baker?.pictures ?? {},
  };
}

function wordsOf(command: DrawCommand): string {
  if (command.kind === "sprite") return command.image + command.animation;
  return command.kind === "text" ? command.text : "";
}

/** A clip holds tens of thousands of commands, and most are round already. */
function roundedCommand(command: ClipCommand): ClipCommand {
  const { alpha, x, y } = command;
  const measures =
    command.kind === "text"
      ? [alpha, x, y, command.size]
      : [alpha, x, y, command.width, command.height, "rotation" in command ? command.rotation : 0];
  return measures.every(isRound) ? command : withRoundNumbers(command);
}

function isRound(value: number): boolean {
  return Object.is(rounded(value), value);
}

function withRoundNumbers<T extends object>(thing: T): T {
  const copy: Record<string, unknown> = {};
  for (const name in thing) {
    const value = thing[name];
    const isMeasure = typeof value === "number" && !EXACT_FIELDS.has(name);
    if (value !== undefined) copy[name] = isMeasure ? rounded(value) : value;
  }
  return copy as T;
}

/** A culprit that is given as a bare box takes the id of what is drawn just there. */
export function identified(mark: Mark, frame: Frame | undefined): Mark {
  if (mark.id || mark.role !== "culprit" || mark.shape !== "box") return mark;
  const sides = ["x", "y", "width", "height"] as const;
  const drawn = frame?.commands.findLast(
    (command) => command.kind !== "text" && sides.every((side) => command[side] === mark[side]),
  );
  return drawn?.id ? { ...mark, id: drawn.id } : mark;
}

/** A key that is already down when the clip starts goes down on its first tick. */
function inputsBetween(inputs: readonly TimedInput[], first: number, last: number): TimedInput[] {
  const held = new Map<string, TimedInput>();
  for (const input of inputs.filter(({ tick }) => tick < first)) {
    if (input.type === "keydown") held.set(input.key, { ...input, tick: first });
    if (input.type === "keyup") held.delete(input.key);
  }
  return [...held.values(), ...inputs.filter(({ tick }) => tick >= first && tick <= last)];
}
