import type { Expression, ShaderFunction, Variable } from "../tree";
import { range } from "../types";
import { literal, type Parts, type Writer } from "./writer";

/** Where the numbers of a variable, or of a part of one, lie in memory. */
interface Place {
  slots: number[];
  /** Code to add to each slot, for an index that is known only when the shader runs. */
  shift: string;
}

/** Writes the code of expressions. Each value read is copied, so nothing can alias it. */
export class ExpressionWriter {
  /** For each function written so far, its name in JavaScript and the steps that it takes. */
  readonly functions = new Map<ShaderFunction, { name: string; steps: number }>();
  private readonly out: Writer;

  constructor(out: Writer) {
    this.out = out;
  }

  value(expression: Expression): Parts {
    const { out } = this;
    if (expression.kind === "variable" || isInMemory(expression)) {
      return this.load(this.place(expression));
    }
    switch (expression.kind) {
      case "literal":
        return expression.values.map(literal);
      case "pick": {
        const whole = this.value(expression.of);
        return expression.places.map((place) => whole[place]);
      }
      case "index": {
        const whole = out.exact(`[${this.value(expression.of).join(", ")}]`);
        out.steps += expression.of.type.size;
        const shift = this.shift(expression);
        return range(expression.type.size).map((at) => out.exact(`${whole}[${at}${shift}]`));
      }
      case "formula":
        return expression.formula(out, ...expression.operands.map((each) => this.value(each)));
      case "assign": {
        const place = this.place(expression.target);
        const given = this.value(expression.value);
        const old = expression.combine ? this.load(place) : [];
        const result = expression.combine?.(out, old, given) ?? given;
        this.store(place, result);
        return expression.givesOld ? old : result;
      }
      case "choice":
        return this.choice(expression);
      case "call":
        return this.call(expression);
    }
  }

  /** Without `parts` it stores zeros, which is what WebGL starts every variable with. */
  store({ slots, shift }: Place, parts?: Parts): void {
    slots.forEach((slot, index) => this.out.emit(`m[${slot}${shift}] = ${parts?.[index] ?? 0};`));
  }

  private load({ slots, shift }: Place): Parts {
    return slots.map((slot) => this.out.exact(`m[${slot}${shift}]`));
  }

  private place(expression: Expression): Place {
    if (expression.kind === "variable") return placeOf(expression.variable);
    if (expression.kind !== "pick" && expression.kind !== "index") {
      throw new Error(`A ${expression.kind} has no place in memory.`);
    }
    const { slots, shift } = this.place(expression.of);
    if (expression.kind === "pick") {
      return { slots: expression.places.map((place) => slots[place]), shift };
    }
    // A swizzle scatters a vector's slots, so there the index has to look one up.
    if (slots.some((slot, index) => slot !== slots[0] + index)) {
      const slot = this.out.exact(`[${slots.join(", ")}][0${this.shift(expression)}]`);
      return { slots: [0], shift: `${shift} + ${slot}` };
    }
    return { slots: slots.slice(0, expression.type.size), shift: shift + this.shift(expression) };
  }

  /** WebGL clamps an index that is out of range. */
  private shift({ of, index, type }: Expression & { kind: "index" }): string {
    const [at] = this.value(index);
    const last = of.type.size / type.size - 1;
    return ` + ${this.out.as("int", `Math.max(0, Math.min(${last}, ${at})) * ${type.size}`)}`;
  }

  private choice({ condition, then, otherwise, type }: Expression & { kind: "choice" }): Parts {
    const { out } = this;
    const result = range(type.size).map(() => {
      const name = out.freshName();
      out.emit(`let ${name} = 0;`);
      return name;
    });
    const take = (branch: Expression): void =>
      this.value(branch).forEach((part, index) => out.emit(`${result[index]} = ${part};`));
    out.emit(`if (${this.value(condition)[0]}) {`);
    take(then);
    out.emit("} else {");
    take(otherwise);
    out.emit("}");
    return result;
  }

  private call({ callee, args }: Expression & { kind: "call" }): Parts {
    const written = this.functions.get(callee);
    if (!written) throw new Error("A function must be written before its callers.");
    // Every argument is worked out before any is stored, since one may call this same function.
    const passed = callee.params.map(({ direction, variable }, index) => {
      const own = placeOf(variable);
      if (direction === "in") return { own, parts: this.value(args[index]) };
      const target = this.place(args[index]);
      return { own, target, parts: direction === "inout" ? this.load(target) : undefined };
    });
    for (const { own, parts } of passed) this.store(own, parts);
    this.out.emit(`${written.name}();`);
    this.out.steps += written.steps;
    for (const { own, target } of passed) if (target) this.store(target, this.load(own));
    return this.load(placeOf({ slot: callee.resultSlot, type: callee.returns }));
  }
}

export function placeOf({ slot, type }: Pick<Variable, "slot" | "type">): Place {
  return { slots: range(type.size, slot), shift: "" };
}

function isInMemory(expression: Expression): boolean {
  if (expression.kind === "pick" || expression.kind === "index") return isInMemory(expression.of);
  return expression.kind === "variable";
}

/** The numbers of an expression that is always known, worked out by the code that would run. */
export function evaluateConstant(out: Writer, expression: Expression): number[] {
  if (expression.kind === "literal") return expression.values;
  out.sourceLine = expression.line;
  const parts = new ExpressionWriter(out).value(expression);
  parts.forEach((part, index) => out.emit(`m[${index}] = ${part};`));
  const result = new Float64Array(parts.length);
  out.finish()(result);
  return [...result];
}
