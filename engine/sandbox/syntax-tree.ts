import type { Node } from "@babel/types";

/** Calls `visit` on a node and all below it, parents first. Returning false skips the children. */
export function walk(
  node: Node,
  visit: (node: Node, parent?: Node) => boolean | void,
  parent?: Node,
): void {
  if (visit(node, parent) === false) return;
  for (const value of Object.values(node) as unknown[]) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof (child as Node | null)?.type === "string") walk(child as Node, visit, node);
    }
  }
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}
