import type {
  FunctionNode,
  FunctionPrototypeNode,
  ParameterDeclarationNode,
} from "@shaderfrog/glsl-parser/ast";
import { mistake } from "../fault";
import { overloadsOf } from "../generate/built-ins";
import type { Parameter, ShaderFunction } from "../tree";
import { aValueOf, holdsArray, sameType, type Type } from "../types";
import { sameTypes } from "./calls";
import type { Context } from "./context";
import { checkBody } from "./statements";
import { checkType, refuseSizeAfterType, sized } from "./written-types";

export function checkPrototype(context: Context, node: FunctionPrototypeNode): void {
  const heading = checkHeading(context, node);
  const known = register(context, heading);
  if (known !== heading && !known.body) {
    throw mistake(
      heading.line,
      `\`${known.name}\` already has a prototype, on line ${known.line}.`,
    );
  }
}

export function checkFunction(context: Context, { prototype, body }: FunctionNode): void {
  const heading = checkHeading(context, prototype);
  const { name, line, params, returns } = heading;
  const definition = register(context, heading);
  if (definition.body) {
    throw mistake(
      line,
      `\`${name}\` is already written on line ${definition.line}. Remove one of the two.`,
    );
  }
  Object.assign(definition, { params, line });
  context.within = { definition, returned: false };
  definition.body = context.inNewScope(() => {
    for (const { variable } of params) if (variable.name) context.declareVariable(variable);
    return checkBody(context, body);
  });
  if (returns.kind !== "void" && !context.within.returned) {
    throw mistake(line, `\`${name}\` must return ${aValueOf(returns)}, but it has no \`return\`.`);
  }
  context.within = undefined;
}

function checkHeading(
  context: Context,
  { header, parameters }: FunctionPrototypeNode,
): ShaderFunction {
  const { text: name, line } = context.tokenOf(header.name);
  refuseSizeAfterType(context, header.returnType);
  const { type: returns, qualifier } = checkType(context, header.returnType);
  if (qualifier) throw mistake(line, `A function's result cannot be \`${qualifier}\`.`);
  if (holdsArray(returns)) throw mistake(line, "A function's result cannot hold an array.");
  const [first, second] = parameters ?? [];
  const isEmpty =
    !first || (!second && !first.identifier && context.tokenOf(first).text === "void");
  const params = isEmpty ? [] : parameters.map((each) => checkParameter(context, each));
  if (name === "main" && (params.length > 0 || returns.kind !== "void")) {
    throw mistake(line, "`main` is always written `void main()`.");
  }
  const resultSlot = context.allocate(returns, line);
  return { name, line, returns, resultSlot, params, calls: new Map() };
}

function checkParameter(context: Context, node: ParameterDeclarationNode): Parameter {
  const { specifier, identifier, quantifier } = node;
  const { line } = context.tokenOf(specifier);
  const { qualifier, type: element } = checkType(context, {
    qualifiers: node.qualifier,
    specifier,
  });
  if (!/^(?:|in|out|inout|const|const in)$/.test(qualifier)) {
    throw mistake(line, `A parameter cannot be \`${qualifier}\`.`);
  }
  const type = sized(context, element, { sizes: [specifier.quantifier, quantifier], line });
  return {
    direction: qualifier === "out" || qualifier === "inout" ? qualifier : "in",
    variable: {
      name: identifier ? context.tokenOf(identifier).text : "",
      storage: qualifier.startsWith("const") ? "const parameter" : "local",
      slot: context.allocate(type, line),
      type,
      line,
    },
  };
}

function typesOf({ params }: ShaderFunction): Type[] {
  return params.map(({ variable }) => variable.type);
}

/** Gives the function that an earlier heading declared, or else this one. */
function register(context: Context, heading: ShaderFunction): ShaderFunction {
  const { name, line } = heading;
  if (overloadsOf(name).some(({ params }) => sameTypes(params, typesOf(heading)))) {
    throw mistake(line, `\`${name}\` is a built-in function. Give yours another name.`);
  }
  const meaning = context.lookUp(name);
  if (meaning?.kind !== "function") {
    context.declare(name, { kind: "function", line, overloads: [heading] });
    return heading;
  }
  const earlier = meaning.overloads.find((each) => sameTypes(typesOf(each), typesOf(heading)));
  if (!earlier) {
    meaning.overloads.push(heading);
    return heading;
  }
  const roles = ({ params }: ShaderFunction): string =>
    params.map(({ direction, variable }) => direction + variable.storage).join();
  if (!sameType(earlier.returns, heading.returns) || roles(earlier) !== roles(heading)) {
    const rule = "The type of the result, and each `out`, `inout` and `const`, must be the same.";
    throw mistake(line, `\`${name}\` does not match its heading on line ${earlier.line}. ${rule}`);
  }
  return earlier;
}

/** `roots` and all that they call, each after the functions that it calls. */
export function inCallOrder(roots: ShaderFunction[]): ShaderFunction[] {
  const finished = new Set<ShaderFunction>();
  const started = new Set<ShaderFunction>();
  const visit = (caller: ShaderFunction): void => {
    started.add(caller);
    for (const [callee, line] of caller.calls) {
      if (!callee.body) {
        const advice = "Write its body, with the same types of parameters.";
        throw mistake(
          line,
          `\`${callee.name}\` has only a prototype, on line ${callee.line}. ${advice}`,
        );
      }
      if (finished.has(callee)) continue;
      if (started.has(callee)) {
        const advice = "GLSL allows no recursion: use a `for` loop.";
        throw mistake(line, `\`${callee.name}\` ends up calling itself. ${advice}`);
      }
      visit(callee);
    }
    finished.add(caller);
  };
  roots.forEach(visit);
  return [...finished];
}
