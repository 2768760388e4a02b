export type Base = "float" | "int" | "bool";

interface Sized {
  name: string;
  /** How many numbers a value holds. A matrix lies column by column. */
  size: number;
}

export interface BasicType extends Sized {
  kind: "scalar" | "vector" | "matrix";
  base: Base;
  /** The length of a vector, or the side of a matrix. */
  width: number;
}

export interface StructType extends Sized {
  kind: "struct";
  fields: { name: string; type: Type; offset: number }[];
}

export interface ArrayType extends Sized {
  kind: "array";
  element: Type;
  length: number;
}

export type Type = BasicType | StructType | ArrayType | (Sized & { kind: "void" });

const VECTOR_PREFIX = { float: "vec", int: "ivec", bool: "bvec" };

/** A width of 1 gives the scalar. */
export function vectorOf(base: Base, width: number): BasicType {
  if (width === 1) return { kind: "scalar", name: base, base, width, size: 1 };
  return { kind: "vector", name: VECTOR_PREFIX[base] + width, base, width, size: width };
}

function matrixOf(width: number): BasicType {
  return { kind: "matrix", name: `mat${width}`, base: "float", width, size: width * width };
}

export function arrayOf(element: Type, length: number): ArrayType {
  const name = `${element.name}[${length}]`;
  return { kind: "array", name, element, length, size: element.size * length };
}

const VOID: Type = { kind: "void", name: "void", size: 0 };
export const FLOAT = vectorOf("float", 1);
export const INT = vectorOf("int", 1);
export const BOOL = vectorOf("bool", 1);
export const VEC4 = vectorOf("float", 4);

export const NAMED_TYPES: ReadonlyMap<string, Type> = new Map(
  [
    VOID,
    ...[2, 3, 4].map(matrixOf),
    ...(["float", "int", "bool"] as const).flatMap((base) =>
      [1, 2, 3, 4].map((width) => vectorOf(base, width)),
    ),
  ].map((type) => [type.name, type]),
);

export function isBasic(type: Type): type is BasicType {
  return "base" in type;
}

export function sameType(first: Type, second: Type): boolean {
  if (first.kind === "array" && second.kind === "array") {
    return first.length === second.length && sameType(first.element, second.element);
  }
  return first.kind === "struct" ? first === second : first.name === second.name;
}

export function holdsArray(type: Type): boolean {
  if (type.kind === "struct") return type.fields.some((field) => holdsArray(field.type));
  return type.kind === "array";
}

/** "a float", "an int". */
export function aValueOf({ name, kind }: Type): string {
  if (kind === "void") return "nothing (void)";
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}

/** `length` whole numbers in a row. */
export function range(length: number, first: number = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}
