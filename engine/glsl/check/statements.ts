import type { AstNode, ReturnStatementNode } from "@shaderfrog/glsl-parser/ast";
import { mistake } from "../fault";
import { LOOP_EXAMPLE } from "../syntax/explain";
import type { Statement } from "../tree";
import { aValueOf, BOOL } from "../types";
import type { Context } from "./context";
import { checkDeclaration } from "./declarations";
import { checkExpression } from "./expressions";
import { checkLoopHeader } from "./loops";
import { requireType } from "./mismatch";

/** A block or a single statement, in the scope that is already open. */
export function checkBody(context: Context, node: AstNode): Statement[] {
  const statements = node.type === "compound_statement" ? node.statements : [node];
  return context.nested(node, () => statements.flatMap((each) => checkStatement(context, each)));
}

function checkStatement(context: Context, node: AstNode): Statement[] {
  const { text, line } = context.tokenOf(node);
  const scoped = (body: AstNode): Statement[] => context.inNewScope(() => checkBody(context, body));
  switch (node.type) {
    case "compound_statement":
      return scoped(node);
    case "declaration_statement":
      return checkDeclaration(context, node.declaration);
    case "expression_statement":
      if (!node.expression) return [];
      return [{ kind: "evaluate", value: checkExpression(context, node.expression), line }];
    case "if_statement": {
      const condition = requireType(checkExpression(context, node.condition), BOOL, "A condition");
      const then = scoped(node.body);
      const otherwise = node.else ? scoped(node.else[node.else.length - 1]) : [];
      return [{ kind: "if", condition, then, otherwise, line }];
    }
    case "for_statement":
      return context.inNewScope(() => {
        const header = checkLoopHeader(context, node);
        context.loopDepth++;
        const body = checkBody(context, node.body);
        context.loopDepth--;
        return [{ ...header, body, line }];
      });
    case "while_statement":
    case "do_statement":
      throw mistake(line, `WebGL allows no \`${text}\` loop. Use ${LOOP_EXAMPLE} and \`break\`.`);
    case "break_statement":
    case "continue_statement":
      if (context.loopDepth === 0) throw mistake(line, `\`${text}\` works only inside a loop.`);
      return [{ kind: text === "break" ? "break" : "continue", line }];
    case "discard_statement":
      if (context.stage === "vertex") throw mistake(line, "Only a fragment shader can `discard`.");
      return [{ kind: "discard", line }];
    case "return_statement":
      return [checkReturn(context, node)];
    default:
      throw mistake(line, `\`${text}\` cannot start a statement here.`);
  }
}

function checkReturn(context: Context, node: ReturnStatementNode): Statement {
  const { line } = context.tokenOf(node);
  if (!context.within) throw mistake(line, "`return` works only inside a function.");
  const { name, returns, resultSlot: slot } = context.within.definition;
  if (!node.expression) {
    if (returns.kind === "void") return { kind: "return", slot, line };
    throw mistake(line, `\`${name}\` must return ${aValueOf(returns)}. Put one after \`return\`.`);
  }
  const value = checkExpression(context, node.expression);
  if (returns.kind === "void") {
    throw mistake(line, `\`${name}\` is \`void\`, so it cannot return a value.`);
  }
  requireType(value, returns, `The result of \`${name}\``);
  context.within.returned = true;
  return { kind: "return", slot, value, line };
}
