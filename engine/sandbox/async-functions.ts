import type { Function as FunctionNode, Node, Program } from "@babel/types";
import { WATCH_PROMISE } from "../kits/stage/rejections";
import { walk } from "./syntax-tree";

type Edit = [at: number, removed: number, text: string];

/**
 * Has each async function show its promise to the kit, which tells of an error that nothing awaits.
 * `async f() { ... }` becomes `f() { return watch((async () => { ... })()); }`, on the same lines.
 */
export function withWatchedPromises(source: string, program: Program): string {
  if (!source.includes("async")) return source;
  const edits: Edit[] = [];
  walk(program, (node) => {
    if (isAsyncFunction(node)) edits.push(...editsOf(node, source));
  });
  // From the end, so that places stay true. At one place: removals, then outer before inner.
  return edits
    .sort((first, second) => second[0] - first[0] || second[1] - first[1])
    .reduce(
      (text, [at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed),
      source,
    );
}

function isAsyncFunction(node: Node): node is FunctionNode {
  return "generator" in node && "body" in node && node.async === true && !node.generator;
}

function editsOf({ start, body }: FunctionNode, source: string): Edit[] {
  const [from, to] = [body.start ?? 0, body.end ?? 0];
  const keyword: Edit = [source.indexOf("async", start ?? 0), "async".length, ""];
  const open = `${WATCH_PROMISE}((async () => `;
  return body.type === "BlockStatement"
    ? [keyword, [from, 0, `{ return ${open}`], [to, 0, ")()); }"]]
    : [keyword, [from, 0, `${open}(`], [to, 0, "))())"]];
}
