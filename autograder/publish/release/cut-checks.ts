import type { NodePath } from "@babel/traverse";
import { UserError, type Location } from "../../../engine/core/fault";
import type { Files } from "../../../engine/sandbox/pack";
import { SourceFile } from "./source-file";
import { withoutUnusedCode } from "./unused-code";

export interface Definition {
  id: string;
  /** The lines that were running when its `it` was called, the innermost first. */
  calls: Location[];
}

/**
 * The source of an assignment's checks without the hidden ones, and without what only they used.
 * A check is found by where it was defined from, so it does not matter what wraps its `it`.
 */
export function cutChecks(sources: Files, hidden: Definition[], kept: Definition[]): Files {
  const files = new Map(
    Object.entries(sources).map(([name, text]) => [name, new SourceFile(text)]),
  );
  const shared = new Set(kept.flatMap(({ calls }) => calls.map(keyOf)));
  for (const { id, calls } of hidden) {
    const outermostFirst = calls.toReversed().flatMap((call) => {
      const file = files.get(call.file);
      return file ? [{ file, call }] : [];
    });
    const pieces = [
      ...outermostFirst.map(({ file, call }) => ({
        file,
        piece: shared.has(keyOf(call)) ? undefined : callOn(file, call.line),
      })),
      ...outermostFirst.map(({ file }) => ({ file, piece: rowOf(file, id) })),
    ];
    const found = pieces.find(({ piece }) => piece);
    if (!found)
      throw cannotCut(
        `"${id}" is made in a loop with checks that stay, and has no row of its own in a table`,
      );
    found.file.cut(found.piece!);
  }
  const left = [...files].map(([name, { text }]) => [name, text] as const);
  return withoutUnusedCode(Object.fromEntries(left), ["playDemo"]);
}

export function cannotCut(cause: string): UserError {
  return new UserError(
    `The hidden checks cannot be cut out safely, so nothing was written: ${cause}. ` +
      'Take that check out of "hidden", or hide its whole part.',
  );
}

function keyOf({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** The outermost call that is made on this line and whose result nothing keeps. */
function callOn({ paths }: SourceFile, line: number): NodePath | undefined {
  return paths.find(
    ({ node, parent, key }) =>
      node.type === "CallExpression" &&
      node.callee.loc?.end.line === line &&
      (parent.type === "ExpressionStatement" || key === "body"),
  );
}

/** The object or array in a list that has this id among its own values. */
function rowOf({ paths }: SourceFile, id: string): NodePath | undefined {
  return paths
    .filter(({ node }) => node.type === "StringLiteral" && node.value === id)
    .map(({ parentPath }) => (parentPath?.isObjectProperty() ? parentPath.parentPath : parentPath))
    .find((row): row is NodePath => row?.listKey === "elements");
}
