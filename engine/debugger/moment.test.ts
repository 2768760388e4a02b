import { expect } from "chai";
import { builtPack, newMachine } from "../sandbox/testing/run";
import { TracedCode } from "../trace/traced-code";
import { Tracer } from "../trace/tracer";
import { momentOf } from "./moment";

const MAIN = `function sign(n: number) {
  if (n > 0) return 1;
  return -1;
}
function unused() {}
sign(1);
sign(-1);`;

describe("a moment", () => {
  it("dims what did not run in this call, though another call on the tick ran it", async () => {
    const pack = builtPack("froggy");
    const code = new TracedCode({ pack, files: { "main.ts": MAIN }, media: pack.media });
    const script = { entry: "main.ts", seed: 1, actions: [] };
    const { trace } = new Tracer(script, { machine: await newMachine(), code });
    const dimmedOn = (line: number) =>
      trace
        .at(0)
        .steps.filter(({ site }) => site.line === line)
        .map((step) => momentOf(trace, step).annotations.dimmed)
        .map((spans) => spans.map(({ from, to }) => MAIN.slice(from, to)));
    const unused = "function unused() {}";
    expect(dimmedOn(1)).to.eql([
      ["return -1;", unused],
      ["return 1;", unused],
    ]);
    expect(dimmedOn(7)).to.eql([[unused]]);
  });
});
