// Finds statements that cannot matter, which is what a copy is padded with. Names stand for
// variables, whatever their scope: a wrong guess is made alike in a source and in its copy.
import type { Node } from "@babel/types";
import { walk } from "../../../engine/sandbox/syntax-tree";

interface Statement {
  node: Node;
  /** The statement around it, in the same function. */
  outer?: Statement;
  reads: string[];
  isLive?: boolean;
}

const STATEMENT = /^(?!Block)\w+Statement$|^(Variable|Function)Declaration$|^ClassProperty$/;
const FUNCTION = /Function|Method$/;
const EFFECT = /^(Return|Throw|Break|Continue)Statement$|^(Await|Yield)Expression$/;
const CALL = /^(Optional)?CallExpression$|^NewExpression$/;
/** Calling these, or their methods, changes nothing in a game. */
const HARMLESS =
  /^(console|Math|JSON|Date|Number|String|Boolean|Array|Symbol|Map|Set|performance|parse(Int|Float)|is(NaN|Finite))$/;
const NEUTRAL_OPERANDS: Record<string, number> = { "+=": 0, "-=": 0, "*=": 1, "/=": 1 };

export function deadStatementsIn(program: Node): Set<Node> {
  const unreachable = new Set<Node>();
  const owners = new Map<Node | undefined, Statement | undefined>();
  const statements: Statement[] = [];
  const writers = new Map<string, Statement[]>();
  const written = new Set<Node>();
  const waiting: Statement[] = [];

  walk(program, (node, parent) => {
    if (unreachable.has(node)) return false;
    let owner = owners.get(parent);
    if (STATEMENT.test(node.type) && !parent?.type.startsWith("Export") && !isHead(node, parent)) {
      statements.push((owner = { node, outer: owner, reads: [] }));
    }
    const isBody = node.type === "BlockStatement" && FUNCTION.test(parent?.type ?? "");
    owners.set(node, isBody ? undefined : owner);
    for (const branch of branchesNeverTaken(node)) unreachable.add(branch);
    // What lies outside every statement, such as an export, always counts.
    if (!owner) waiting.push((owner = { node, reads: [] }));

    const target = targetOf(node);
    const name = target && nameOf(target);
    if (target && name) {
      written.add(target);
      if (!changesNothing(node) && !writers.get(name)?.push(owner)) writers.set(name, [owner]);
    } else if (target || owner.node.type !== "VariableDeclaration") {
      if (target ? !changesNothing(node) : hasEffect(node)) waiting.push(owner);
    }
    const read = written.has(node) ? undefined : nameOf(node, true);
    if (read) owner.reads.push(read);
  });

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next.isLive) continue;
    next.isLive = true;
    if (next.outer) waiting.push(next.outer);
    for (const name of next.reads) {
      for (const writer of writers.get(name) ?? []) waiting.push(writer);
      writers.delete(name);
    }
  }
  const unused = statements.filter(({ isLive }) => !isLive).map(({ node }) => node);
  return new Set([...unreachable, ...unused]);
}

/** The `let` of a `for` is a part of that loop. */
function isHead(node: Node, parent?: Node): boolean {
  return node.type === "VariableDeclaration" && Boolean(parent?.type.startsWith("For"));
}

function targetOf(node: Node): Node | undefined {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression") return node.argument;
  if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration")
    return node.id ?? undefined;
  return node.type === "ClassProperty" ? node : undefined;
}

/** A variable's name, or a field's after a dot. A write to another object's field has none. */
function nameOf(node: Node, isRead = false): string | undefined {
  if (node.type === "Identifier") return node.name;
  const field =
    node.type === "ClassProperty"
      ? node.key
      : (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") &&
        !node.computed &&
        (isRead || node.object.type === "ThisExpression") &&
        node.property;
  return field && field.type === "Identifier" ? `.${field.name}` : undefined;
}

function hasEffect(node: Node): boolean {
  if (node.type === "UnaryExpression") return node.operator === "delete";
  if (!CALL.test(node.type) || !("callee" in node)) return EFFECT.test(node.type);
  const root = node.callee.type === "MemberExpression" ? node.callee.object : node.callee;
  return root.type === "Identifier" ? !HARMLESS.test(root.name) : !root.type.endsWith("Literal");
}

/** `x = x`, `x += 0` and their like. */
function changesNothing(node: Node): boolean {
  if (node.type !== "AssignmentExpression") return false;
  if (node.operator !== "=") {
    const neutral = NEUTRAL_OPERANDS[node.operator];
    return neutral !== undefined && constantOf(node.right) === neutral;
  }
  let [left, right]: Node[] = [node.left, node.right];
  while (left.type === "MemberExpression" && right.type === "MemberExpression") {
    if (left.computed || nameOf(left, true) !== nameOf(right, true)) return false;
    [left, right] = [left.object, right.object];
  }
  if (left.type !== right.type) return false;
  return (
    left.type === "ThisExpression" || (left.type === "Identifier" && left.name === nameOf(right))
  );
}

function branchesNeverTaken(node: Node): Node[] {
  if (node.type !== "IfStatement" && node.type !== "WhileStatement") return [];
  const value = constantOf(node.test);
  if (value === undefined) return [];
  if (node.type === "WhileStatement") return value ? [] : [node.body];
  const branch = value ? node.alternate : node.consequent;
  return branch ? [branch] : [];
}

/** True is 1 and false is 0. Undefined if only running the code would tell. */
export function constantOf(node: Node, depth = 4): number | undefined {
  if (node.type === "BooleanLiteral" || node.type === "NumericLiteral") return Number(node.value);
  if (node.type === "NullLiteral") return 0;
  if (depth === 0) return undefined;
  if (node.type === "TSAsExpression") return constantOf(node.expression, depth - 1);
  if (node.type === "UnaryExpression" && node.operator === "!") {
    const value = constantOf(node.argument, depth - 1);
    return value === undefined ? undefined : Number(!value);
  }
  if (node.type !== "BinaryExpression" && node.type !== "LogicalExpression") return undefined;
  const [left, right] = [node.left, node.right].map((side) => constantOf(side, depth - 1));
  if (node.operator === "&&" && (left === 0 || right === 0)) return 0;
  if (left === undefined || right === undefined || !/^([<>]=?|[=!]==?)$/.test(node.operator))
    return undefined;
  const relation = left < right ? "<" : left > right ? ">" : "=";
  return Number(node.operator.includes(relation) !== node.operator.startsWith("!"));
}
