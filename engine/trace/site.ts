import type { Location } from "../core/fault";

export type Primitive = number | string | boolean | undefined | null;

export type SiteKind =
  /** Starts a step. */
  | "statement"
  /** A function's header, or a field's initial value. It starts a call, and that call's first step. */
  | "function"
  /** Of a variable, or of a property of `object`. */
  | "read"
  | "write"
  | "call"
  /** A condition, or one part of it. Its `operands` are those of a comparison. */
  | "test"
  | "return"
  /** Any other expression whose value something needs. */
  | "value"
  /** A literal, which is never recorded. */
  | "constant";

/** The condition that lets a statement run. `when` is left out for a switch or a for-of loop. */
export interface Guard {
  site: Site;
  when?: boolean;
}

/** A piece of the student's code that a trace reports on. */
export interface Site extends Location {
  /** Its place in the codebase's list of sites. */
  id: number;
  kind: SiteKind;
  /** The syntax, in Babel's word, such as "IfStatement". */
  syntax: string;
  /** Offsets into the file. */
  from: number;
  to: number;
  endLine: number;
  /** As written, on one line. For a write, just its target. */
  text: string;
  /** The statement or function whose step it belongs to. */
  statement?: Site;
  /** The function that it is in. */
  owner?: Site;
  guard?: Guard;
  /** Of the variable, the property, what is called, or the function: "Class.method" for a method. */
  name?: string;
  /** The same for every use of one declaration. */
  variable?: string;
  /** What a property belongs to, or a method is called on. */
  object?: Site;
  /** What stands between a property's square brackets. */
  key?: Site;
  /** A call's arguments, the two sides of a comparison, or the fields of an object literal. */
  operands?: (Site | undefined)[];
  operator?: string;
  constant?: Primitive;
  /** Nothing takes the value of this call or write. */
  isDiscarded?: boolean;
  /** This write makes its variable, parameter or field. */
  isDeclaration?: boolean;
  /** A test that decides a branch or a loop, and is no mere part of one. */
  isWhole?: boolean;
}

/** "Frog.ts:12" */
export function placeOf({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function startsStep({ kind }: Site): boolean {
  return kind === "statement" || kind === "function";
}
