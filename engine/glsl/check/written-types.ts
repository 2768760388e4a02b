import type {
  ArraySpecifierNode,
  AstNode,
  FullySpecifiedTypeNode,
  StructNode,
  TypeSpecifierNode,
} from "@shaderfrog/glsl-parser/ast";
import { didYouMean } from "../../core/suggest";
import { limit, LIMITS, mistake } from "../fault";
import { KNOWN } from "../tree";
import { arrayOf, isBasic, NAMED_TYPES, type StructType, type Type } from "../types";
import { texturesLimit } from "./access";
import { checkName, type Context } from "./context";
import { checkExpression } from "./expressions";

export interface WrittenType {
  type: Type;
  /** The words before the type and its precision, such as "uniform" or "const in". */
  qualifier: string;
  precision?: string;
}

const PRECISIONS = ["lowp", "mediump", "highp"];
const DEEPEST_STRUCT = 4;

export function isSampler(name: string): boolean {
  return name === "sampler2D" || name === "samplerCube";
}

export function checkType(
  context: Context,
  { qualifiers = [], specifier }: { qualifiers?: AstNode[] | null; specifier: TypeSpecifierNode },
): WrittenType {
  const { line } = context.tokenOf(specifier);
  const words = (qualifiers ?? []).map((node) => context.tokenOf(node).text);
  const stated = PRECISIONS.includes(words.at(-1) ?? "") ? words.pop() : undefined;
  if (words.some((word) => PRECISIONS.includes(word))) {
    throw mistake(line, "A precision goes right before the type, as in `uniform highp float`.");
  }
  const type = typeNamedBy(context, specifier);
  const hasPrecision = isBasic(type) && type.base !== "bool";
  if (stated && !hasPrecision) {
    throw mistake(line, `\`${stated}\` is for floats and ints, not for \`${type.name}\`.`);
  }
  const precision = hasPrecision ? (stated ?? context.scope.precisions.get(type.base)) : undefined;
  if (hasPrecision && !precision) {
    const advice = "Put `precision mediump float;` at the top of the file.";
    throw mistake(line, `A fragment shader must say how precise its floats are. ${advice}`);
  }
  return { type, qualifier: words.join(" "), precision };
}

/** Only a parameter or a field may have its size after the type. */
export function refuseSizeAfterType(context: Context, { specifier }: FullySpecifiedTypeNode): void {
  if (!specifier.quantifier) return;
  const { line } = context.tokenOf(specifier);
  throw mistake(line, "An array's size goes after a variable's name, as in `float values[3]`.");
}

function typeNamedBy(context: Context, { specifier }: TypeSpecifierNode): Type {
  if (specifier.type === "struct") return checkStruct(context, specifier);
  const { text, line } = context.tokenOf(specifier);
  if (isSampler(text)) throw texturesLimit(line);
  const meaning = context.lookUp(text);
  const type = meaning?.kind === "struct" ? meaning.type : NAMED_TYPES.get(text);
  if (type) return type;
  const advice = ["let", "var", "function", "number"].includes(text)
    ? " In GLSL a declaration starts with a type, such as `float`."
    : didYouMean(text, [...NAMED_TYPES.keys(), ...context.visibleNames("struct")]);
  throw mistake(line, `\`${text}\` is not a type.${advice}`);
}

/** The type of a variable, given the `[size]` that it may have. */
export function sized(
  context: Context,
  element: Type,
  { sizes, line }: { sizes: (ArraySpecifierNode[] | null | undefined)[]; line: number },
): Type {
  if (element.kind === "void") throw mistake(line, "Only a function can be `void`.");
  const [size, another] = sizes.flatMap((each) => each ?? []);
  if (!size) return element;
  if (another) throw mistake(line, "GLSL ES 1.00 has no arrays of arrays.");
  const value = size.expression && checkExpression(context, size.expression);
  const isConstantInt = value?.known === KNOWN.always && value.type.name === "int";
  const [length] = isConstantInt ? context.evaluate(value) : [0];
  if (length < 1) {
    throw mistake(line, "An array's size must be a constant int above 0, as in `float values[3]`.");
  }
  return withinLimit(arrayOf(element, length), line);
}

function withinLimit<Checked extends Type>(type: Checked, line: number): Checked {
  if (type.size <= LIMITS.numbersInValue) return type;
  throw limit(line, `One array or struct can hold ${LIMITS.numbersInValue} numbers at most.`);
}

function structDepth(type: Type): number {
  if (type.kind === "array") return structDepth(type.element);
  if (type.kind !== "struct") return 0;
  return 1 + Math.max(...type.fields.map((field) => structDepth(field.type)));
}

function checkStruct(context: Context, node: StructNode): StructType {
  const { text: name, line } = context.tokenOf(node.typeName ?? node);
  const struct: StructType = { kind: "struct", name, fields: [], size: 0 };
  for (const { declaration } of node.declarations) {
    const { specifier } = declaration.specified_type;
    const written = checkType(context, declaration.specified_type);
    for (const { identifier, quantifier } of declaration.declarations) {
      const { text, line } = context.tokenOf(identifier);
      checkName(text, line);
      if (written.qualifier) throw mistake(line, `A field cannot be \`${written.qualifier}\`.`);
      if (specifier.specifier.type === "struct") {
        throw mistake(line, "Define the inner struct by itself, before this one.");
      }
      if (struct.fields.some((field) => field.name === text)) {
        throw mistake(line, `This struct already has a field \`${text}\`.`);
      }
      const type = sized(context, written.type, {
        sizes: [specifier.quantifier, quantifier],
        line,
      });
      if (structDepth(type) >= DEEPEST_STRUCT) {
        throw mistake(line, `In WebGL structs nest ${DEEPEST_STRUCT} deep at most.`);
      }
      struct.fields.push({ name: text, type, offset: struct.size });
      struct.size += type.size;
      withinLimit(struct, line);
    }
  }
  if (node.typeName) context.declare(name, { kind: "struct", line, type: struct });
  return struct;
}
