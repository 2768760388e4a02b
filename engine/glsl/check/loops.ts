import type { AstNode, ForStatementNode } from "@shaderfrog/glsl-parser/ast";
import { limit, LIMITS, mistake } from "../fault";
import { LOOP_EXAMPLE } from "../syntax/explain";
import { KNOWN, type Loop, type Variable } from "../tree";
import type { Context } from "./context";
import { checkDeclaration } from "./declarations";
import { checkExpression } from "./expressions";
import { requireType } from "./mismatch";

const TESTS = new Map<string, (counter: number, bound: number) => boolean>([
  ["<", (counter, bound) => counter < bound],
  ["<=", (counter, bound) => counter <= bound],
  [">", (counter, bound) => counter > bound],
  [">=", (counter, bound) => counter >= bound],
  ["==", (counter, bound) => counter === bound],
  ["!=", (counter, bound) => counter !== bound],
]);

/** Holds a loop's first line to WebGL's one form, and declares its counter. */
export function checkLoopHeader(context: Context, node: ForStatementNode): Omit<Loop, "body"> {
  const { line } = context.tokenOf(node);
  const refuse = (rule: string): Error =>
    mistake(line, `In WebGL a loop must ${rule}, as in ${LOOP_EXAMPLE}.`);

  const declared =
    node.init?.type === "declarator_list" ? checkDeclaration(context, node.init) : [];
  const [first] = declared;
  if (
    declared.length !== 1 ||
    first.kind !== "declare" ||
    !/^(?:int|float)$/.test(first.variable.type.name)
  ) {
    throw refuse("declare one int or float counter");
  }
  if (first.value?.known !== KNOWN.always) throw refuse("start its counter at a constant");
  const counter = first.variable;
  const [start] = context.evaluate(first.value);

  const isCounter = (part: AstNode): boolean =>
    ungroup(part).type === "identifier" && context.tokenOf(ungroup(part)).text === counter.name;
  const constantIn = (part: AstNode, rule: string): number => {
    const subject = `What \`${counter.name}\` is compared with or changed by`;
    const value = requireType(checkExpression(context, part), counter.type, subject);
    if (value.known !== KNOWN.always) throw refuse(rule);
    return context.evaluate(value)[0];
  };

  const condition = node.condition && ungroup(node.condition);
  const test = condition?.type === "binary" && TESTS.get(condition.operator.literal);
  if (!test || !isCounter(condition.left)) throw refuse("compare its counter with a constant");
  const bound = constantIn(condition.right, "compare its counter with a constant, not a variable");

  const change = node.operation && changeOf(ungroup(node.operation));
  if (!change || !isCounter(change.target)) {
    throw refuse("change its counter with `++`, `--`, `+=` or `-=`");
  }
  const amount = change.amount ? constantIn(change.amount, "change its counter by a constant") : 1;
  const step = change.sign * amount;

  counter.storage = "loop counter";
  const rounds = countRounds(counter, { start, step, goesOn: (value) => test(value, bound) });
  return { kind: "loop", counter, start, step, rounds };
}

function ungroup(node: AstNode): AstNode {
  return node.type === "group" ? ungroup(node.expression) : node;
}

function changeOf(node: AstNode): { target: AstNode; sign: number; amount?: AstNode } | undefined {
  const operator = node.type === "postfix" ? node.postfix : "operator" in node && node.operator;
  const text = operator && operator.type === "literal" ? operator.literal : "";
  if (!["++", "--", "+=", "-="].includes(text)) return undefined;
  const sign = text.startsWith("+") ? 1 : -1;
  if (node.type === "assignment") return { target: node.left, sign, amount: node.right };
  return "expression" in node ? { target: node.expression, sign } : undefined;
}

function countRounds(
  { name, type, line }: Variable,
  { start, step, goesOn }: { start: number; step: number; goesOn: (value: number) => boolean },
): number {
  let rounds = 0;
  for (let value = start; goesOn(value); rounds++) {
    if (rounds === LIMITS.stepsPerRun) {
      const advice = `Check that \`${name}\` moves towards its end, and keep the loop short.`;
      throw limit(line, `This loop may go round more than ${rounds} times. ${advice}`);
    }
    value = type.name === "int" ? (value + step) | 0 : Math.fround(value + step);
  }
  return rounds;
}
