import type {
  Function as FunctionNode,
  Node,
  TSDeclareFunction,
  TSDeclareMethod,
} from "@babel/types";
import { walk } from "../../engine/sandbox/syntax-tree";
import type { Syntax } from "../checks/source-syntax";

type Callable = FunctionNode | TSDeclareFunction | TSDeclareMethod;

/** A function that needs a doc comment. */
export interface Signature {
  name: string;
  line: number;
  isAccessor: boolean;
  /** The nodes that its comment may stand before, the innermost first. */
  anchors: Node[];
  /** A destructured parameter has no name. */
  params: { name?: string; node: Node }[];
  returnsValue: boolean;
}

const VALUELESS_TYPES = ["TSVoidKeyword", "TSNeverKeyword", "TSUndefinedKeyword"];
/** `() => beep()` is often written for its effect alone. */
const EFFECTS = /Call|Assignment|Update|Await/;

/** Overloads, or a getter and its setter, form one group: one comment serves them all. */
export function findFunctions(syntax: Syntax): Signature[][] {
  const groups: Signature[][] = [];
  walk(syntax.program, (node) => {
    const byName = new Map<string, Signature[]>();
    for (const member of membersOf(node)) {
      for (const signature of signaturesOf(syntax, member, [])) {
        const key = `${"static" in member && member.static} ${signature.name}`;
        const group = byName.get(key) ?? [];
        if (group.push(signature) === 1) groups.push(group);
        byName.set(key, group);
      }
    }
    // What is inside a function or handed to a call is a detail of that code.
    return !isCallable(node) && node.type !== "CallExpression" && node.type !== "NewExpression";
  });
  return groups;
}

function isCallable(node: Node): node is Callable {
  return "params" in node && /Function(Declaration|Expression)?$|Method$/.test(node.type);
}

function membersOf(node: Node): Node[] {
  if (node.type === "ObjectExpression") return node.properties.filter(isCallable);
  const holdsMembers =
    node.type === "Program" || node.type === "ClassBody" || node.type === "TSModuleBlock";
  return holdsMembers ? node.body : [];
}

function signaturesOf(syntax: Syntax, node: Node, outer: Node[]): Signature[] {
  const anchors = [node, ...outer];
  const named = (key: Node | null | undefined, value: Node | null | undefined): Signature[] => {
    while (value && /^(Parenthesized|TSAs|TSSatisfies)Expression$/.test(value.type)) {
      value = (value as { expression: Node }).expression;
    }
    return value && isCallable(value) ? [describe(syntax, { key, callable: value, anchors })] : [];
  };
  switch (node.type) {
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration ? signaturesOf(syntax, node.declaration, anchors) : [];
    case "VariableDeclaration":
      return node.declarations.flatMap((declarator) => signaturesOf(syntax, declarator, anchors));
    case "VariableDeclarator":
      return named(node.id, node.init);
    case "ClassProperty":
    case "ClassPrivateProperty":
      return named(node.key, node.value);
    default:
      return named("key" in node ? node.key : "id" in node ? node.id : undefined, node);
  }
}

function describe(
  { source }: Syntax,
  { key, callable, anchors }: { key?: Node | null; callable: Callable; anchors: Node[] },
): Signature {
  const kind = "kind" in callable ? callable.kind : "method";
  const written = key ? source.slice(key.start ?? 0, key.end ?? 0) : "export default";
  return {
    name: key?.type === "Identifier" ? key.name : written,
    line: (key ?? callable).loc?.start.line ?? 1,
    isAccessor: kind === "get" || kind === "set",
    anchors,
    params: callable.params
      .map((node) => ({ name: nameOf(node), node }))
      .filter(({ name }) => name !== "this"),
    returnsValue: kind !== "constructor" && returnsValue(callable),
  };
}

function nameOf(param: Node): string | undefined {
  if (param.type === "TSParameterProperty") return nameOf(param.parameter);
  if (param.type === "AssignmentPattern") return nameOf(param.left);
  if (param.type === "RestElement") return nameOf(param.argument);
  return param.type === "Identifier" ? param.name : undefined;
}

function returnsValue(callable: Callable): boolean {
  if (callable.returnType?.type === "TSTypeAnnotation") {
    return !isValueless(callable.returnType.typeAnnotation);
  }
  if (!("body" in callable) || !callable.body) return false;
  const { body } = callable;
  if (body.type !== "BlockStatement") {
    const result = body.type === "ParenthesizedExpression" ? body.expression : body;
    return isValue(result) && !EFFECTS.test(result.type);
  }
  let found = false;
  walk(body, (node) => {
    if (node.type === "ReturnStatement" && node.argument) found ||= isValue(node.argument);
    return !isCallable(node);
  });
  return found;
}

function isValue(node: Node): boolean {
  if (node.type === "Identifier") return node.name !== "undefined";
  return node.type !== "UnaryExpression" || node.operator !== "void";
}

function isValueless(type: Node): boolean {
  if (type.type === "TSTypePredicate") return type.asserts === true;
  if (type.type === "TSUnionType") return type.types.every(isValueless);
  if (type.type === "TSTypeReference" && nameOf(type.typeName) === "Promise") {
    return type.typeParameters?.params.every(isValueless) ?? false;
  }
  return VALUELESS_TYPES.includes(type.type);
}
