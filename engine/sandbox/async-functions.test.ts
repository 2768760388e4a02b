import { expect } from "chai";
import { describeProblem } from "../core/fault";
import { startSession } from "./testing/run";

const GAME = `import { runGame } from "arcade-workbench/pygame";
  runGame({ handleEvent() {}, update() {}, display() {} }, [9, 9]);`;

async function run(code: string) {
  const logs: string[] = [];
  const session = await startSession({ "main.ts": `\n${code}\n${GAME}` }, { logs });
  session.advance(Array(5).fill([]), []);
  return { logs, told: session.forgiven.map(describeProblem) };
}

describe("an error that nothing awaits", () => {
  const FAIL = 'throw new Error("Oh")';
  for (const code of [
    `async function f() { ${FAIL} } f();`,
    `class A { private static async go<T>(a: T): Promise<void> { await a; ${FAIL} } } A.go(1);`,
    `({ async go() { await new Promise((done) => setTimeout(done, 30)); ${FAIL} } }).go();`,
    `const f = async () => { ${FAIL} }; (async () => await f())();`,
    `[1, 2].forEach(async (n) => { ${FAIL} });`,
    `setInterval(async () => { ${FAIL} }, 1);`,
    `Promise.resolve().then(() => { ${FAIL} }).then(() => {}).finally(() => {});`,
    `new Promise(() => { ${FAIL} });`,
    'Promise.all([Promise.reject(new Error("Oh"))]);',
    `(async () => {})().then(() => { ${FAIL} });`,
  ]) {
    it(`is told once, with its line: ${code}`, async () => {
      expect((await run(code)).told).to.eql(["main.ts:2: Error: Oh"]);
    });
  }

  it("is put in plain words", async () => {
    const { told } = await run("const a = {}; (async () => a.rect.x)();");
    expect(told[0]).to.contain("main.ts:2: a.rect is undefined");
  });

  it("is not one that is caught", async () => {
    const { told, logs } = await run(`const f = async () => { ${FAIL} };
      f().catch(() => console.log("catch"));
      (async () => { try { await f(); } catch { console.log("try"); } })();
      Promise.allSettled([f(), Promise.reject(1)]).then(() => console.log("settled"));`);
    expect([told, logs.sort()]).to.eql([[], ["catch", "settled", "try"]]);
  });

  it("leaves async functions their meaning", async () => {
    const { logs } = await run(`class A { n = 1; async get(a) { return a + this.n; } }
      class B extends A { async get(a = 0) { return (await super.get(a)) + arguments.length; } }
      const pair = async a => async b => ({ a, b });
      async function* count() { yield 7; }
      (async () => {
        const early = new B().get(10);
        for await (const n of count()) console.log(await early, await (await pair(1))(2), n, early instanceof Promise);
      })();`);
    expect(logs).to.eql(["12 { a: 1, b: 2 } 7 true"]);
  });
});
