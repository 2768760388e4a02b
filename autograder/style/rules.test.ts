import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { format } from "prettier";
import { findStyleProblems } from "./rules";
import { parseSource } from "../checks/source-syntax";

function problemsIn(source, wanted) {
  expect(parseSource(source), `parses: ${source}`).to.exist;
  return findStyleProblems("Frog.ts", source).filter(({ rule }) => wanted(rule));
}
const spacing = (source) => problemsIn(source, (rule) => rule !== "doc-comments");
const docs = (source) => problemsIn(source, (rule) => rule === "doc-comments");

const AWKWARD = `
import a, { type B, c as d } from "x,y";
type Maker<in T = 1> = new (...all: readonly [T, T?][]) => (T | -1)[] & { [K in keyof T]-?: T[K] };
let m: Map<string, Array<Set<number>>> = new Map<string, Array<Set<number>>>(), [, , hole, , z] = [,];
const id = async <T,>(x: T, y = -x) => (await (x as (typeof y)[]))?.[0]!.f?.(...[1, +2]) ?? !(x);
for (;;) for (const [k] of [[1]]) if (k in [1] || k instanceof (a ?? d)) break;
for (let i = 0, j = 1; ; i++, --j) switch (i) { case [1][0]: case (1, 2): throw (i >>= 1, i >>> 2 >= 3); }
const f = function () { return [\`a,b \${1+2} f (x)=\`, /a+b,c (d)/g, 'x=1', typeof (a+d), 1e-5]; }; // x=1,2
class K<T> extends (a as any) { static [d] = 1; get [a]() { return 1; } async *[z]() { yield* [1]; yield (a, d); }
  readonly [key: string]: unknown; #p?: number; q!: T; is(x): x is (1 | 2)[] { return #p in x /* a */ , /* b */ 2 ** -1 < 3; } }
export default (aVeryLongConditionThatGoesOnAndOn && anotherVeryLongConditionThatGoesOn) ? [theFirstVeryLongAnswerOfTwo, 1] : (theSecondVeryLongAnswer satisfies (1)[]);
enum E { A = 1 << 2, B = ~A }
`;

