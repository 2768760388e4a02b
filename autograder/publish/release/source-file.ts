import { parse } from "@babel/parser";
import traverseModule, { type NodePath } from "@babel/traverse";
import type { Node } from "@babel/types";

// The package is CommonJS: what its default import holds depends on who loads it.
const traverse = (traverseModule as { default?: typeof traverseModule }).default ?? traverseModule;

/** A TypeScript file from which pieces are cut. What is left keeps its text and its lines. */
export class SourceFile {
  /** Every node, the outer before the inner. */
  readonly paths: NodePath[] = [];
  private readonly cuts: { start: number; end: number; filler: string }[];

  constructor(private readonly source: string) {
    const file = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      attachComment: false,
    });
    // A comment may tell of a hidden check, so none stays.
    this.cuts = (file.comments ?? []).map(({ start, end }) => ({
      start: start!,
      end: end!,
      filler: "",
    }));
    traverse(file, { enter: (path) => void this.paths.push(path) });
  }

  /** Takes out a statement, an expression, or an item of a list with its comma. */
  cut({ node, listKey }: NodePath): void {
    const isItem = listKey === "elements" || listKey === "specifiers";
    const comma = isItem ? (/^\s*,/.exec(this.source.slice(node.end!))?.[0].length ?? 0) : 0;
    const filler = isItem ? "" : isStatement(node) ? ";" : "undefined";
    this.cuts.push({ start: node.start!, end: node.end! + comma, filler });
  }

  get text(): string {
    let [text, at] = ["", 0];
    for (const { start, end, filler } of this.cuts.toSorted(
      (a, b) => a.start - b.start || b.end - a.end,
    )) {
      if (start < at) continue;
      text +=
        this.source.slice(at, start) + filler + this.source.slice(start, end).replace(/[^\n]/g, "");
      at = end;
    }
    return text + this.source.slice(at);
  }
}

function isStatement({ type }: Node): boolean {
  return /(Statement|Declaration)$/.test(type);
}
