import type { Node } from "@babel/types";
import { walk } from "../../engine/sandbox/syntax-tree";
import type { StyleFault, StyleRule } from "./problem";
import { type Syntax, type Token, tokenIndexAt } from "../checks/source-syntax";

/** The gap from `start` to `end`, beside `token`, should hold `text`. */
interface Mend {
  rule: StyleRule;
  advice: string;
  token: Token;
  start: number;
  end: number;
  text: string;
}

const ALWAYS_OPERATORS = new Set(["=", "_=", "=>"]);
const MAY_TOUCH_A_COMMA = new Set([",", ")", "]", "}", ">"]);
const LINE_BREAK = /[\n\r\u2028\u2029]/;
/** How many characters of a long line are quoted on each side of a fault. */
const QUOTED_REACH = 36;

/** One fault for each rule that a line breaks. */
export function findWhitespaceFaults(syntax: Syntax): StyleFault[] {
  const byLine = new Map<number, Mend[]>();
  for (const mend of findMends(syntax)) {
    const others = byLine.get(mend.token.line);
    if (others) others.push(mend);
    else byLine.set(mend.token.line, [mend]);
  }
  return [...byLine].flatMap(([line, mends]) =>
    [...new Set(mends.map(({ rule }) => rule))].map((rule) => {
      const first = mends.find((mend) => mend.rule === rule) as Mend;
      return { rule, line, message: `${first.advice}: ${showMended(syntax, first, mends)}.` };
    }),
  );
}

function findMends(syntax: Syntax): Mend[] {
  const { source, tokens } = syntax;
  const { operators, nameEnds } = findRoles(syntax);
  const textOf = ({ start, end }: Token): string => source.slice(start, end);
  const mends: Mend[] = [];
  for (let index = 1; index < tokens.length; index++) {
    const [left, right] = [tokens[index - 1], tokens[index]];
    const gap = source.slice(left.end, right.start);
    if (left.kind === "comment" || right.kind === "comment" || LINE_BREAK.test(gap)) continue;
    const mend = (rule: StyleRule, token: Token, text: string, advice: string): void => {
      mends.push({ rule, advice, token, text, start: left.end, end: right.start });
    };
    const operator = [left, right].find((token) => operators.has(token));
    if (operator) {
      // A pasted no-break space looks like any other, so nobody could act on a complaint.
      if (gap.length === 1 && gap !== "\t") continue;
      const advice = `Put one space on each side of \`${textOf(operator)}\``;
      mend("space-around-operators", operator, " ", advice);
    } else if (left.kind === ",") {
      if (gap || MAY_TOUCH_A_COMMA.has(textOf(right))) continue;
      mend("space-after-commas", left, " ", "Put a space after a comma");
    } else if (gap && right.kind === ",") {
      mend("space-after-commas", right, "", "Leave no space before a comma");
    } else if (gap && (right.kind === "(" || right.kind === "[") && nameEnds.has(left.end)) {
      const advice = `Leave no space between a name and its \`${right.kind}\``;
      mend("space-before-bracket", right, "", advice);
    }
  }
  return mends;
}

/** Only the tree can tell a comparison from a generic's `<`, or a name from `of` and `async`. */
function findRoles({ program, tokens }: Syntax): { operators: Set<Token>; nameEnds: Set<number> } {
  const operators = new Set(tokens.filter(({ kind }) => ALWAYS_OPERATORS.has(kind)));
  const nameEnds = new Set<number>();
  walk(program, (node) => {
    for (const operand of operandsBeforeOperators(node)) {
      let index = tokenIndexAt(tokens, operand.end ?? 0);
      while (tokens[index].kind === "comment") index++;
      operators.add(tokens[index]);
    }
    const end = partBeforeBracket(node)?.end;
    if (end) nameEnds.add(end);
  });
  return { operators, nameEnds };
}

function operandsBeforeOperators(node: Node): Node[] {
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") return [node.left];
  if (node.type === "AssignmentExpression") return [node.left];
  return node.type === "ConditionalExpression" ? [node.test, node.consequent] : [];
}

function partBeforeBracket(node: Node): Node | undefined {
  switch (node.type) {
    case "Identifier":
    case "TSTypeParameterDeclaration":
    case "TSTypeParameterInstantiation":
      return node;
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return node.callee;
    case "MemberExpression":
    case "OptionalMemberExpression":
      return node.object;
    case "TSArrayType":
      return node.elementType;
    default:
      return undefined;
  }
}

/** Mends every fault in the quoted stretch, so that what a student copies is right. */
function showMended({ source, tokens }: Syntax, fault: Mend, onLine: Mend[]): string {
  const fits = (token: Token | undefined): boolean =>
    token?.line === fault.token.line &&
    token.kind !== "comment" &&
    token.start >= fault.start - QUOTED_REACH &&
    token.end <= fault.end + QUOTED_REACH &&
    !LINE_BREAK.test(source.slice(token.start, token.end));
  let first = tokenIndexAt(tokens, fault.token.start);
  let last = first;
  while (fits(tokens[first - 1])) first--;
  while (fits(tokens[last + 1])) last++;
  const from = Math.min(tokens[first].start, fault.start);
  const to = Math.max(tokens[last].end, fault.end);

  let mended = "";
  let copiedTo = from;
  for (const { start, end, text } of onLine) {
    if (start < from || end > to) continue;
    mended += source.slice(copiedTo, start) + text;
    copiedTo = end;
  }
  mended += source.slice(copiedTo, to);
  return `change \`${source.slice(from, to)}\` to \`${mended}\``;
}
