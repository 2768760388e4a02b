import { expect } from "chai";
import { runCode, startSession } from "./testing/run";

const KIT = 'import { image, Rect, runGame } from "arcade-workbench/pygame";';
/** A game whose `update` is on line 2. */
const game = (update: string, display = "") =>
  `${KIT}\nrunGame({ handleEvent() {}, update() { ${update} }, display(screen) { ${display} } }, [9, 9]);`;

describe("the sandbox", () => {
  describe("runs on the seed and the tick", () => {
    it("gives the same random numbers for a seed, and others for another", async () => {
      const [first, again, other] = await Promise.all(
        [7, 7, 8].map((seed) => runCode("console.log(Math.random(), Math.random())", { seed })),
      );
      expect(first.logs).to.deep.equal(again.logs).and.not.deep.equal(other.logs);
    });

    it("tells the time by the tick", async () => {
      const code = `const t = Date.now(); ${game("")}
        setTimeout(() => console.log(Date.now() - t, +new Date() - t, Math.round(performance.now())), 500);`;
      expect((await runCode(code, { ticks: 29 })).logs).to.deep.equal([]);
      expect((await runCode(code, { ticks: 30 })).logs).to.deep.equal(["500 500 500"]);
    });

    it("repeats and cancels intervals, and settles promises within the tick", async () => {
      const code = `${game("")}
        let n = 0;
        const id = setInterval(() => { console.log("n", ++n); if (n === 2) clearInterval(id); }, 50);
        (async () => { await new Promise((done) => setTimeout(done, 100)); console.log(Math.round(performance.now())); })();`;
      expect((await runCode(code, { ticks: 20 })).logs).to.deep.equal(["n 1", "n 2", "100"]);
    });
  });

  it("goes on from a misspelt picture or colour, and tells of each once, with its line", async () => {
    const display = '\nscreen.blit(image.load("splta"), [0, 0]);\nscreen.fill("blak");';
    const session = await startSession({ "main.ts": game("", display) });
    const frames = [];
    session.advance([[], [], []], frames);
    expect(frames[2].commands.map((one) => one.image ?? one.kind)).to.deep.equal(["splat", "rect"]);
    expect(
      session.forgiven.map(({ topic, location, message }) => [topic, location.line, message]),
    ).to.deep.equal([
      ["picture", 3, 'There is no picture called "splta". Did you mean "splat"?'],
      ["color", 4, 'There is no colour called "blak". Did you mean "black"?'],
    ]);
  });

  it("imports with .js, .ts or no ending, in any letter case, and ignores type errors", async () => {
    const { logs } = await runCode({
      "main.ts": `import { a } from "./a.js"; import { b } from "./b.ts"; import c from "./LIB/c";
        import { Kind } from "./a"; const sum: Kind = a + b + c; console.log(sum);`,
      "a.ts": "export type Kind = string; export const a: string = 1;",
      "b.ts": "enum E { Two = 2 } export const { b } = { b: E.Two };",
      "lib/c.ts": 'import { a } from "../a"; export default a + 2;',
      "unused.ts": "this is ( not code",
    });
    expect(logs).to.deep.equal(["6"]);
  });

  it("prints values as a student would write them, cycles included", async () => {
    const code = `${KIT} class Frog { rect = new Rect(1, 2, 3, 4); me = this; }
      console.log("frog", new Frog(), [1, "a"], new Map([[1, undefined]]));`;
    expect((await runCode(code)).logs).to.deep.equal([
      'frog Frog { rect: Rect { x: 1, y: 2, width: 3, height: 4 }, me: Frog { rect: Rect { x: 1, y: 2, width: 3, height: 4 }, me: Frog { ... } } } [1, "a"] Map {1 => undefined}',
    ]);
  });

  it("keeps the frames from before a fault", async () => {
    const run = await runCode(`let n = 0; ${game("if (++n === 5) for (;;);")}`, { ticks: 9 });
    expect(run.frames.map(({ tick }) => tick)).to.deep.equal([1, 2, 3, 4]);
    expect(run.fault).to.contain("main.ts:2: The code in update seems to be in an endless loop");
  });

  const slips: [name: string, code: string | Record<string, string>, says: string | RegExp][] = [
    [
      "a picture that is not there",
      `${KIT}\nimage.load("assets/elephant.png")`,
      'main.ts:2: There is no picture called "elephant". Look in the assets folder',
    ],
    ["eval", `\neval("1")`, "main.ts:2: A game cannot run code that is kept in a string"],
    [
      "a function made from a string",
      `\n(async () => {}).constructor("1")`,
      "main.ts:2: A game cannot run code",
    ],
    [
      "NaN as a position",
      `${KIT}\nconst r = new Rect(0, 0, 1, 1);\nr.x += undefined;`,
      "main.ts:3: A Rect's x must be a number, but it was given NaN.",
    ],
    [
      "undefined as a position",
      game("", 'screen.blit(image.load("splat"), [undefined, 3])'),
      "main.ts:2: The position's x must be a number, but it was given undefined.",
    ],
    [
      "a misspelt side",
      `${KIT}\nnew Rect(0, 0, 1, 1).centerx = 4`,
      'main.ts:2: A Rect has no "centerx". Did you mean "centerX"?',
    ],
    [
      "a Python method name",
      `${KIT}\nimage.load("splat").get_rect()`,
      'main.ts:2: A Surface has no "get_rect". Did you mean "getRect"?',
    ],
    [
      "a forgotten export",
      { "main.ts": 'import { A } from "./A"; new A();', "A.ts": "\n\nclass A {}" },
      'A.ts:3: A is not exported, so other files cannot use it. Write "export" before it.',
    ],
    [
      "a default export",
      { "main.ts": 'import { A } from "./A"; new A();', "A.ts": "export default class A {}" },
      'without "default"',
    ],
    [
      "a misspelt import",
      'import { rect } from "arcade-workbench/pygame";\nrect();',
      'main.ts:1: "arcade-workbench/pygame" has nothing called "rect" to import. Did you mean "Rect"?',
    ],
    [
      "a wrong path",
      'import { WIDTH } from "./constants";\nWIDTH + 1;',
      'main.ts:1: There is no file "./constants" to import. Did you mean "./given/constants"?',
    ],
    [
      "a forbidden import",
      '\nimport fs from "node:fs";\nfs.rmSync("x");',
      'main.ts:2: Importing "node:fs" is not allowed.',
    ],
    [
      "an import of a rig",
      'import { create } from "./#rigs/frog"; create();',
      "main.ts:1: There is no file",
    ],
    [
      "an import of the stage",
      'import { cue } from "#stage"; cue();',
      'main.ts:1: Importing "#stage" is not allowed.',
    ],
    ["require", '\nrequire("fs")', 'main.ts:2: "fs" cannot be loaded here.'],
    ["process.exit", "\nprocess.exit(0)", 'main.ts:2: "process" does not exist in a game'],
    [
      "a forgotten import",
      "\nconsole.log(WIDTH)",
      'main.ts:2: "WIDTH" is not defined. Import it at the top of the file: import { WIDTH } from "./given/constants";',
    ],
    [
      "a forgotten this",
      "class A { speed = 1;\n go() { return speed; } }\nnew A().go()",
      'main.ts:2: "speed" is not defined. Did you mean this.speed?',
    ],
    [
      "a misspelt name",
      "const total = 1;\nconsole.log(totl)",
      'main.ts:2: "totl" is not defined. Did you mean "total"?',
    ],
    [
      "an index past the end",
      "const cars = [];\nconst x = cars[0].rect.x",
      'main.ts:2: cars[0] is undefined, so its "rect" cannot be read.',
    ],
    ["a missing new", "class Car {}\nCar(1)", 'To make an object of a class, write "new"'],
    [
      "append",
      "const cars = [];\ncars.append(1)",
      "main.ts:2: cars.append is not a function, so it cannot be called. For an array, use push.",
    ],
    [
      "a missing brace",
      "class A {\n  go() {\n  }\n",
      "main.ts:3: Syntax error: the file ends while a bracket is still open.",
    ],
    [
      "a missing inner brace",
      "class A {\n  go() {\n    if (1) {\n      go('}');\n  }\n  stop(a: number) {}\n}",
      "main.ts:3: Syntax error: the { on this line seems to have no }",
    ],
    [
      "elif",
      "if (1) {\n} elif (2) {\n} else {\n}",
      'main.ts:2: Syntax error: write "else if" for "elif".',
    ],
    [
      "an open string",
      '\nconst a = "b;',
      "main.ts:2: Syntax error: a string starts on this line and has no closing quote.",
    ],
    [
      "a Python condition",
      "let a;\nif a > 1 {}",
      'main.ts:2: Syntax error: "a" cannot come here; "(" was expected. The condition goes in round brackets',
    ],
    [
      "a namespace",
      "\nnamespace A { export const b = 1; }",
      "main.ts:2: Games cannot use a namespace.",
    ],
    ["a thrown string", 'throw "oops"', "The code threw oops."],
    [
      "a patched built-in",
      "\nArray.prototype.push = () => 0",
      'main.ts:2: "push" is read-only: a game may not replace',
    ],
    [
      "a change to something that the kit exports",
      'import { Rect } from "arcade-workbench/pygame";\nRect = 5',
      'main.ts:2: "Rect" is a constant, so it cannot be changed.',
    ],
    [
      "an endless loop",
      "function spin() {\n  let n = 0;\n  while (n < 1) {\n    n * 2;\n  }\n}\nspin()",
      "main.ts:3: The code in spin seems to be in an endless loop",
    ],
    ["an endless loop that catches", "for (;;) { try { for (;;); } catch {} }", "endless loop"],
    [
      "an endless loop of promises",
      "const spin = () => Promise.resolve().then(spin);\nspin()",
      /endless loop|memory/,
    ],
    [
      "an endless loop that prints",
      'for (;;) console.log("again")',
      "main.ts:1: The code seems to be in an endless loop",
    ],
    [
      "a slow tick after tick",
      game("for (let n = 0; n < 400000; n++);"),
      "main.ts:2: The code in update is too slow",
    ],
    [
      "runaway memory",
      "const all = [];\nfor (;;) all.push(new Array(1e5).fill(0))",
      "ran out of memory (the limit is 64 MB)",
    ],
    [
      "runaway small objects",
      "let all;\nfor (;;) all = [all, {}, {}, {}, {}]",
      "ran out of memory",
    ],
    ["a runaway string", 'let s = "x";\nfor (;;) s += s', "ran out of memory"],
    [
      "runaway recursion",
      "function down() {\n  down();\n}\ndown()",
      "main.ts:2: The recursion in down never ends",
    ],
    [
      "a slow regular expression",
      '\n/^(a+)+$/.test("a".repeat(40) + "!")',
      "main.ts:2: A regular expression here takes too long",
    ],
    ["recursion inside a built-in", 'JSON.parse("[".repeat(1e6))', "recursion"],
    [
      "a flood of drawing",
      game("", 'for (;;) screen.fill("red")'),
      "main.ts:2: More than 2000 things were drawn",
    ],
    ["a game that never starts", "", "The game was never started."],
  ];
  for (const [name, code, says] of slips) {
    it(`explains ${name}`, async () => {
      const { fault } = await runCode(code, { ticks: 60 });
      if (typeof says === "string") expect(fault).to.contain(says);
      else expect(fault).to.match(says);
    });
  }
});
