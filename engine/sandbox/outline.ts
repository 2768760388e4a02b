import type { Node, Program, Statement } from "@babel/types";
import { lineOf, walk } from "./syntax-tree";

export interface Import {
  specifier: string;
  line: number;
  /** The imported names that the code uses as values. A default import is "default". */
  names: string[];
}

/** The first and the last line. */
export type Span = [first: number, last: number];

/** What linking and messages need to know about a file, so that it is parsed only once. */
export interface Outline {
  imports: Import[];
  /** "*" among them means that the file passes on another's exports. */
  exports: string[];
  /** The line of each top-level name, and of each class member as "Class.member". */
  declared: Record<string, number>;
  functions: Span[];
  loops: Span[];
  /** Short string literals, each with its line. */
  strings: [text: string, line: number][];
}

const LONGEST_WORD = 40;

export function outlineOf(program: Program): Outline {
  const outline: Outline = {
    imports: [],
    exports: [],
    declared: {},
    functions: [],
    loops: [],
    strings: [],
  };
  const used = new Set<string>();
  walk(program, (node, parent) => {
    if (node.type === "ImportDeclaration" || isType(node)) return false;
    const span: Span = [lineOf(node), node.loc?.end.line ?? 1];
    if (node.type === "Identifier" && !isPropertyName(node, parent)) used.add(node.name);
    else if (/Function|Method/.test(node.type)) outline.functions.push(span);
    else if (/^(For|While|DoWhile)/.test(node.type)) outline.loops.push(span);
    else if (node.type === "StringLiteral" && node.value.length <= LONGEST_WORD) {
      outline.strings.push([node.value, span[0]]);
    }
  });
  for (const statement of program.body) addStatement(outline, statement, used);
  return outline;
}

function addStatement(outline: Outline, statement: Statement, used: Set<string>): void {
  const line = lineOf(statement);
  if (statement.type === "ImportDeclaration") {
    const names = statement.specifiers
      .filter((one) => one.type !== "ImportNamespaceSpecifier" && used.has(one.local.name))
      .map((one) => (one.type === "ImportSpecifier" ? nameOf(one.imported) : "default"));
    if (statement.importKind === "type") return;
    outline.imports.push({ specifier: statement.source.value, line, names });
  } else if (statement.type === "ExportAllDeclaration") {
    outline.exports.push("*");
    outline.imports.push({ specifier: statement.source.value, line, names: [] });
  } else if (statement.type === "ExportDefaultDeclaration") {
    outline.exports.push("default");
    declare(outline, statement.declaration);
  } else if (statement.type === "ExportNamedDeclaration") {
    outline.exports.push(...statement.specifiers.map((one) => nameOf(one.exported)));
    if (statement.declaration) outline.exports.push(...declare(outline, statement.declaration));
    if (statement.source) {
      outline.imports.push({ specifier: statement.source.value, line, names: [] });
    }
  } else {
    declare(outline, statement);
  }
}

/** Notes the names that a declaration makes, and returns them. */
function declare(outline: Outline, node: Node): string[] {
  const names: string[] = [];
  if (node.type === "VariableDeclaration") {
    for (const { id } of node.declarations) {
      walk(id, (part, parent) => {
        if (part.type === "Identifier" && !isPropertyName(part, parent)) names.push(part.name);
        return !isType(part);
      });
    }
  } else if ("id" in node && node.id) {
    names.push(nameOf(node.id));
  }
  for (const name of names) outline.declared[name] = lineOf(node);
  if (node.type === "ClassDeclaration") {
    for (const member of node.body.body) {
      if ("key" in member) outline.declared[`${names[0]}.${nameOf(member.key)}`] = lineOf(member);
    }
  }
  return names;
}

function nameOf(node: Node): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "StringLiteral" ? node.value : "";
}

function isType({ type }: Node): boolean {
  return /^TS(Type(Annotation|Alias|Param|Ref)|Interface|ExpressionWithType|LiteralType)/.test(
    type,
  );
}

function isPropertyName(node: Node, parent?: Node): boolean {
  if (!parent || ("computed" in parent && parent.computed)) return false;
  return (
    ("property" in parent && parent.property === node) || ("key" in parent && parent.key === node)
  );
}
