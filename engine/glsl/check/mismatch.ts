import { mistake } from "../fault";
import type { Expression } from "../tree";
import { aValueOf, isBasic, sameType, type Type } from "../types";

/** How to turn ints into floats: by far the commonest mistake in a first shader. */
export function adviseFloat(value: Expression): string {
  if (value.kind === "literal" && value.type.name === "int") {
    return `${value.values[0]} is an int; write ${value.values[0]}.0.`;
  }
  const wanted = value.type.size === 1 ? "float" : `vec${value.type.size}`;
  const inner = value.kind === "variable" ? value.variable.name : "...";
  return `GLSL never turns an int into a float by itself; write \`${wanted}(${inner})\`.`;
}

export function isInts({ type }: Expression): boolean {
  return isBasic(type) && type.base === "int";
}

function adviseConversion(value: Expression, wanted: Type): string {
  const { type } = value;
  if (!isBasic(type) || !isBasic(wanted)) return "";
  if (wanted.name === "bool" && type.size === 1)
    return " Compare it with something, as in `x > 0.0`.";
  if (wanted.base === "float" && isInts(value) && type.size === wanted.size) {
    return ` ${adviseFloat(value)}`;
  }
  if (type.kind === "vector" && type.base === wanted.base && type.size > wanted.size) {
    return ` Pick the part that you need, as with \`.${"xyzw".slice(0, wanted.size)}\`.`;
  }
  return ` Make one with \`${wanted.name}(...)\`.`;
}

/** `subject` starts a sentence, as in "`speed`" or "A condition". */
export function requireType(value: Expression, wanted: Type, subject: string): Expression {
  if (sameType(value.type, wanted)) return value;
  const clash = `${subject} must be ${aValueOf(wanted)}, but this is ${aValueOf(value.type)}.`;
  throw mistake(value.line, clash + adviseConversion(value, wanted));
}