describe("the whitespace rules", () => {
  const faults = {
    "space-before-bracket": [
      ["f (5);", "f(5);"],
      ["s [3];", "s[3];"],
      ["a.b[0] [1];", "a.b[0][1];"],
      ["new Map<A, B> ();", "new Map<A, B>();"],
      ["function f (x) {}", "function f(x) {}"],
      ["class A { constructor () {} }", "class A { constructor() {} }"],
      ["let a: number [];", "let a: number[];"],
    ],
    "space-around-operators": [
      ["x=4+1;", "x = 4 + 1;"],
      ["y = 3 -2;", "y = 3 - 2;"],
      ["x  += 1;", "x += 1;"],
      ["x\t= 1;", "x = 1;"],
      ["(a)<(b)&&c>>1>=d;", "(a) < (b) && c >> 1 >= d;"],
      ["a?b:c;", "a ? b : c;"],
      ["f(x=>x);", "f(x => x);"],
      ["x/=2;", "x /= 2;"],
      ["let a: Array<B>= [];", "let a: Array<B> = [];"],
      ["function f(a=-1) {}", "function f(a = -1) {}"],
    ],
    "space-after-commas": [
      ["f(4 , 5);", "f(4, 5);"],
      ["f(4,5);", "f(4, 5);"],
      ["let a: Map<A,B>;", "let a: Map<A, B>;"],
    ],
  };
  for (const [rule, cases] of Object.entries(faults)) {
    for (const [wrong, right] of cases) {
      it(`mends ${wrong}`, () => {
        const found = spacing(`// first\r\n  ${wrong} // why\n`);
        expect(found).to.have.length(1);
        expect(found[0]).to.deep.include({ rule, location: { file: "Frog.ts", line: 2 } });
        expect(found[0].message).to.include(`change \`${wrong}\` to \`${right}\``);
        expect(spacing(right)).to.deep.equal([]);
      });
    }
  }

  it("quotes only a stretch of a long line", () => {
    const [{ message }] = spacing(`x = ${"1 + ".repeat(500)}2*3${" + 1".repeat(500)};`);
    expect(message).to.include("2 * 3").and.have.length.below(250);
  });

  it("passes awkward code once Prettier has formatted it", async () => {
    for (const options of [{}, { useTabs: true, printWidth: 30, endOfLine: "crlf" as const }]) {
      const formatted = await format(AWKWARD, { parser: "typescript", ...options });
      expect(spacing(formatted)).to.deep.equal([]);
    }
  });

  it("passes this project's own source", () => {
    const root = path.join(import.meta.dirname, "../../engine");
    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
      (file) => file.endsWith(".ts") && !file.includes("samples"),
    );
    expect(files).to.have.length.above(10);
    for (const file of files) {
      expect(spacing(readFileSync(path.join(root, file), "utf8")), file).to.deep.equal([]);
    }
  });

  it("finds one planted fault, on its line, in random code", () => {
    // ~ is a space beside an operator, ^ one after a comma, and @ a place for no space at all.
    const operator = fc.constantFrom("*", "%", "<=", "===", "!==", "&&", "||", "&", ">>", "/");
    const { code } = fc.letrec((tie) => {
      const part = tie("code");
      const from = (parts, build) => fc.tuple(...parts).map(build);
      return {
        code: fc.oneof(
          { maxDepth: 3 },
          fc.constantFrom("a", "-b", "!c", "d?.e", '"x=1,2"', "`f (g)`", "h!"),
          from([part, operator, part], ([a, op, b]) => `(${a}~${op}~${b})`),
          from([part, part, part], ([a, b, c]) => `(${a}~?~${b}~:~${c})`),
          from([part, part], ([a, b]) => `f<T>@(${a}@,^...${b})`),
          from([part], ([a]) => `list@[${a}]`),
          from([part], ([a]) => `(async (p)~=>~${a})`),
        ),
      };
    });
    const lines = fc.array(code, { minLength: 1, maxLength: 4 });
    const tidy = (text) => text.replace(/[~^]/g, " ").replaceAll("@", "");
    const property = fc.property(lines, fc.nat(), fc.boolean(), (values, pick, widen) => {
      const marked = values.map((value) => `x~=~${value};`).join("\n");
      expect(spacing(tidy(marked))).to.deep.equal([]);
      const marks = [...marked.matchAll(/[~^@]/g)];
      const { 0: mark, index } = marks[pick % marks.length];
      const [before, after] = [tidy(marked.slice(0, index)), tidy(marked.slice(index + 1))];
      // Closing the gap in `h! ===` would make another operator.
      const gap = mark === "@" ? " " : mark === "~" && (widen || before.endsWith("!")) ? "  " : "";
      const rule =
        mark === "~"
          ? "space-around-operators"
          : mark === "^" || after.startsWith(",")
            ? "space-after-commas"
            : "space-before-bracket";
      const found = spacing(before + gap + after).map((each) => [each.rule, each.location.line]);
      expect(found).to.deep.equal([[rule, before.split("\n").length]]);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe("the doc comment rule", () => {
  const add = "function add(a: number, b = 1): number { return a + b; }";
  const complete = [
    `/**\n * Adds.\n * @param a one\n * @param b other\n * @returns the sum\n */\nexport ${add}`,
    `/** Adds. @param {number} a - one @param {{n: 1}} [b=1]: other @return {number} sum */ ${add}`,
    `/**\r\n Adds.\r\n @param a:\r\n  one\r\n @param b {number} 2nd\r\n @returns 和\r\n*/\r\n\r\n// note\r\n${add}`,
    `/** @description Adds.\n@param a, b the terms\n@returns {@link Sum} */ export default ${add}`,
    "/** TODO: describe this\n * Hops once. */ function hop() { return; }",
    "/** Hops. TODO: faster */ async function hop(this: Frog): Promise<void> {}",
    "/** Goes. @param to.x across @param rest more @param dt time */ function go({ x }, _dt, ...rest) {}",
    "/** Goes. @param {x, y} where to */ function go({ x, y }) {}",
    "/** Runs. */ function run() { function inner(a) { return a; } [1].map((n) => { return n; }); }",
    "/** Beeps. */ const beep = () => play(); run({ step(dt) {} }, function (a) {});",
    "/** Reads. @param a text */ function f(a: string): void; function f(a: 1): void; function f(b) {}",
    "class A { /** The size. */ get size() { return 1; } set size(to) {} }",
    "class A { /** Makes one. */ constructor(/** Across. */ private x: number) {} }",
    "class A extends B { /** @inheritDoc */ update(dt) {} }",
    "interface A { hop(by: number): void; jump: () => void } type F = (a: 1) => 2;",
  ];
  for (const source of complete) {
    it(`accepts ${JSON.stringify(source)}`, () => expect(docs(source)).to.deep.equal([]));
  }

  const incomplete = [
    [add, "Write one just above it: `/** What it does. @param a ... @param b ... @returns ... */`"],
    [`/* Adds. */ ${add}`, "is not a doc comment"],
    ["/** Other. */ let a; export const hop = () => {};", "`hop` has no doc comment"],
    ["class A { constructor() {} }", "`constructor` has no"],
    ["class A { #hop = function () {}; }", "`#hop` has no"],
    ["class A { get a() { return 1; } set a(b) {} }", "`a` has no"],
    ["const frog = { hop() {} };", "`hop` has no"],
    ["/** */ function hop() {}", "Start it with a sentence"],
    ["/**\n * TODO: say what\n * this does.\n */ function hop() {}", "Replace the TODO"],
    [`/** @param a one @param b two @returns sum */ ${add}`, "Start it with a sentence"],
    [`/** Adds. @param a one @returns sum */ ${add}`, "Add `@param b`"],
    [`/** Adds. @param a one @param {number} b - @returns sum */ ${add}`, "After `@param b`"],
    [`/** Adds. @param a TODO\n@param b two @returns sum */ ${add}`, "After `@param a`"],
    [`/** Adds. @param a one @param b two */ ${add}`, "Add `@returns`"],
    [`/** Adds. @param a one @param b two @returns {number} */ ${add}`, "After `@returns`"],
    ["/** One. */ const one = () => 1;", "Add `@returns`"],
    ["/** One. */ function one() { if (a) { return 1; } }", "Add `@returns`"],
    ["/** Goes. */ function go({ x }) {}", "the parameter in brackets"],
    ["/** Goes. @param sped how fast */ function go(speed) {}", "`@param sped` to `@param speed`"],
  ];
  for (const [source, advice] of incomplete) {
    it(`faults ${JSON.stringify(source)}`, () => {
      const found = docs(source);
      expect(found).to.have.length(1);
      expect(found[0].message).to.include(advice);
    });
  }
});

describe("findStyleProblems", () => {
  it("lists problems in line order", () => {
    const found = findStyleProblems("a.ts", "f(1,2);\nfunction f() {}\nx=1;\nfunction g() {}");
    expect(found.map(({ location }) => location.line)).to.deep.equal([1, 2, 3, 4]);
  });

  it("leaves a syntax error to be reported elsewhere", () => {
    expect(findStyleProblems("a.ts", "function f( {x=1")).to.deep.equal([]);
  });
});
