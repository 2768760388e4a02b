import { expect } from "chai";
import { Codebase } from "./codebase";
import { Session } from "./session";
import { IDLE_STACK } from "./snapshot";
import { builtPack, newMachine } from "./testing/run";

const pack = builtPack("froggy");
const COUNTER = `globalThis.visits = (globalThis.visits ?? 0) + 1;
  export const visit = () => [globalThis.visits++, Math.random()];
  export const recurse = () => [recurse()];
  export const hoard = () => (globalThis.kept = new Uint8Array(30e6)).length;`;
const codebase = new Codebase({ pack, files: { "main.ts": COUNTER }, media: pack.media });
const open = (machine, code = codebase, seed = 1) =>
  new Session({ machine, codebase: code, entry: "main.ts", seed, print: () => true });

describe("a machine", () => {
  it("keeps sessions apart, side by side and after any number of rewinds", async () => {
    const machine = await newMachine();
    const first = open(machine).call("visit", []);
    for (let round = 0; round < 20; round++) {
      expect(machine.rewind()).to.equal(true);
      const sessions = [open(machine), open(machine), open(machine)];
      for (const session of sessions) expect(session.call("visit", [])).to.deep.equal(first);
    }
  });

  it("forgets one submission's files when it runs the next's", async () => {
    const machine = await newMachine();
    const holding = (word) => {
      const files = { "main.ts": `export const visit = () => "${word}";` };
      return new Codebase({ pack, files, media: pack.media });
    };
    const codebases = { first: holding("first"), second: holding("second") };
    for (const word of ["first", "second", "first", "first", "second"]) {
      machine.rewind();
      expect(open(machine, codebases[word]).call("visit", [])).to.equal(word);
    }
  });

  it("gives each run of the same files its own seed", async () => {
    const machine = await newMachine();
    const [one, other, again] = [1, 2, 1].map((seed) => {
      machine.rewind();
      return open(machine, codebase, seed).call("visit", []);
    });
    expect(one).to.deep.equal(again).and.not.deep.equal(other);
  });

  it("keeps nothing in the stretch of memory that a snapshot leaves out", async () => {
    const machine = await newMachine();
    const session = open(machine);
    const idle = new Uint8Array(machine["memory"].buffer).subarray(IDLE_STACK.from, IDLE_STACK.to);
    // Only the far end of it, the top of the stack, has ever been written to.
    expect(idle.findIndex((byte) => byte !== 0)).to.not.be.within(0, idle.length - 2 ** 18);
    idle.fill(0xa5);
    const fresh = open(await newMachine());
    expect(session.call("visit", [])).to.deep.equal(fresh.call("visit", []));
    expect(() => session.call("recurse", [])).to.throw("never ends");
  });

  it("puts back every byte that a large submission's files took", async () => {
    const machine = await newMachine();
    const lines = Array.from({ length: 3000 }, (_, n) => `export const f${n} = () => "text ${n}";`);
    const large = new Codebase({ pack, files: { "main.ts": lines.join("\n") }, media: pack.media });
    const bytes = () => new Uint8Array(machine["memory"].buffer);
    open(machine, large);
    machine.rewind();
    const kept = machine["pristine"].snapshot["heap"].length;
    bytes().fill(0xa5, IDLE_STACK.to + kept);
    const session = open(machine, large);
    for (const n of [0, 1500, 2999]) expect(session.call(`f${n}`, [])).to.equal(`text ${n}`);
    expect(kept).to.be.below(2 ** 20);
  });

  it("refuses a session from before a rewind, and a rewind once its memory has grown", async () => {
    const machine = await newMachine();
    const old = open(machine);
    machine.rewind();
    open(machine).call("hoard", []);
    expect(() => old.call("visit", [])).to.throw("already ended");
    expect(machine.rewind()).to.equal(false);
  });
});
