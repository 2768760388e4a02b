import type { Identifier, Node } from "@babel/types";

/** The variables that one block declares. */
export class Scope {
  private readonly variables = new Map<string, string>();

  constructor(
    private readonly file: string,
    private readonly outer?: Scope,
  ) {}

  find(name: string): string | undefined {
    return this.variables.get(name) ?? this.outer?.find(name);
  }

  /** A scope inside this one, with what these statements or parameters declare. */
  within(nodes: readonly (Node | null | undefined)[]): Scope {
    const scope = new Scope(this.file, this);
    for (const node of nodes) if (node) scope.declare(node);
    return scope;
  }

  /** An export and its imports are one variable. */
  private declare(node: Node): void {
    if (node.type === "ImportDeclaration") {
      for (const one of node.specifiers) {
        const isNamed = one.type === "ImportSpecifier" && one.imported.type === "Identifier";
        const { name } = isNamed ? (one.imported as Identifier) : one.local;
        this.variables.set(one.local.name, `export ${name}`);
      }
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      for (const { name } of namesIn(node.declaration)) this.variables.set(name, `export ${name}`);
    } else {
      for (const { name, start } of namesIn(node))
        this.variables.set(name, `${this.file} ${start}`);
    }
  }
}

/** The names that a declaration or a pattern binds. */
export function namesIn(node: Node | null | undefined): Identifier[] {
  switch (node?.type) {
    case "Identifier":
      return [node];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return namesIn(node.id);
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "ObjectPattern":
      return node.properties.flatMap((one) => namesIn("value" in one ? one.value : one));
    case "AssignmentPattern":
      return namesIn(node.left);
    case "RestElement":
      return namesIn(node.argument);
    case "TSParameterProperty":
      return namesIn(node.parameter);
    default:
      return [];
  }
}
