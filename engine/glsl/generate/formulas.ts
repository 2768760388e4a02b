import { type Base, type BasicType, range } from "../types";
import type { Formula, Parts, Writer } from "./writer";

/** Applies `code` to each component in turn. A scalar operand stands for all of them. */
export function eachComponent(base: Base, code: (...parts: string[]) => string): Formula {
  return (out, ...operands) =>
    range(Math.max(...operands.map(({ length }) => length))).map((index) =>
      out.as(base, code(...operands.map((parts) => parts[index] ?? parts[0]))),
    );
}

export function arithmetic(base: Base, operator: "+" | "-" | "*" | "/"): Formula {
  if (base === "int" && operator === "*") {
    return eachComponent(base, (a, b) => `Math.imul(${a}, ${b})`);
  }
  return eachComponent(base, (a, b) => `${a} ${operator} ${b}`);
}

export function dot(out: Writer, left: Parts, right: Parts): string {
  return out.float(left.map((part, index) => `${part} * ${right[index]}`).join(" + "));
}

/** A vector is a row on the left and a column on the right. */
export function matrixProduct(width: number): Formula {
  return (out, left, right) => {
    const rows = left.length / width;
    return range(right.length / width).flatMap((column) =>
      range(rows).map((row) =>
        dot(
          out,
          range(width).map((index) => left[index * rows + row]),
          right.slice(column * width, (column + 1) * width),
        ),
      ),
    );
  };
}

export function equality(wanted: boolean): Formula {
  return (out, left, right) => {
    const same = left.reduce(
      (soFar, part, index) => out.as("bool", `${soFar} && ${part} === ${right[index]}`),
      "1",
    );
    return [wanted ? same : out.as("bool", `!${same}`)];
  };
}

/** What `vec4(...)`, `mat2(...)` or `int(...)` does with arguments of these types. */
export function construction(type: BasicType, from: BasicType[]): Formula {
  const cells = (cell: (column: number, row: number) => string): Parts =>
    range(type.size).map((index) => cell(Math.floor(index / type.width), index % type.width));
  const [first] = from;
  return (out, ...operands) => {
    const parts = operands.flatMap((operand, index) =>
      from[index].base === type.base ? operand : operand.map((part) => out.as(type.base, part)),
    );
    if (type.kind === "matrix" && first.kind === "matrix") {
      return cells((column, row) =>
        Math.max(column, row) < first.width
          ? parts[column * first.width + row]
          : String(Number(column === row)),
      );
    }
    if (parts.length > 1) return parts.slice(0, type.size);
    return cells((column, row) => (type.kind !== "matrix" || column === row ? parts[0] : "0"));
  };
}
