import type { Class, Node, Program } from "@babel/types";
import { INVISIBLE, nameInvisible } from "../core/stray-text";
import { closest } from "../core/suggest";
import { lineOf, walk } from "./syntax-tree";

export type Suspect = [message: string, line: number];

const PAIRS_OF_A_RECT = /^(center|(top|bottom)(Left|Right)|mid(Top|Bottom|Left|Right))$/;

/** Lines that are legal TypeScript, raise no error, and are almost never what a beginner meant. */
export function suspectsIn(program: Program): Suspect[] {
  const suspects: Suspect[] = [];
  walk(program, (node) => {
    const message = suspicionOf(node);
    if (message) suspects.push([message, lineOf(node)]);
    if (node.type === "ClassDeclaration" && !node.superClass)
      suspects.push(...misspeltMembers(node));
  });
  return suspects;
}

function suspicionOf(node: Node): string | undefined {
  const text = node.type === "StringLiteral" ? node.value : node.type === "Identifier" && node.name;
  const invisible = text && invisibleIn(text);
  if (invisible) return `A name or string here has ${nameInvisible(invisible)}. Type it again.`;
  if (node.type === "IfStatement" && node.test.type === "AssignmentExpression") {
    return "This if has a single =, which changes the value. Did you mean ===?";
  }
  if (node.type === "AssignmentExpression" && node.operator === "=") {
    const name = node.left.type === "Identifier" ? node.left.name : undefined;
    if (name && isName(node.right, name)) {
      return `${name} = ${name} changes nothing. Did you mean this.${name} = ${name}?`;
    }
  }
  if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
    const pair = node.left.computed ? (propertyOf(node.left.object) ?? "") : "";
    if (PAIRS_OF_A_RECT.test(pair)) {
      return `A Rect's ${pair} is a copy, so changing a part of it moves nothing. Set both: ${pair} = [x, y].`;
    }
  }
  if (node.type === "CallExpression" && propertyOf(node.callee) === "pop" && node.arguments[0]) {
    return "pop always takes the last item, whatever it is given. shift() takes the first.";
  }
  if (node.type === "MemberExpression") {
    const { property, computed } = node;
    if (computed && property.type === "UnaryExpression" && property.operator === "-") {
      if (property.argument.type !== "NumericLiteral") return undefined;
      return "A negative index finds nothing in an array. The last item is list[list.length - 1].";
    }
    if (/^(lenght|legnth|lenth|lengh|Length)$/.test(propertyOf(node) ?? "")) {
      return `"${propertyOf(node)}" looks misspelt. Did you mean "length"?`;
    }
  }
  if (node.type === "StringLiteral" && /\$\{.+\}/.test(node.value)) {
    return "${...} is filled in only between backticks (`), not between quotes.";
  }
  if (node.type === "ExpressionStatement") return idleStatement(node.expression);
  if (node.type === "ForInStatement") {
    if (node.right.type !== "ArrayExpression" && !treatsKeyAsItem(node.left, node.body)) return;
    return '"for ... in" gives the indexes of an array, not its items. Did you mean "for ... of"?';
  }
  return undefined;
}

/** Only amid plain letters: emoji and some scripts have invisible parts of their own. */
function invisibleIn(text: string): string | undefined {
  const unusual = text.match(/[^\p{ASCII}]/gu) ?? [];
  return unusual.every((character) => INVISIBLE.test(character)) ? unusual[0] : undefined;
}

function idleStatement(expression: Node): string | undefined {
  const name = expression.type === "Identifier" ? expression.name : propertyOf(expression);
  if (name) return `This line does nothing. To call a function, add brackets: ${name}()`;
  if (expression.type !== "BinaryExpression") return undefined;
  const meant = expression.operator.startsWith("==") ? "=" : `${expression.operator}=`;
  if (!/^[-+*/]?=$/.test(meant)) return undefined;
  return `This line works out a value and keeps it nowhere. Did you mean ${meant} for ${expression.operator}?`;
}

function treatsKeyAsItem(left: Node, body: Node): boolean {
  const key = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
  let found = false;
  walk(body, (node) => {
    if (node.type !== "MemberExpression" || key.type !== "Identifier") return;
    found ||=
      isName(node.object, key.name) && !((propertyOf(node) ?? "length") in String.prototype);
  });
  return found;
}

function misspeltMembers(declaration: Class): Suspect[] {
  const members = declaration.body.body.flatMap((member) =>
    "key" in member && member.key.type === "Identifier" ? [member.key.name] : [],
  );
  const used: [name: string, line: number][] = [];
  walk(declaration.body, (node) => {
    if (node.type === "TSParameterProperty" && node.parameter.type === "Identifier") {
      members.push(node.parameter.name);
    }
    if (node.type !== "MemberExpression" || node.object.type !== "ThisExpression") return;
    used.push([propertyOf(node) ?? "", lineOf(node)]);
  });
  return used.flatMap(([name, line]): Suspect[] => {
    const meant = name.length > 4 && !members.includes(name) && closest(name, members, 1);
    return meant ? [[`This class has no "${name}". Did you mean this.${meant}?`, line]] : [];
  });
}

function isName(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

function propertyOf(node: Node): string | undefined {
  const isDotted = node.type === "MemberExpression" && !node.computed;
  return isDotted && node.property.type === "Identifier" ? node.property.name : undefined;
}
