import type { Location, Problem } from "../core/fault";
import type { ShaderCommand } from "../core/frame";
import { closest } from "../core/suggest";
import { count, printable } from "../core/text";
import type { Variable } from "./tree";
import { isBasic, NAMED_TYPES, range, type Type } from "./types";

export interface Uniform {
  /** A struct's parts are named as in WebGL: "light.color", "lights[0].color". */
  name: string;
  /** "float", "vec4", "mat3", "int" and so on. For an array, the type of an element. */
  type: string;
  /** The length of an array, or 1. */
  count: number;
  /** How many numbers it takes in all. */
  size: number;
  location: Location;
}

type Given = ShaderCommand["uniforms"];

/** The uniforms that one declared variable amounts to, in the order of its memory. */
export function partsOf(variable: Pick<Variable, "name" | "type">): Omit<Uniform, "location">[] {
  const { name, type } = variable;
  const within = (suffix: string, inner: Type): Omit<Uniform, "location">[] =>
    partsOf({ name: name + suffix, type: inner });
  if (type.kind === "struct")
    return type.fields.flatMap((field) => within(`.${field.name}`, field.type));
  if (type.kind !== "array") return [{ name, type: type.name, count: 1, size: type.size }];
  const { element, length, size } = type;
  if (isBasic(element)) return [{ name, type: element.name, count: length, size }];
  return range(length).flatMap((index) => within(`[${index}]`, element));
}

function lookUp(given: Given, name: string): number[] | undefined {
  return Object.hasOwn(given, name) ? given[name] : undefined;
}

/** What each uniform holds when the shader runs: zeros, where it is missing or of the wrong length. */
export function uniformValues({ uniforms }: { uniforms: Uniform[] }, given: Given): Given {
  return Object.fromEntries(
    uniforms.map(({ name, type, size }) => {
      const numbers = lookUp(given, name);
      if (numbers?.length !== size) return [name, new Array<number>(size).fill(0)];
      const held = NAMED_TYPES.get(type);
      const base = held && isBasic(held) ? held.base : "float";
      const convert = (value: number): number =>
        base === "float" ? Math.fround(value) : base === "int" ? value | 0 : Number(value !== 0);
      return [name, numbers.map(convert)];
    }),
  );
}

/** A GPU reads these as zero and says nothing, which leaves a student with an invisible quad. */
export function uniformWarnings({ uniforms }: { uniforms: Uniform[] }, given: Given): Problem[] {
  const spare = Object.keys(given).filter((key) => !uniforms.some(({ name }) => name === key));
  return uniforms.flatMap(({ name, size, location }) => {
    const numbers = lookUp(given, name);
    if (numbers?.length === size) return [];
    const message = numbers
      ? `The uniform \`${name}\` needs ${count(size, "number")} but was given ${numbers.length}, so it reads as zero.`
      : `The uniform \`${name}\` was given no value, so it reads as zero.${suggest(name, spare)}`;
    return [{ message, location }];
  });
}

function suggest(name: string, spare: string[]): string {
  const bare = (text: string): string => text.replace(/^u(?:_|(?=[A-Z]))/, "");
  const near = closest(bare(name), spare.map(bare));
  const match = spare.find((each) => bare(each) === near);
  const quote = (text: string): string => `"${printable(text).slice(0, 80)}"`;
  if (match) return ` Did you mean ${quote(match)}? The name must be the same in both places.`;
  if (spare.length === 0) return "";
  return ` The game passed ${spare.slice(0, 5).map(quote).join(", ")}, which the shader does not use.`;
}
