import type { Node } from "@babel/types";

/** Calls `visit` on a node and all below it, parents first. Returning false skips the children. */
export function walk(root: Node, visit: (node: Node, parent?: Node) => boolean | void): void {
  // A long chain of operators is a very deep tree, which recursion would not survive.
  const waiting: [node: Node, parent?: Node][] = [[root]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, parent] = next;
    if (visit(node, parent) === false) continue;
    const children = childrenOf(node);
    for (let at = children.length - 1; at >= 0; at--) waiting.push([children[at], node]);
  }
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node) as unknown[]) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && typeof (value as Node | null)?.type === "string";
}
