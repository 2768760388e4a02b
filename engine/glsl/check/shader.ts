import type { AstNode } from "@shaderfrog/glsl-parser/ast";
import { mistake } from "../fault";
import { parse } from "../syntax/parse";
import { preprocess } from "../syntax/preprocess";
import type { CheckedShader, Stage, Statement, Storage, Variable } from "../tree";
import { arrayOf, BOOL, FLOAT, type Type, VEC4, vectorOf } from "../types";
import { Context } from "./context";
import { checkDeclaration } from "./declarations";
import { checkFunction, checkPrototype, inCallOrder } from "./functions";

/** Throws a ShaderFault at the first thing that WebGL 1 would refuse, or that we cannot run. */
export function checkShader(source: string, stage: Stage): CheckedShader {
  const tokens = preprocess(source);
  const context = new Context(stage, tokens);
  const setup = declareBuiltInVariables(context);
  for (const node of parse(tokens)) {
    // The parser's own types leave out that a declaration may be a prototype.
    const inner = (node.type === "declaration_statement" ? node.declaration : node) as AstNode;
    if (inner.type === "function") checkFunction(context, inner);
    else if (inner.type === "function_prototype") checkPrototype(context, inner);
    else setup.push(...checkDeclaration(context, inner));
  }

  const { globals, memorySize } = context;
  const [color, data] = ["gl_FragColor", "gl_FragData"].map(
    (name) => globals.get(name)?.firstUsedOn,
  );
  if (color && data) throw mistake(data, "Use `gl_FragColor` or `gl_FragData`, but not both.");

  const functions = [...context.scope.names.values()].flatMap((meaning) =>
    meaning.kind === "function" ? meaning.overloads : [],
  );
  // WebGL refuses recursion even in functions that `main` never reaches.
  inCallOrder(functions);
  const main = functions.find(({ name, body }) => name === "main" && body);
  if (!main) {
    throw mistake(tokens.at(-1)?.line ?? 1, "Every shader needs a `void main() { ... }`.");
  }
  return { globals, setup, functions: inCallOrder([main]), memorySize };
}

/** Gives the statements that clear the outputs. */
function declareBuiltInVariables(context: Context): Statement[] {
  const declare = (name: string, type: Type, storage: Storage): Variable => {
    const variable = { name, type, storage, line: 1, slot: context.allocate(type, 1) };
    context.globals.set(name, variable);
    context.scope.names.set(name, { kind: "variable", line: 1, variable });
    return variable;
  };
  const cleared = (variable: Variable): Statement => ({ kind: "declare", variable, line: 1 });
  if (context.stage === "vertex") {
    return [declare("gl_Position", VEC4, "output"), declare("gl_PointSize", FLOAT, "output")].map(
      cleared,
    );
  }
  declare("gl_FragCoord", VEC4, "input");
  declare("gl_FrontFacing", BOOL, "input");
  declare("gl_PointCoord", vectorOf("float", 2), "input");
  const color = declare("gl_FragColor", VEC4, "output");
  declare("gl_FragData", arrayOf(VEC4, 1), "output").slot = color.slot;
  return [cleared(color)];
}
