import type { NodePath } from "@babel/traverse";
import type { Node } from "@babel/types";
import type { Files } from "../../../engine/sandbox/pack";
import { SourceFile } from "./source-file";

/**
 * The files without the functions, classes, constants and imports that nothing uses any more.
 * @param entryNames exports that the tool itself calls
 */
export function withoutUnusedCode(files: Files, entryNames: string[]): Files {
  const parsed = Object.entries(files).map(([name, text]) => {
    const file = new SourceFile(text);
    return { name, file, names: namesTakenBy(file) };
  });
  for (const { file } of parsed) {
    // By name alone, which may keep too much but never too little.
    const isUsedElsewhere = (name: string): boolean =>
      entryNames.includes(name) ||
      parsed.some((other) => other.file !== file && other.names.has(name));
    for (const path of file.paths) if (isUnused(path, isUsedElsewhere)) file.cut(withExport(path));
  }
  const left = Object.fromEntries(parsed.map(({ name, file }) => [name, file.text]));
  const isSettled = Object.keys(files).every((name) => left[name] === files[name]);
  return isSettled ? left : withoutUnusedCode(left, entryNames);
}

/** What a file may take from others. Through a namespace, that is any name in it. */
function namesTakenBy({ paths }: SourceFile): Set<string> {
  const hasNamespace = paths.some(({ node }) => node.type === "ImportNamespaceSpecifier");
  const taken = paths.filter(
    ({ parent }) => hasNamespace || /^(Import|Export)Specifier$/.test(parent.type),
  );
  return new Set(taken.flatMap(({ node }) => (node.type === "Identifier" ? node.name : [])));
}

function isUnused(path: NodePath, isUsedElsewhere: (name: string) => boolean): boolean {
  const name = removableName(path.node);
  const { parentPath } = path;
  if (!name || !parentPath || parentPath.isExportDefaultDeclaration() || parentPath.isFor())
    return false;
  if (parentPath.isExportNamedDeclaration() && isUsedElsewhere(name)) return false;
  const binding = parentPath.scope.getBinding(name);
  const isOwn = (use: NodePath): boolean =>
    use === parentPath || use === path || use.isDescendant(path);
  const isAssigned = binding?.kind !== "module" && !binding?.constant;
  return !isAssigned && binding.referencePaths.every(isOwn);
}

function withExport(path: NodePath): NodePath {
  return path.parentPath?.isExportNamedDeclaration() ? path.parentPath : path;
}

/** The name that a node declares, if leaving it out changes nothing else. */
function removableName(node: Node): string | undefined {
  if (node.type === "ImportSpecifier") return node.local.name;
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id?.name;
  if (node.type !== "VariableDeclaration" || node.declarations.length !== 1) return undefined;
  const [{ id, init }] = node.declarations;
  return id.type === "Identifier" && init && isInert(init) ? id.name : undefined;
}

/** Whether a value can go uncomputed. `lab.once` only puts its work off. */
function isInert(node: Node): boolean {
  if (node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression")
    return isInert(node.expression);
  if (node.type !== "CallExpression") {
    return /Literal$|^(Array|Object|Binary|Unary|Class|Function|ArrowFunction)Expression$/.test(
      node.type,
    );
  }
  const { callee } = node;
  return (
    callee.type === "MemberExpression" &&
    callee.property.type === "Identifier" &&
    callee.property.name === "once"
  );
}
