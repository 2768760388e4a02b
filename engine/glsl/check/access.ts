import { didYouMean } from "../../core/suggest";
import { limit, mistake } from "../fault";
import type { Token } from "../syntax/tokens";
import { type Expression, KNOWN, type Storage, type Variable } from "../tree";
import { aValueOf, INT, range, type Type, vectorOf } from "../types";
import type { Context } from "./context";
import { requireType } from "./mismatch";

const SWIZZLE_SETS = ["xyzw", "rgba", "stpq"];

const KNOWN_BY_STORAGE: Partial<Record<Storage, number>> = {
  "loop counter": KNOWN.perIteration,
  uniform: KNOWN.beforeMain,
  global: KNOWN.beforeMain,
};

const FROM_ELSEWHERE = new Map([
  ["gl_Position", "Only a vertex shader has it."],
  ["gl_FragColor", "Only a fragment shader has it."],
  ["gl_FragCoord", "Only a fragment shader has it."],
  ["Math", "GLSL has no `Math`: write `sin(x)`, and 3.14159 for pi."],
  ["PI", "Add the line `#define PI 3.14159` at the top."],
]);

export function texturesLimit(line: number): Error {
  return limit(line, "Shaders here cannot read textures. Work the colour out with sums.");
}

export function readVariable(context: Context, { text: name, line }: Token): Expression {
  const meaning = context.lookUp(name);
  if (meaning?.kind === "variable") {
    const { variable } = meaning;
    const { type, value, storage } = variable;
    variable.firstUsedOn ??= line;
    if (value) return { kind: "literal", values: value, type, line, known: KNOWN.always };
    const known = KNOWN_BY_STORAGE[storage] ?? KNOWN.whenRun;
    return { kind: "variable", variable, type, line, known };
  }
  if (meaning?.kind === "sampler") throw texturesLimit(line);
  if (meaning) {
    throw mistake(line, `\`${name}\` is a ${meaning.kind}, not a value. Write \`${name}(...)\`.`);
  }
  if (/^gl_(?:Max\w+|DepthRange)$/.test(name)) throw limit(line, `\`${name}\` is not supported.`);
  const guess = didYouMean(name, context.visibleNames("variable"));
  const advice = FROM_ELSEWHERE.get(name) ?? (guess.trim() || "Declare it before this line.");
  throw mistake(line, `\`${name}\` has not been declared. ${advice}`);
}

export function selectField(of: Expression, { text: name, line }: Token): Expression {
  const { type, known } = of;
  if (type.kind === "struct") {
    const field = type.fields.find((each) => each.name === name);
    if (!field) {
      const names = type.fields.map((each) => each.name);
      throw mistake(line, `\`${type.name}\` has no field \`${name}\`.${didYouMean(name, names)}`);
    }
    const places = range(field.type.size, field.offset);
    return { kind: "pick", of, places, type: field.type, line, known };
  }
  if (type.kind !== "vector") {
    throw mistake(
      line,
      `This is ${aValueOf(type)}, which has no \`.${name}\`. Vectors and structs have parts.`,
    );
  }
  const sets = SWIZZLE_SETS.map((set) => set.slice(0, type.width));
  const set = sets.find((letters) => [...name].every((letter) => letters.includes(letter)));
  if (!set || name.length > 4) {
    const advice = `Use up to four letters, all from \`${sets[0]}\` or all from \`${sets[1]}\`.`;
    throw mistake(line, `This is ${aValueOf(type)}, which has no \`.${name}\`. ${advice}`);
  }
  const places = [...name].map((letter) => set.indexOf(letter));
  return { kind: "pick", of, places, type: vectorOf(type.base, places.length), line, known };
}

function elementOf({ type, line }: Expression): Type {
  if (type.kind === "array") return type.element;
  if (type.kind === "matrix") return vectorOf("float", type.width);
  if (type.kind === "vector") return vectorOf(type.base, 1);
  throw mistake(line, `This is ${aValueOf(type)}. Only arrays, vectors and matrices take \`[ ]\`.`);
}

export function selectElement(context: Context, of: Expression, index: Expression): Expression {
  const type = elementOf(of);
  const { line } = requireType(index, INT, "An index");
  const known = Math.max(of.known, index.known);
  if (index.known === KNOWN.always) {
    const [at] = context.evaluate(index);
    const last = of.type.size / type.size - 1;
    if (at < 0 || at > last) {
      throw mistake(line, `The index ${at} is outside this ${of.type.name}. Use 0 to ${last}.`);
    }
    return { kind: "pick", of, places: range(type.size, at * type.size), type, line, known };
  }
  const anyIndexAllowed = context.stage === "vertex" && variableUnder(of)?.storage === "uniform";
  if (index.known > KNOWN.perIteration && !anyIndexAllowed) {
    throw mistake(line, "In WebGL an index can be made only of constants and `for` loop counters.");
  }
  return { kind: "index", of, index, type, line, known };
}

function variableUnder(expression: Expression): Variable | undefined {
  if (expression.kind === "pick" || expression.kind === "index")
    return variableUnder(expression.of);
  return expression.kind === "variable" ? expression.variable : undefined;
}

export function requireChangeable(context: Context, target: Expression, line: number): void {
  for (let part = target; part.kind === "pick" || part.kind === "index"; part = part.of) {
    if (part.kind === "pick" && new Set(part.places).size < part.places.length) {
      throw mistake(line, "This gives one part of a vector two values. Use each letter once.");
    }
  }
  const variable = variableUnder(target);
  if (!variable) {
    throw mistake(line, "Only a variable can be given a new value, not a constant or a result.");
  }
  const { name, storage } = variable;
  if (storage === "local" || storage === "global" || storage === "output") return;
  if (storage === "varying" && context.stage === "vertex") return;
  const role = /^[ai]/.test(storage) ? `an ${storage}` : `a ${storage}`;
  const advice = "Copy it into a variable of your own, and change that.";
  throw mistake(line, `\`${name}\` is ${role}, which cannot be changed here. ${advice}`);
}
