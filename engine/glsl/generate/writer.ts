import { limit, LIMITS } from "../fault";
import type { Base } from "../types";

/** A value as JavaScript: for each of its numbers, a literal or the name of a constant. */
export type Parts = string[];

/** Writes the code of an operation that has no side effect, and gives its result. */
export type Formula = (out: Writer, ...operands: Parts[]) => Parts;

export function literal(value: number): string {
  return `(${Object.is(value, -0) ? "-0" : value})`;
}

/**
 * Collects JavaScript that works on one array of numbers, `m`. That code runs outside the sandbox,
 * so it is made only of our own text and of numbers: never pass in a student's name or token.
 */
export class Writer {
  /** The work that one run may take, at worst, in lines of code. */
  steps = 0;
  /** The line to blame for too much code. */
  sourceLine = 1;
  private lines: string[] = [];
  private written = 0;

  emit(code: string): void {
    if (++this.written > LIMITS.generatedLines) {
      throw limit(this.sourceLine, "This shader does too many different sums. Simplify it.");
    }
    this.lines.push(code);
    this.steps++;
  }

  /** A name that is free, as long as the next line emitted declares it. */
  freshName(): string {
    return `t${this.written}`;
  }

  exact(code: string): string {
    const name = this.freshName();
    this.emit(`const ${name} = ${code};`);
    return name;
  }

  /** Rounds to 32 bits, as a GPU does. That also hides the last digits in which engines differ. */
  float(code: string): string {
    return this.exact(`Math.fround(${code})`);
  }

  /** A bool is 0 or 1. */
  as(base: Base, code: string): string {
    if (base === "float") return this.float(code);
    return this.exact(base === "int" ? `(${code}) | 0` : `(${code}) ? 1 : 0`);
  }

  /** Turns the lines emitted since the last call into a function of `m`. */
  finish<Result>(): (memory: Float64Array) => Result {
    const code = `"use strict";\n${this.lines.join("\n")}`;
    this.lines = [];
    return new Function("m", code) as (memory: Float64Array) => Result;
  }
}
