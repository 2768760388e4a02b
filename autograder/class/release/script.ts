import { parse } from "@babel/parser";
import traverseModule, { type Binding, type NodePath } from "@babel/traverse";
import type { ForOfStatement, Node } from "@babel/types";

// The package is CommonJS: what its default import holds depends on who loads it.
const traverse = (traverseModule as { default?: typeof traverseModule }).default ?? traverseModule;

/** A built JavaScript file, minified or not, from which pieces are cut. The rest keeps its text. */
export class Script {
  /** Every string that is written out in full, by its value. */
  readonly strings = new Map<string, NodePath[]>();
  readonly objects: NodePath[] = [];
  private readonly loops: NodePath<ForOfStatement>[] = [];
  private readonly bindings = new Set<Binding>();
  private readonly cuts = new Map<Node, string>();
  private readonly comments: Pick<Node, "start" | "end">[];

  constructor(private readonly source: string) {
    const file = parse(source, { sourceType: "module", attachComment: false });
    this.comments = (file.comments ?? []).filter(
      ({ value }) => !/^!|@license|@preserve/.test(value),
    );
    traverse(file, {
      enter: (path) => {
        const text = stringOf(path.node);
        if (text !== undefined) this.strings.set(text, [...(this.strings.get(text) ?? []), path]);
        if (path.isObjectExpression()) this.objects.push(path);
        if (path.isForOfStatement()) this.loops.push(path);
        if (!path.isScope()) return;
        for (const binding of Object.values(path.scope.bindings)) this.bindings.add(binding);
      },
    });
  }

  /** Takes an item out of its list, or leaves `void 0` in the place of any other expression. */
  cut(path: NodePath): void {
    this.cuts.set(path.node, path.listKey === "elements" ? "...[]" : "void 0");
  }

  isCut(path: NodePath): boolean {
    return path.find(({ node }) => this.cuts.has(node)) !== null;
  }

  /** The text without the cuts, without what only they used, and without comments. */
  text(): string {
    for (const loop of this.loops) if (this.hasLostAllRows(loop)) this.cuts.set(loop.node, ";");
    while ([...this.bindings].filter((binding) => this.cutIfOrphaned(binding)).length > 0);
    const edits = [
      ...[...this.cuts].map(([{ start, end }, text]) => ({ start: start!, end: end!, text })),
      ...this.comments.map(({ start, end }) => ({ start: start!, end: end!, text: "" })),
    ].sort((one, other) => one.start - other.start || other.end - one.end);
    let [text, at] = ["", 0];
    for (const edit of edits) {
      if (edit.start < at) continue;
      text += `${this.source.slice(at, edit.start)} ${edit.text} `;
      at = edit.end;
    }
    return text + this.source.slice(at);
  }

  private hasLostAllRows({ node: { right }, scope }: NodePath<ForOfStatement>): boolean {
    const named = right.type === "Identifier" ? scope.getBinding(right.name)?.path.node : undefined;
    const table = named?.type === "VariableDeclarator" ? named.init : right;
    const rows = table?.type === "ArrayExpression" ? table.elements : [];
    return rows.length > 0 && rows.every((row) => row && this.cuts.has(row));
  }

  private cutIfOrphaned(binding: Binding): boolean {
    const { path, referencePaths, constant } = binding;
    const uses = referencePaths.filter((use) => !use.isDescendant(path));
    if (!constant || uses.length === 0 || !uses.every((use) => this.isCut(use))) return false;
    const isNamed = path.isFunctionDeclaration() || path.isClassDeclaration();
    const value =
      path.isVariableDeclarator() && path.node.id.type === "Identifier"
        ? path.get("init")
        : undefined;
    const piece = isNamed
      ? path
      : value?.node && isInert(value.node)
        ? (value as NodePath)
        : undefined;
    if (!piece || this.isCut(piece)) return false;
    this.cuts.set(piece.node, isNamed ? ";" : "void 0");
    return true;
  }
}

export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0].value.cooked ?? undefined;
}

export function propertyOf(object: Node, name: string): Node | undefined {
  if (object.type !== "ObjectExpression") return undefined;
  for (const property of object.properties) {
    const isIt =
      property.type === "ObjectProperty" &&
      property.key.type === "Identifier" &&
      property.key.name === name;
    if (isIt) return property.value;
  }
  return undefined;
}

/** Whether a value can go uncomputed. `lab.once` only puts its work off. */
function isInert(node: Node): boolean {
  if (node.type !== "CallExpression")
    return /Literal$|^(Array|Object|Class|Function|ArrowFunction)Expression$/.test(node.type);
  const { callee } = node;
  return (
    callee.type === "MemberExpression" &&
    callee.property.type === "Identifier" &&
    callee.property.name === "once"
  );
}
