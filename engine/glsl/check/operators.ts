import { mistake } from "../fault";
import { arithmetic, eachComponent, equality, matrixProduct } from "../generate/formulas";
import type { Formula } from "../generate/writer";
import type { Token } from "../syntax/tokens";
import { type Expression, KNOWN } from "../tree";
import {
  aValueOf,
  type BasicType,
  BOOL,
  holdsArray,
  isBasic,
  sameType,
  type Type,
  vectorOf,
} from "../types";
import { requireChangeable } from "./access";
import type { Context } from "./context";
import { adviseFloat, isInts, requireType } from "./mismatch";

interface Operation {
  type: Type;
  formula: Formula;
}

const ARITHMETIC = ["+", "-", "*", "/"] as const;
const ORDERINGS = ["<", ">", "<=", ">="] as const;

export function apply(operation: Operation, operands: Expression[], line: number): Expression {
  const known = Math.max(KNOWN.always, ...operands.map((operand) => operand.known));
  return { kind: "formula", ...operation, operands, line, known };
}

export function constant(type: Type, value: number, line: number): Expression {
  return { kind: "literal", values: [value], type, line, known: KNOWN.always };
}

function isNumeric(type: Type): type is BasicType {
  return isBasic(type) && type.base !== "bool";
}

function missingOperator({ text, line }: Token): Error {
  const advice = text.startsWith("%")
    ? " For a remainder, use `mod(x, y)` on floats."
    : text === "^"
      ? " For a power, use `pow(x, y)`."
      : text === "&" || text === "|"
        ? ` Did you mean \`${text}${text}\`?`
        : "";
  return mistake(line, `GLSL ES 1.00 has no \`${text}\`.${advice}`);
}

function cannotCombine({ text, line }: Token, left: Expression, right: Expression): Error {
  const clash = `\`${text}\` does not work on ${aValueOf(left.type)} and ${aValueOf(right.type)}.`;
  if (!isNumeric(left.type) || !isNumeric(right.type)) return mistake(line, clash);
  const advice =
    left.type.base !== right.type.base
      ? adviseFloat(isInts(left) ? left : right)
      : /^[<>]/.test(text)
        ? "It compares single numbers: pick one part, as with `.x`."
        : "Their sizes must match.";
  return mistake(line, `${clash} ${advice}`);
}

function arithmeticOn(operator: Token, left: Expression, right: Expression): Operation {
  const symbol = ARITHMETIC.find((each) => each === operator.text[0]);
  if (!symbol) throw missingOperator(operator);
  const [a, b] = [left.type, right.type];
  if (isNumeric(a) && isNumeric(b) && a.base === b.base) {
    if (symbol === "*" && a.width === b.width && (a.kind === "matrix" || b.kind === "matrix")) {
      return { type: a.kind === "matrix" ? b : a, formula: matrixProduct(a.width) };
    }
    if (a.size === 1 || b.size === 1 || sameType(a, b)) {
      return { type: a.size === 1 ? b : a, formula: arithmetic(a.base, symbol) };
    }
  }
  throw cannotCombine(operator, left, right);
}

export function binary(operator: Token, left: Expression, right: Expression): Expression {
  const { text, line } = operator;
  const giving = (type: Type, formula: Formula): Expression =>
    apply({ type, formula }, [left, right], line);
  if (text === ",") return giving(right.type, (_out, _first, second) => second);
  if (text === "&&" || text === "||" || text === "^^") {
    for (const side of [left, right]) requireType(side, BOOL, `Each side of \`${text}\``);
    if (text === "^^") return giving(BOOL, equality(false));
    const settled = constant(BOOL, Number(text === "||"), line);
    return text === "&&" ? choice(left, right, settled) : choice(left, settled, right);
  }
  const ordering = ORDERINGS.find((each) => each === text);
  if (!ordering && text !== "==" && text !== "!=") {
    return apply(arithmeticOn(operator, left, right), [left, right], line);
  }
  const { type } = left;
  const comparable = ordering
    ? isNumeric(type) && type.size === 1
    : type.size > 0 && !holdsArray(type);
  if (!comparable || !sameType(type, right.type)) throw cannotCombine(operator, left, right);
  if (!ordering) return giving(BOOL, equality(text === "=="));
  const compare = eachComponent("bool", (a, b) => `${a} ${ordering} ${b}`);
  return giving(BOOL, compare);
}

export function choice(condition: Expression, then: Expression, otherwise: Expression): Expression {
  const { line } = requireType(condition, BOOL, "What comes before `?`");
  const { type } = then;
  if (!sameType(type, otherwise.type)) {
    throw cannotCombine({ text: "? :", line, afterSpace: true }, then, otherwise);
  }
  if (type.kind === "struct" || type.kind === "array") {
    throw mistake(line, `In WebGL \`? :\` cannot choose between ${type.kind}s. Use \`if\`.`);
  }
  const known = Math.max(condition.known, then.known, otherwise.known);
  return { kind: "choice", condition, then, otherwise, type, line, known };
}

function requireNumeric({ text, line }: Token, { type }: Expression): BasicType {
  if (isNumeric(type)) return type;
  throw mistake(line, `\`${text}\` works on numbers, but this is ${aValueOf(type)}.`);
}

export function prefix(operator: Token, operand: Expression): Expression {
  const { text, line } = operator;
  if (text === "~") throw missingOperator(operator);
  if (text === "!") {
    requireType(operand, BOOL, "What follows `!`");
    return apply({ type: BOOL, formula: eachComponent("bool", (x) => `!${x}`) }, [operand], line);
  }
  const type = requireNumeric(operator, operand);
  const sign = text === "-" ? -1 : 1;
  // Kept as a literal, so that a message can say "-1 is an int".
  if (operand.kind === "literal" && type.name === "int") {
    return constant(type, (sign * operand.values[0]) | 0, line);
  }
  return apply(
    { type, formula: eachComponent(type.base, (x) => `${sign} * ${x}`) },
    [operand],
    line,
  );
}

/** `++` or `--`. */
export function increment(
  context: Context,
  operator: Token,
  target: Expression,
): Expression & { kind: "assign" } {
  const one = constant(vectorOf(requireNumeric(operator, target).base, 1), 1, operator.line);
  return assignment(context, operator, [target, one]);
}

export function assignment(
  context: Context,
  operator: Token,
  [target, value]: [Expression, Expression],
): Expression & { kind: "assign" } {
  const { text, line } = operator;
  const { type } = target;
  requireChangeable(context, target, line);
  if (holdsArray(type)) {
    throw mistake(line, "GLSL ES 1.00 cannot copy a whole array. Set each element by itself.");
  }
  const result = { kind: "assign", target, value, type, line, known: KNOWN.whenRun } as const;
  const subject = target.kind === "variable" ? `\`${target.variable.name}\`` : "The new value";
  if (text === "=") {
    requireType(value, type, subject);
    return result;
  }
  const operation = arithmeticOn(operator, target, value);
  requireType(apply(operation, [target, value], line), type, subject);
  return { ...result, combine: operation.formula };
}
