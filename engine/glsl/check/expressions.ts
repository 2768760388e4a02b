import type { AstNode, FunctionCallNode } from "@shaderfrog/glsl-parser/ast";
import { mistake } from "../fault";
import { intValue } from "../syntax/tokens";
import type { Expression } from "../tree";
import { BOOL, FLOAT, INT } from "../types";
import { readVariable, selectElement, selectField } from "./access";
import { call } from "./calls";
import type { Context } from "./context";
import { assignment, binary, choice, constant, increment, prefix } from "./operators";

const LARGEST_FLOAT = 3.4028234663852886e38;

export function checkExpression(context: Context, node: AstNode): Expression {
  return context.nested(node, () => checkNode(context, node));
}

function checkNode(context: Context, node: AstNode): Expression {
  const check = (child: AstNode): Expression => checkExpression(context, child);
  if (node.type === "binary") {
    return binary(context.tokenOf(node.operator), check(node.left), check(node.right));
  }
  const token = context.tokenOf(node);
  const { text, line } = token;
  switch (node.type) {
    case "float_constant":
      if (text === ".") throw mistake(line, "A `.` by itself is not a number. Write `0.0`.");
      return constant(FLOAT, Math.fround(Math.min(Number(text), LARGEST_FLOAT)), line);
    case "int_constant":
      return constant(INT, intValue(text) ?? 0, line);
    case "bool_constant":
      return constant(BOOL, Number(text === "true"), line);
    case "identifier":
      return readVariable(context, token);
    case "group":
      return check(node.expression);
    case "unary":
      return text === "++" || text === "--"
        ? increment(context, token, check(node.expression))
        : prefix(token, check(node.expression));
    case "assignment":
      return assignment(context, context.tokenOf(node.operator), [
        check(node.left),
        check(node.right),
      ]);
    case "ternary":
      return choice(check(node.expression), check(node.left), check(node.right));
    case "postfix":
      return checkSuffix(context, check(node.expression), node.postfix);
    case "function_call":
      return checkCall(context, node);
    case "initializer_list":
      throw mistake(
        line,
        "GLSL ES 1.00 has no `{...}` lists. A vector is made like `vec2(1.0, 0.0)`.",
      );
    default:
      throw mistake(line, `A value was expected here, not \`${text}\`.`);
  }
}

/** The parser hangs `.x`, `[i]` and `++` on a value as a chain that leans to the right. */
function checkSuffix(context: Context, of: Expression, node: AstNode): Expression {
  switch (node.type) {
    case "postfix": {
      const first = checkSuffix(context, of, node.expression);
      return context.nested(node, () => checkSuffix(context, first, node.postfix));
    }
    case "field_selection":
      return selectField(of, context.tokenOf(node.selection));
    case "quantifier":
      return selectElement(context, of, checkExpression(context, node.expression));
    default:
      return { ...increment(context, context.tokenOf(node), of), givesOld: true };
  }
}

function checkCall(context: Context, { identifier, args }: FunctionCallNode): Expression {
  const name = context.tokenOf(identifier);
  if (identifier.type === "postfix") throw mistake(name.line, "Only a function can be called.");
  // The parser lists the commas too, and the `void` of `f(void)`.
  const values = args.filter(({ type }) => type !== "literal" && type !== "keyword");
  const checked = values.map((arg) => checkExpression(context, arg));
  return call(context, name, checked);
}
