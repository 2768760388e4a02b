import { NAMED_TYPES, type Type, vectorOf } from "../types";
import { arithmetic, dot, eachComponent } from "./formulas";
import type { Formula } from "./writer";

interface BuiltIn {
  /** The parameters, such as "T, float". T is a float or any vec; vec, ivec, bvec and mat are of any one size. */
  takes: string;
  gives: string;
  formula: Formula;
}

type Code = (...parts: string[]) => string;

function perComponent(code: Code, ...forms: string[]): BuiltIn[] {
  return forms.map((takes) => ({ takes, gives: "T", formula: eachComponent("float", code) }));
}

function comparison(operator: string, ...kinds: string[]): BuiltIn[] {
  const formula = eachComponent("bool", (a, b) => `${a} ${operator} ${b}`);
  return kinds.map((kind) => ({ takes: `${kind}, ${kind}`, gives: "bvec", formula }));
}

function one(takes: string, gives: string, formula: Formula): BuiltIn[] {
  return [{ takes, gives, formula }];
}

// Like a GPU, and unlike Math.min and Math.max, these pass over a NaN.
const min: Code = (a, b) => `(${a} < ${b} || ${b} !== ${b} ? ${a} : ${b})`;
const max: Code = (a, b) => `(${a} > ${b} || ${b} !== ${b} ? ${a} : ${b})`;

const clamp: Formula = (out, x, low, high) =>
  eachComponent("float", min)(out, eachComponent("float", max)(out, x, low), high);

const length: Formula = (out, x) => [out.float(`Math.sqrt(${dot(out, x, x)})`)];

// The formula also serves for reversed edges, which real shaders lean on.
const smoothstep: Formula = (out, ...operands) => {
  const along = eachComponent("float", (from, to, x) => `(${x} - ${from}) / (${to} - ${from})`);
  const clamped = clamp(out, along(out, ...operands), ["0"], ["1"]);
  return clamped.map((t) => out.float(`${t} * ${t} * (3 - 2 * ${t})`));
};

const refract: Formula = (out, incident, normal, [eta]) => {
  const cosine = dot(out, normal, incident);
  const k = out.float(`1 - ${eta} * ${eta} * (1 - ${cosine} * ${cosine})`);
  const bend = out.float(`${eta} * ${cosine} + Math.sqrt(${k})`);
  const code: Code = (i, n) => `${k} < 0 ? 0 : ${eta} * ${i} - ${bend} * ${n}`;
  return eachComponent("float", code)(out, incident, normal);
};

const AS_IN_JAVASCRIPT = "sin cos tan asin acos exp log log2 sqrt abs sign floor ceil".split(" ");

export const BUILT_INS: ReadonlyMap<string, BuiltIn[]> = new Map(
  Object.entries({
    ...Object.fromEntries(
      AS_IN_JAVASCRIPT.map((name) => [name, perComponent((x) => `Math.${name}(${x})`, "T")]),
    ),
    radians: perComponent((x) => `${x} * ${Math.PI / 180}`, "T"),
    degrees: perComponent((x) => `${x} * ${180 / Math.PI}`, "T"),
    atan: [
      ...perComponent((x) => `Math.atan(${x})`, "T"),
      ...perComponent((y, x) => `Math.atan2(${y}, ${x})`, "T, T"),
    ],
    // GLSL leaves a negative base open. Ignoring the sign makes `pow(x, 2.0)` do what was meant.
    pow: perComponent((x, y) => `Math.pow(Math.abs(${x}), ${y})`, "T, T"),
    exp2: perComponent((x) => `Math.pow(2, ${x})`, "T"),
    inversesqrt: perComponent((x) => `1 / Math.sqrt(${x})`, "T"),
    fract: perComponent((x) => `${x} - Math.floor(${x})`, "T"),
    mod: perComponent(
      (x, y) => `${x} - ${y} * Math.floor(Math.fround(${x} / ${y}))`,
      "T, T",
      "T, float",
    ),
    min: perComponent(min, "T, T", "T, float"),
    max: perComponent(max, "T, T", "T, float"),
    clamp: ["T, T, T", "T, float, float"].flatMap((takes) => one(takes, "T", clamp)),
    mix: perComponent((x, y, a) => `${x} * (1 - ${a}) + ${y} * ${a}`, "T, T, T", "T, T, float"),
    step: perComponent((edge, x) => `${x} < ${edge} ? 0 : 1`, "T, T", "float, T"),
    smoothstep: ["T, T, T", "float, float, T"].flatMap((takes) => one(takes, "T", smoothstep)),
    length: one("T", "float", length),
    distance: one("T, T", "float", (out, a, b) => length(out, arithmetic("float", "-")(out, a, b))),
    dot: one("T, T", "float", (out, a, b) => [dot(out, a, b)]),
    cross: one("vec3, vec3", "vec3", (out, a, b) =>
      [1, 2, 0].map((i) => out.float(`${a[i]} * ${b[(i + 1) % 3]} - ${a[(i + 1) % 3]} * ${b[i]}`)),
    ),
    normalize: one("T", "T", (out, x) => arithmetic("float", "/")(out, x, length(out, x))),
    faceforward: one("T, T, T", "T", (out, normal, incident, reference) => {
      const facing = dot(out, reference, incident);
      return normal.map((n) => out.float(`${facing} < 0 ? ${n} : -${n}`));
    }),
    reflect: one("T, T", "T", (out, incident, normal) => {
      const cosine = dot(out, normal, incident);
      return incident.map((i, index) => out.float(`${i} - 2 * ${cosine} * ${normal[index]}`));
    }),
    refract: one("T, T, float", "T", refract),
    matrixCompMult: one("mat, mat", "mat", arithmetic("float", "*")),
    lessThan: comparison("<", "vec", "ivec"),
    lessThanEqual: comparison("<=", "vec", "ivec"),
    greaterThan: comparison(">", "vec", "ivec"),
    greaterThanEqual: comparison(">=", "vec", "ivec"),
    equal: comparison("===", "vec", "ivec", "bvec"),
    notEqual: comparison("!==", "vec", "ivec", "bvec"),
    any: one("bvec", "bool", (out, x) => [out.as("bool", x.join(" || "))]),
    all: one("bvec", "bool", (out, x) => [out.as("bool", x.join(" && "))]),
    not: one("bvec", "bvec", (out, x) => x.map((part) => out.as("bool", `!${part}`))),
  }),
);

/** Every form of a built-in function, with the types spelt out. */
export function overloadsOf(name: string): { params: Type[]; returns: Type; formula: Formula }[] {
  return (BUILT_INS.get(name) ?? []).flatMap(({ takes, gives, formula }) =>
    (takes.includes("T") ? [1, 2, 3, 4] : [2, 3, 4]).map((width) => {
      const spell = (word: string): Type =>
        word === "T"
          ? vectorOf("float", width)
          : (NAMED_TYPES.get(word) ?? (NAMED_TYPES.get(word + width) as Type));
      return { params: takes.split(", ").map(spell), returns: spell(gives), formula };
    }),
  );
}
