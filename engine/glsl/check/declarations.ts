import type { AstNode, DeclarationNode, DeclaratorListNode } from "@shaderfrog/glsl-parser/ast";
import { mistake } from "../fault";
import { type Expression, KNOWN, type Statement, type Storage, type Variable } from "../tree";
import { holdsArray, isBasic } from "../types";
import { readVariable, selectElement } from "./access";
import type { Context } from "./context";
import { checkExpression } from "./expressions";
import { requireType } from "./mismatch";
import {
  checkType,
  isSampler,
  refuseSizeAfterType,
  sized,
  type WrittenType,
} from "./written-types";

/** Any declaration but a function's. Gives the statements that set first values. */
export function checkDeclaration(context: Context, node: AstNode): Statement[] {
  const { line } = context.tokenOf(node);
  if (node.type === "declarator_list") return checkVariables(context, node);
  if (node.type === "precision") {
    const { text } = context.tokenOf(node.specifier);
    if (node.specifier.quantifier || !(text === "float" || text === "int" || isSampler(text))) {
      throw mistake(line, "A precision line is written like this: `precision mediump float;`.");
    }
    context.scope.precisions.set(text, context.tokenOf(node.qualifier).text);
    return [];
  }
  if (node.type === "qualifier_declarator" && context.tokenOf(node).text === "invariant") {
    for (const name of node.declarations.map((each) => context.tokenOf(each))) {
      const variable = context.globals.get(name.text);
      if (!context.isGlobal || !variable || !/varying|input|output/.test(variable.storage)) {
        throw mistake(line, "`invariant` is for a varying, and goes outside every function.");
      }
      variable.invariant = true;
    }
    return [];
  }
  throw mistake(line, "A declaration needs a type and a name, as in `uniform float u_Time;`.");
}

function checkVariables(context: Context, node: DeclaratorListNode): Statement[] {
  const { specified_type: fullType, declarations } = node;
  const first = context.tokenOf(fullType);
  // The parser takes the statements `x;` and `x[i];` for declarations of nothing.
  if (
    declarations.length === 0 &&
    context.within &&
    context.lookUp(first.text)?.kind === "variable"
  ) {
    const value = (fullType.specifier.quantifier ?? []).reduce(
      (of, { expression }) =>
        selectElement(context, of, checkExpression(context, expression ?? node)),
      readVariable(context, first),
    );
    return [{ kind: "evaluate", value, line: first.line }];
  }
  // A sampler does no harm until it is used.
  if (first.text === "uniform" && isSampler(context.tokenOf(fullType.specifier).text)) {
    for (const { text, line } of declarations.map((each) => context.tokenOf(each.identifier))) {
      context.declare(text, { kind: "sampler", line });
    }
    return [];
  }
  refuseSizeAfterType(context, fullType);
  const written = checkType(context, fullType);
  const storage = storageOf(context, written.qualifier, first.line);
  return declarations.flatMap((each) => checkVariable(context, each, { ...written, storage }));
}

function storageOf(context: Context, qualifier: string, line: number): Storage {
  if (qualifier === "") return context.isGlobal ? "global" : "local";
  if (qualifier === "const") return qualifier;
  const word = qualifier === "invariant varying" ? "varying" : qualifier;
  if (word !== "uniform" && word !== "varying" && word !== "attribute") {
    const advice = /^(?:in|out)$/.test(word)
      ? " Pass values between shaders with `varying`, and give the colour to `gl_FragColor`."
      : "";
    throw mistake(line, `A variable cannot be \`${word}\` in GLSL ES 1.00.${advice}`);
  }
  if (!context.isGlobal) {
    throw mistake(line, `Declare each \`${word}\` at the top of the file, outside every function.`);
  }
  if (word === "attribute" && context.stage === "fragment") {
    throw mistake(line, "Only a vertex shader has attributes. Pass the value on in a `varying`.");
  }
  return word;
}

function checkVariable(
  context: Context,
  node: DeclarationNode,
  { storage, qualifier, precision, type: element }: WrittenType & { storage: Storage },
): Statement[] {
  const { text: name, line } = context.tokenOf(node.identifier);
  const type = sized(context, element, { sizes: [node.quantifier], line });
  if (storage === "varying" || storage === "attribute") {
    const held = storage === "varying" ? element : type;
    if (!isBasic(held) || held.base !== "float") {
      throw mistake(
        line,
        `Each \`${storage}\` must be a float, a vec or a mat, not \`${type.name}\`.`,
      );
    }
  }
  const slot = context.allocate(type, line);
  const invariant = qualifier.startsWith("invariant");
  const variable: Variable = { name, type, storage, precision, invariant, line, slot };
  // The name comes into scope only after its first value: `float distance = distance(a, b);`.
  const value = node.initializer ? checkFirstValue(context, variable, node.initializer) : undefined;
  if (storage === "const") {
    if (!value) throw mistake(line, `\`${name}\` is a constant, so it needs a value here.`);
    variable.value = context.evaluate(value);
  }
  context.declareVariable(variable);
  const isSetHere =
    storage === "varying" ? context.stage === "vertex" : /local|global/.test(storage);
  return isSetHere ? [{ kind: "declare", variable, value, line }] : [];
}

function checkFirstValue(context: Context, variable: Variable, node: AstNode): Expression {
  const { name, type, storage, line } = variable;
  if (storage === "uniform" || storage === "varying" || storage === "attribute") {
    const source = storage === "varying" ? "the vertex shader's `main`" : "the game";
    throw mistake(
      line,
      `\`${name}\` gets its value from ${source}. Remove the \`=\` and what follows it.`,
    );
  }
  if (holdsArray(type)) {
    throw mistake(line, "GLSL ES 1.00 cannot fill an array at once. Set each element by itself.");
  }
  const value = requireType(checkExpression(context, node), type, `\`${name}\``);
  if (storage === "const" && value.known > KNOWN.always) {
    const rule = "so its value can use only numbers and other constants";
    throw mistake(line, `\`${name}\` is a constant, ${rule}. Remove \`const\`.`);
  }
  if (storage === "global" && value.known > KNOWN.beforeMain) {
    const rule = "a first value cannot use a varying, an attribute or a function of yours";
    throw mistake(line, `Outside a function, ${rule}. Set \`${name}\` inside \`main\`.`);
  }
  return value;
}
