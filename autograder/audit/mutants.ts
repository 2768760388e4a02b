import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { isCode, type Files } from "../../engine/sandbox/pack";
import { walk } from "../../engine/sandbox/syntax-tree";

/** The solution with one small change. */
interface Mutant {
  /** The file and its line with the change in it, as in `Road.ts: x «+ → -» 1`. No line number, so it lasts. */
  name: string;
  file: string;
  text: string;
}

interface Change {
  start: number;
  end: number;
  replacement: string;
}

// prettier-ignore
const OTHER_OPERATOR: Record<string, string> = {
  "+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "+=": "-=", "-=": "+=", "*=": "/=", "++": "--", "--": "++",
  "<": ">=", "<=": ">", ">": "<=", ">=": "<", "===": "!==", "!==": "===", "&&": "||", "||": "&&",
};
const LONGEST_QUOTE = 50;

/** Mutants of the lines that the student writes: those that are not already in the stubs. */
export function mutantsOf(solution: Files, stubs: Files): Mutant[] {
  const seen = new Map<string, number>();
  return Object.entries(solution).flatMap(([file, source]) => {
    const handedOut = new Set((stubs[file] ?? "").split("\n").map((line) => line.trim()));
    return (isCode(file) ? codeChanges(source) : shaderChanges(source)).flatMap((change) => {
      const before = source.slice(source.lastIndexOf("\n", change.start) + 1, change.start);
      const line = before + source.slice(change.start).split("\n", 1)[0];
      if (handedOut.has(line.trim())) return [];
      const name = `${file}: ${(before + describe(source, change)).trim()}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const text = source.slice(0, change.start) + change.replacement + source.slice(change.end);
      return [{ name: seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`, file, text }];
    });
  });
}

function describe(source: string, { start, end, replacement }: Change): string {
  const quote = (code: string): string => {
    const flat = code.replace(/\s+/g, " ");
    return flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE)}…` : flat;
  };
  const after = source.slice(end).split("\n", 1)[0];
  return `«${quote(source.slice(start, end))} → ${quote(replacement)}»${after}`;
}

function codeChanges(source: string): Change[] {
  const changes: Change[] = [];
  const { program } = parse(source, { sourceType: "module", plugins: ["typescript"] });
  walk(program, (node) => {
    if (/^TS(Type|Interface)|^Import/.test(node.type)) return false;
    changes.push(...changesTo(node, source));
  });
  return changes;
}

function changesTo(node: Node, source: string): Change[] {
  const span = (from: Node, to = from): Omit<Change, "replacement"> => ({
    start: from.start ?? 0,
    end: to.end ?? 0,
  });
  const textOf = (part: Node): string => source.slice(part.start ?? 0, part.end ?? 0);
  const whole = (replacement: string): Change[] => [{ ...span(node), replacement }];
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression": {
      const replacement = OTHER_OPERATOR[node.operator];
      const start = source.indexOf(node.operator, node.left.end ?? 0);
      return replacement ? [{ start, end: start + node.operator.length, replacement }] : [];
    }
    case "UpdateExpression":
      return whole(textOf(node).replace(node.operator, OTHER_OPERATOR[node.operator]));
    case "UnaryExpression":
      return node.operator === "!" || node.operator === "-" ? whole(textOf(node).slice(1)) : [];
    case "NumericLiteral":
      return whole(String(otherNumber(node.value)));
    case "BooleanLiteral":
      return whole(String(!node.value));
    case "IfStatement":
    case "ConditionalExpression":
      return ["true", "false"].map((replacement) => ({ ...span(node.test), replacement }));
    case "ExpressionStatement":
      return whole(";");
    case "CallExpression":
    case "NewExpression": {
      const [first, second] = node.arguments;
      if (!second || textOf(first) === textOf(second)) return [];
      return [{ ...span(first, second), replacement: `${textOf(second)}, ${textOf(first)}` }];
    }
    default:
      return [];
  }
}

/** Off by one for counts and indexes; doubled for sizes and times, where one would not show. */
function otherNumber(value: number): number {
  return Number.isInteger(value) && value < 10 ? value + 1 : value * 2;
}

function shaderChanges(source: string): Change[] {
  const tokens = source.matchAll(/\/\/.*|\/\*[^]*?\*\/|(?<![\w.])\d+\.\d*|(?<= )[-+*/<>](?= )/g);
  return [...tokens].flatMap(({ 0: token, index: start }) => {
    if (/^\/[/*]/.test(token)) return [];
    const replacement = OTHER_OPERATOR[token] ?? otherNumber(Number(token)).toFixed(4);
    return [{ start, end: start + token.length, replacement }];
  });
}
