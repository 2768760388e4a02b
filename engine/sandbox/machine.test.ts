import { expect } from "chai";
import { Codebase } from "./codebase";
import { Session } from "./session";
import { builtPack, newMachine } from "./testing/run";

const pack = builtPack("froggy");
const COUNTER = `globalThis.visits = (globalThis.visits ?? 0) + 1;
  export const visit = () => [globalThis.visits++, Math.random()];
  export const hoard = () => (globalThis.kept = new Uint8Array(30e6)).length;`;
const codebase = new Codebase({ pack, files: { "main.ts": COUNTER }, media: pack.media });
const open = (machine) =>
  new Session({ machine, codebase, entry: "main.ts", seed: 1, print: () => true });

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

  it("refuses a session from before a rewind, and a rewind once its memory has grown", async () => {
    const machine = await newMachine();
    const old = open(machine);
    machine.rewind();
    open(machine).call("hoard", []);
    expect(() => old.call("visit", [])).to.throw("already ended");
    expect(machine.rewind()).to.equal(false);
  });
});
