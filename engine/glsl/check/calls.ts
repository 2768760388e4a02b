import { didYouMean } from "../../core/suggest";
import { count } from "../../core/text";
import { limit, mistake } from "../fault";
import { BUILT_INS, overloadsOf } from "../generate/built-ins";
import { construction } from "../generate/formulas";
import type { Token } from "../syntax/tokens";
import { type Expression, KNOWN } from "../tree";
import {
  aValueOf,
  isBasic,
  NAMED_TYPES,
  sameType,
  type StructType,
  type Type,
  vectorOf,
} from "../types";
import { requireChangeable, texturesLimit } from "./access";
import type { Context } from "./context";
import { adviseFloat, isInts, requireType } from "./mismatch";
import { apply } from "./operators";

/** Functions that students know from other languages, and what to write here. */
const INSTEAD_OF = new Map([
  ["round", "floor(x + 0.5)"],
  ["lerp", "mix(a, b, t)"],
  ["atan2", "atan(y, x)"],
  ["saturate", "clamp(x, 0.0, 1.0)"],
  ["fmod", "mod(x, y)"],
  ["fabs", "abs(x)"],
]);

export function sameTypes(first: Type[], second: Type[]): boolean {
  return first.length === second.length && first.every((type, at) => sameType(type, second[at]));
}

export function call(context: Context, name: Token, args: Expression[]): Expression {
  const { text, line } = name;
  const meaning = context.lookUp(text);
  const built = meaning?.kind === "struct" ? meaning.type : NAMED_TYPES.get(text);
  if (built) return construct(built, args, line);
  if (meaning && meaning.kind !== "function") {
    const advice = BUILT_INS.has(text)
      ? "It hides the built-in function, so give it another name."
      : "To multiply, write `*`.";
    throw mistake(
      line,
      `\`${text}\` is the variable from line ${meaning.line}, not a function. ${advice}`,
    );
  }

  const given = args.map(({ type }) => type);
  const own = (meaning?.overloads ?? []).map((callee) => ({
    callee,
    params: callee.params.map(({ variable }) => variable.type),
  }));
  const callee = own.find(({ params }) => sameTypes(params, given))?.callee;
  if (callee) {
    callee.params.forEach(({ direction }, index) => {
      if (direction !== "in") requireChangeable(context, args[index], line);
    });
    const calls = context.within?.definition.calls;
    if (!calls?.has(callee)) calls?.set(callee, line);
    return { kind: "call", callee, args, type: callee.returns, line, known: KNOWN.whenRun };
  }
  const builtIns = overloadsOf(text);
  const match = builtIns.find(({ params }) => sameTypes(params, given));
  if (match) return apply({ type: match.returns, formula: match.formula }, args, line);
  const forms = [...own, ...builtIns].map(({ params }) => params);
  throw forms.length > 0 ? wrongArguments(name, args, forms) : unknownFunction(context, name);
}

function wrongArguments({ text, line }: Token, args: Expression[], forms: Type[][]): Error {
  const list = (types: Type[]): string => `(${types.map(({ name }) => name).join(", ")})`;
  const refusal = `\`${text}\` does not take ${list(args.map(({ type }) => type))}.`;
  const asFloats = args.map((arg) => (isInts(arg) ? vectorOf("float", arg.type.size) : arg.type));
  const culprit = args.find(isInts);
  if (culprit && forms.some((form) => sameTypes(form, asFloats))) {
    return mistake(line, `${refusal} ${adviseFloat(culprit)}`);
  }
  const likeness = (form: Type[]): number =>
    form.filter((type, index) => asFloats[index] && sameType(type, asFloats[index])).length;
  const nearest = new Set(forms.toSorted((a, b) => likeness(b) - likeness(a)).map(list));
  const ending = nearest.size > 2 ? ", for example" : "";
  return mistake(line, `${refusal} It takes ${[...nearest].slice(0, 2).join(" or ")}${ending}.`);
}

function unknownFunction(context: Context, name: Token): Error {
  const { text, line } = name;
  if (/^texture(?:2D|Cube)/.test(text)) return texturesLimit(line);
  if (["dFdx", "dFdy", "fwidth"].includes(text)) {
    return limit(line, `\`${text}\` needs an extension, and those are not supported.`);
  }
  const { tokens } = context;
  const later = tokens.find(
    (token, index) =>
      token.text === text && token.line > line && NAMED_TYPES.has(tokens[index - 1].text),
  );
  if (later) {
    const advice = "Move it above the function that calls it, or put a prototype there.";
    return mistake(line, `\`${text}\` is not declared until line ${later.line}. ${advice}`);
  }
  const instead = INSTEAD_OF.get(text);
  const known = [...context.visibleNames("function"), ...BUILT_INS.keys(), ...NAMED_TYPES.keys()];
  const advice = instead ? ` Write \`${instead}\`.` : didYouMean(text, known);
  return mistake(line, `There is no function \`${text}\`.${advice}`);
}

function construct(type: Type, args: Expression[], line: number): Expression {
  if (type.kind === "struct") return constructStruct(type, args, line);
  const from = args.map((arg) => arg.type);
  if (!isBasic(type) || !from.every(isBasic)) {
    const other = from.find((each) => !isBasic(each)) ?? type;
    throw mistake(line, `\`${type.name}(...)\` cannot work with ${aValueOf(other)}.`);
  }
  const fromMatrix = type.kind === "matrix" && from.some(({ kind }) => kind === "matrix");
  if (fromMatrix && from.length > 1) {
    throw mistake(line, "A matrix that is made from a matrix takes no other argument.");
  }
  const numbers = from.reduce((sum, { size }) => sum + size, 0);
  const lastIsUnused = numbers - (from.at(-1)?.size ?? 0) >= type.size;
  if (!fromMatrix && numbers !== 1 && (numbers < type.size || lastIsUnused)) {
    const needs = count(type.size, "number");
    throw mistake(line, `\`${type.name}(...)\` needs ${needs}, but this gives it ${numbers}.`);
  }
  return apply({ type, formula: construction(type, from) }, args, line);
}

function constructStruct(type: StructType, args: Expression[], line: number): Expression {
  if (args.length !== type.fields.length) {
    const needs = count(type.fields.length, "value");
    throw mistake(
      line,
      `\`${type.name}(...)\` needs ${needs}, one for each field, not ${args.length}.`,
    );
  }
  type.fields.forEach((field, index) => requireType(args[index], field.type, `\`${field.name}\``));
  return apply({ type, formula: (_out, ...fields) => fields.flat() }, args, line);
}
