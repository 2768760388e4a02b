import { didYouMean } from "../core/suggest";
import { mistake } from "./fault";
import { POSITION_ATTRIBUTE, TRANSFORM_UNIFORM } from "./quad";
import type { Storage, Variable } from "./tree";
import type { Type } from "./types";

type Globals = Map<string, Variable>;

function withStorage(globals: Globals, storage: Storage): Variable[] {
  return [...globals.values()].filter((variable) => variable.storage === storage);
}

export function inUse(globals: Globals, storage: Storage): Variable[] {
  return withStorage(globals, storage).filter(({ firstUsedOn }) => firstUsedOn !== undefined);
}

/** Holds a shader to what the game supplies. */
export function checkQuadInputs(globals: Globals): void {
  for (const { name, type, line } of inUse(globals, "attribute")) {
    if (name !== POSITION_ATTRIBUTE || type.kind === "matrix") {
      const only = `attribute vec4 ${POSITION_ATTRIBUTE};`;
      throw mistake(line, `The game gives a vertex shader one attribute: \`${only}\`.`);
    }
  }
  const transform = inUse(globals, "uniform").find(({ name }) => name === TRANSFORM_UNIFORM);
  if (transform && transform.type.name !== "mat4") {
    throw mistake(
      transform.line,
      `The game gives \`${TRANSFORM_UNIFORM}\` as a mat4. Declare it so.`,
    );
  }
}

/** Structs from two files are the same when they are spelt the same. */
function spell(type: Type): string {
  if (type.kind === "array") return `${spell(type.element)}[${type.length}]`;
  if (type.kind !== "struct") return type.name;
  return `${type.name} { ${type.fields.map((field) => `${spell(field.type)} ${field.name};`).join(" ")} }`;
}

/** A fault is on a line of the fragment shader. */
export function checkLink(vertex: Globals, fragment: Globals): void {
  for (const variable of [...inUse(fragment, "varying"), ...withStorage(fragment, "uniform")]) {
    const { name, type, storage, precision, line } = variable;
    const partner = vertex.get(name);
    if (partner?.storage !== storage) {
      if (storage === "uniform") continue;
      const offered = withStorage(vertex, "varying").map((each) => each.name);
      const advice = didYouMean(name, offered) || " Declare it there too, and give it a value.";
      throw mistake(line, `The vertex shader has no varying \`${name}\`.${advice}`);
    }
    const differs = (here?: string, there?: string): Error =>
      mistake(
        line,
        `\`${name}\` is \`${here}\` here, but \`${there}\` in the vertex shader. Write \`${here}\` in both.`,
      );
    if (spell(type) !== spell(partner.type)) throw differs(spell(type), spell(partner.type));
    if (variable.invariant !== partner.invariant) {
      throw mistake(line, `\`${name}\` must be \`invariant\` in both shaders, or in neither.`);
    }
    const usedByBoth = variable.firstUsedOn && partner.firstUsedOn;
    if (storage === "uniform" && usedByBoth && precision !== partner.precision) {
      throw differs(`${precision} ${type.name}`, `${partner.precision} ${type.name}`);
    }
  }
}
