import type { Formula } from "./generate/writer";
import type { Type } from "./types";

export type Stage = "vertex" | "fragment";

export type Storage =
  | "local"
  | "global"
  | "const"
  | "const parameter"
  | "loop counter"
  | "uniform"
  | "attribute"
  | "varying"
  | "input"
  | "output";

export interface Variable {
  name: string;
  type: Type;
  storage: Storage;
  line: number;
  /** Its place in the shader's memory. With no recursion, every variable can have a fixed one. */
  slot: number;
  precision?: string;
  invariant?: boolean;
  /** A constant's numbers. */
  value?: number[];
  firstUsedOn?: number;
}

export interface Parameter {
  direction: "in" | "out" | "inout";
  variable: Variable;
}

export interface ShaderFunction {
  name: string;
  line: number;
  returns: Type;
  resultSlot: number;
  params: Parameter[];
  /** Absent while there is only a prototype. */
  body?: Statement[];
  /** Each function that it calls, and the line of the first call. */
  calls: Map<ShaderFunction, number>;
}

/** How early a value is known. WebGL wants one of the early ones in several places. */
export const KNOWN = { always: 0, perIteration: 1, beforeMain: 2, whenRun: 3 } as const;

export type Expression = { type: Type; line: number; known: number } & (
  | { kind: "literal"; values: number[] }
  | { kind: "variable"; variable: Variable }
  /** A field, a swizzle or a constant index: the numbers at fixed places. */
  | { kind: "pick"; of: Expression; places: number[] }
  | { kind: "index"; of: Expression; index: Expression }
  /** An operator, a constructor or a built-in function. */
  | { kind: "formula"; formula: Formula; operands: Expression[] }
  | { kind: "assign"; target: Expression; value: Expression; combine?: Formula; givesOld?: boolean }
  | { kind: "choice"; condition: Expression; then: Expression; otherwise: Expression }
  | { kind: "call"; callee: ShaderFunction; args: Expression[] }
);

export interface Loop {
  kind: "loop";
  counter: Variable;
  start: number;
  step: number;
  /** WebGL allows only loops whose length is known in advance. */
  rounds: number;
  body: Statement[];
}

export type Statement = { line: number } & (
  | { kind: "declare"; variable: Variable; value?: Expression }
  | { kind: "evaluate"; value: Expression }
  | { kind: "if"; condition: Expression; then: Statement[]; otherwise: Statement[] }
  | { kind: "return"; slot: number; value?: Expression }
  | { kind: "break" | "continue" | "discard" }
  | Loop
);

/** A shader that has passed every check. */
export interface CheckedShader {
  /** With the built-in ones, such as `gl_Position`. */
  globals: Map<string, Variable>;
  /** Gives the globals their first values. */
  setup: Statement[];
  /** `main` and what it needs, each after the functions that it calls. */
  functions: ShaderFunction[];
  memorySize: number;
}

/** Holds 1 once a fragment has been discarded. */
export const DISCARDED_SLOT = 0;
