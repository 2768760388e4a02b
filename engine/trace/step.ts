import type { Location } from "../core/fault";
import type { Primitive, Site } from "./site";

/** There is one of these for each object of the game, so `===` tells whether two are the same. */
export interface TracedObject {
  /** The name of its class: "Object", "Array", "Function", "Rect". */
  kind: string;
  /** The kit or a given file made its class, so that it can change with no traced line. */
  isForeign: boolean;
  /** The id of its draw commands, where the kit gave it one. */
  drawId?: number;
  /** How many objects were seen before it. */
  number: number;
}

export type Value = Primitive | TracedObject;

/** One value that the code met, at one site. The start of a step is an event with no value. */
export interface TraceEvent {
  site: Site;
  step: Step;
  value: Value;
  /** What an object held just then, on ticks that have previews. */
  preview?: string;
  /** An array's length just then. */
  length?: number;
  /** The values of the site's `object`, `key` or name, and `operands`. */
  object?: Value;
  key?: string;
  operands?: Value[];
  /** For a call: the first step of the last function of the student's that it ran. */
  callee?: Step;
  /** For a call or a `new`: nothing had seen its value before. */
  isFresh?: boolean;
}

/** One run of one statement, or the start of a function. */
export interface Step {
  /** 0 while the files load. What a rig calls between two ticks belongs to the earlier one. */
  tick: number;
  /** Its place among the steps of its tick. */
  index: number;
  site: Site;
  /** The nearest step of the student's that is waiting for this one. */
  caller?: Step;
  /** The number of such steps. */
  depth: number;
  events: TraceEvent[];
  /** The indexes, in the tick's frame, of the commands that it drew. */
  drew?: number[];
  madeSound?: boolean;
}

/** Where a step is in its trace. It can cross to a page. */
export type Position = Pick<Step, "tick" | "index">;

/** A line of `console.log`, or a warning of the kit's. It has a place unless no student's line ran. */
export interface PrintedLine extends Partial<Location> {
  tick: number;
  text: string;
  /** The index of the step that printed it. */
  index?: number;
}

export interface TracedTick {
  steps: Step[];
  /** In the order in which they happened, which goes into a call and comes back. */
  events: TraceEvent[];
  printed: { text: string; step?: Step }[];
  /** The step that did anything last: in a crash, the one that threw. */
  lastStep?: Step;
  /** The tick ran too many lines for the rest to be kept. */
  isCut: boolean;
}

export function isObject(value: Value): value is TracedObject {
  return typeof value === "object" && value !== null;
}

/** The step and those that are waiting for it, the innermost first. */
export function stackOf(step: Step): Step[] {
  const stack: Step[] = [];
  for (let next: Step | undefined = step; next; next = next.caller) stack.push(next);
  return stack;
}

/** The name of the function that a site is in, or "" at the top of a file. */
export function functionName(site: Site): string {
  const owner = site.kind === "function" ? site : site.owner;
  return owner ? (owner.name ?? (owner.owner ? functionName(owner.owner) : "")) : "";
}
