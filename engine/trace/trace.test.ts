import { expect } from "chai";
import { describeProblem } from "../core/fault";
import type { Frame } from "../core/frame";
import { Session } from "../sandbox/session";
import { builtPack, newMachine, runCode } from "../sandbox/testing/run";
import { drawnBy, lastChanges } from "./changes";
import { scriptOfGame } from "./script";
import { functionName, stackOf } from "./step";
import { lastRunOf, moveWithinTick } from "./stepping";
import { TracedCode } from "./traced-code";
import { Tracer } from "./tracer";
import { valuesOf } from "./values";

const pack = builtPack("froggy");
const codeOf = (main: string) =>
  new TracedCode({ pack, files: { "main.ts": main }, media: pack.media });
const at = (line: number) => ({ file: "main.ts", line });

async function traceOf(main: string, ticks = 0, fault?: { message: string }) {
  const frames: Frame[] = [];
  const script = scriptOfGame({ entry: "main.ts", seed: 1, ticks, inputs: [], fault });
  const options = { machine: await newMachine(), code: codeOf(main), previewFrom: 0 };
  const { trace } = new Tracer(script, { ...options, onFrame: (frame) => frames.push(frame) });
  return { trace, frames };
}

const GAME = `import { image, Rect, runGame } from "arcade-workbench/pygame";
const picture = image.load("splat");
const rect = new Rect(0, 0, 10, 10);
let ticks = 0;
function stride(tick: number): number {
  return tick * 2;
}
runGame({ handleEvent() {},
  update() {
    ticks++;
    rect.x += stride(ticks);
    if (ticks % 2 === 0)
      console.log("at", rect.x);
  },
  display(screen) {
    screen.blit(picture, rect);
  },
}, [100, 100]);`;

/** Syntax that a probe in the wrong place would break. Each prints something. */
const AWKWARD = [
  "const a = { b: undefined as any }; console.log(a.b?.c.d, a.b?.(), a?.b?.[0]!.x, typeof nowhere)",
  "let a = 1\nlet b = a++ + ++a\nif (a) b--\nelse b++\nconsole.log(a, b)",
  "const f = () => ({ x: 1 }), g = (n = 2) => (m: number) => n * m; console.log(f(), g()(4), f.name)",
  "outer: for (let i = 0, j = 5; i < 3; i++, j--) for (const k of [1, 2]) { if (k > i) continue outer; console.log(i, j, k) }",
  "let n = 0; do n++; while (n < 3); for (;;) if (n++ > 5) break; while (n--); console.log(n)",
  "let [a, b = 2, ...c] = [1, undefined, 3]; [a, b] = [b, a]; const { x, y: { z } } = { x: a, y: { z: b } }; console.log({ x, z, c })",
  "class A { #p = 1; static s = 2; q = this.#p + A.s; f = () => this.q; constructor(public r: number) {} get g() { return #p in this } }\nclass B extends A { t = 4; constructor(private u = 1) { super(u + 1); this.t++ } h() { return super.g } }\nconsole.log(new B(), new B().f(), new B().h())",
  "enum E { A, B } const o: any = { a: 1, m() { return this.a }, get b() { return 2 }, ['k' + 1]: 3 }; delete o.k1; o.a ||= 5; o.c ??= E.B; (o as any).d = `${o.m()}${o.b}`; console.log(o.c, o.d)",
  "function f(n: number): any { switch (n) { case 0: case 1: const v = n; return[v]; default: return-n } } console.log(f(1), f(2))",
  "function* g() { yield 1 } try { throw new Error('x') } catch (e) { console.log((e as Error).message, [...g()]) } finally { console.log(1) }",
  "export let count = 0; export const { p } = { p: 1 }; export default function up() { count++; return count || 7 } console.log(up(), p, 0 || 'a', (1, 2))",
  "class P { n = 0; toString() { return String(this.n++) } } const p = new P(); const list = [p]; console.log(list.length, p.n, new (class { k = 1 })().k)",
];

describe("a trace", () => {
  for (const main of AWKWARD) {
    it(`changes nothing in ${main.slice(0, 50).replaceAll("\n", " ")}`, async () => {
      const plain = await runCode(main);
      expect(plain.fault).to.equal(undefined);
      expect(plain.logs).not.to.be.empty;
      const { trace } = await traceOf(main);
      expect(trace.at(0).steps).not.to.be.empty;
      expect([trace.fault, trace.printed.map(({ text }) => text)]).to.eql([undefined, plain.logs]);
      const logs: string[] = [];
      const start = { entry: "main.ts", seed: 1, print: (line: string) => logs.push(line) > 0 };
      new Session({ ...start, machine: await newMachine(), codebase: codeOf(main).counting() });
      expect(logs).to.eql(plain.logs);
    });
  }

  it("has the frames of the game, and each printed line's tick and place", async () => {
    const { trace, frames } = await traceOf(GAME, 4);
    expect(frames).to.eql((await runCode(GAME, { ticks: 4 })).frames);
    expect(trace.printed.map(({ tick, line, text }) => [tick, line, text])).to.eql([
      [2, 13, "at 6"],
      [4, 13, "at 20"],
    ]);
    expect(trace.ticksOf(at(13))).to.eql([2, 4]);
    expect(trace.ticksOf(at(12))).to.include(3);
  });

  it("steps both ways, with values and callers", async () => {
    const { trace } = await traceOf(GAME, 4);
    const step = lastRunOf(trace, at(11), 3)!;
    const shown = valuesOf(step).map(({ name, shown }) => `${name} ${shown}`);
    expect(shown).to.eql(["ticks 3", "stride(ticks) 6", "rect.x 12"]);
    const move = (from, stride, direction) =>
      moveWithinTick(trace.at(3).steps, from.index, stride, direction)!;
    const inside = move(move(step, "line", 1), "line", 1);
    expect(stackOf(inside).map(({ site }) => [functionName(site), site.line])).to.eql([
      ["stride", 6],
      ["update", 11],
    ]);
    expect(move(inside, "out", -1)).to.equal(step);
    expect(move(step, "over", 1)?.site.line).to.equal(12);
    const { event } = valuesOf(step).at(-1)!;
    expect(trace.valuesOf(event.site).map(({ value }) => value)).to.eql([2, 6, 12, 20]);
  });

  it("knows the line that drew a sprite, and the line that moved it", async () => {
    const { trace } = await traceOf(GAME, 3);
    expect(drawnBy(trace, 3, 0)?.site.line).to.equal(16);
    expect(lastChanges(trace, 3, 0).map(({ site }) => site.line)).to.eql([11]);
  });

  it("ends at the line that crashed, in its callers", async () => {
    const { trace } = await traceOf("function f(a: any) {\n  return a.b.c;\n}\nf({});");
    expect(describeProblem(trace.fault!)).to.match(/^main.ts:2: /);
    expect(stackOf(trace.at(0).lastStep!).map(({ site }) => site.line)).to.eql([2, 4]);
  });

  it("keeps only the start of an endless loop", async () => {
    const { trace } = await traceOf("let n = 0;\nwhile (n >= 0) n++;", 0, { message: "endless" });
    expect(trace.at(0).isCut).to.be.true;
    expect(trace.at(0).steps.length).to.be.within(1000, 40_000);
  });
});
