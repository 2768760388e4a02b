import { syntax } from "arcade-workbench/checks";

/** An object that is written just to be handed to one of these is the kit's, not the student's. */
const TAKES_SETTINGS = ["runGame", "drawTextOnScreen", "manageBackgroundMusic"];

const KINDS: Record<string, (node: syntax.Node, parent?: syntax.Node) => boolean> = {
  array: (node, parent) =>
    (node.type === "ArrayExpression" && (node.elements.length !== 2 || !calleeOf(parent))) ||
    ["Array", "from", "split"].includes(calleeOf(node)),
  object: (node, parent) =>
    (node.type === "ObjectExpression" && !TAKES_SETTINGS.includes(calleeOf(parent))) ||
    (node.type === "AssignmentExpression" && isNamedMember(node.left)) ||
    node.type === "ClassBody" ||
    calleeOf(node) === "Map",
  tuple: (node) => node.type === "ArrayExpression" && node.elements.length >= 2,
};

/** Which of "array", "object" and "tuple" none of these files has. */
export function missingCollections(sources: string[]): string[] {
  const missing = new Set(Object.keys(KINDS));
  for (const source of sources) {
    const program = syntax.parseSource(source)?.program;
    if (!program) continue;
    syntax.walk(program, (node, parent) => {
      for (const kind of missing) if (KINDS[kind](node, parent)) missing.delete(kind);
      return missing.size > 0;
    });
  }
  return [...missing];
}

function calleeOf(node?: syntax.Node): string {
  if (node?.type !== "CallExpression" && node?.type !== "NewExpression") return "";
  const name = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  return name.type === "Identifier" ? name.name : "";
}

function isNamedMember(node: syntax.Node): boolean {
  if (node.type !== "MemberExpression") return false;
  if (node.computed) return node.property.type === "StringLiteral";
  return node.property.type === "Identifier" && node.property.name !== "length";
}
