import { readFileSync } from "node:fs";
import { expect } from "chai";
import { applyChange, parseBrowserWork } from "./browser-work";

const SAMPLE = readFileSync(new URL("samples/browser-work-1.json", import.meta.url), "utf8");

describe("work stored in a browser", () => {
  it("reads format 1, and writes it back unchanged", () => {
    const work = parseBrowserWork(SAMPLE);
    expect(work.files["Frog.ts"]).to.contain("export class Frog");
    expect(JSON.stringify(work)).to.equal(SAMPLE.trim());
  });

  it("refuses a newer or damaged record, so that nothing is written over it", () => {
    expect(() => parseBrowserWork(SAMPLE.replace('"format":1', '"format":2'))).to.throw("format 2");
    expect(() => parseBrowserWork(SAMPLE.slice(0, 50))).to.throw("left as it is");
  });

  it("refuses a save that started from another text than the stored one", () => {
    const work = parseBrowserWork(SAMPLE);
    const save = { type: "save", path: "Frog.ts", text: "new", base: "stub" } as const;
    expect(applyChange(work, save, { "Frog.ts": "stub" })).to.eql({ conflict: true });
    expect(work).to.eql(parseBrowserWork(SAMPLE));
    expect(applyChange(work, { ...save, base: work.files["Frog.ts"] }, {})).to.eql({});
    expect(work.files["Frog.ts"]).to.equal("new");
  });

  it("keeps every version that a save replaces, each once", () => {
    const work = parseBrowserWork(undefined);
    const texts = Array.from({ length: 150 }, (_, number) => `// ${number}`);
    for (const text of [...texts, ...texts, "last"]) {
      const base = work.files["Frog.ts"] ?? null;
      applyChange(work, { type: "save", path: "Frog.ts", text, base }, {});
    }
    const { earlier } = parseBrowserWork(JSON.stringify(work));
    expect(earlier.map(({ content }) => content)).to.eql(texts.toReversed());
  });

  it("keeps what a replacement overwrites or removes", () => {
    const work = parseBrowserWork(SAMPLE);
    const old = [work.assets["beep.wav"], work.files["Frog.ts"], work.earlier[0].content];
    applyChange(
      work,
      { type: "replace", files: { "Frog.ts": "new" }, assets: { "beep.wav": null } },
      {},
    );
    expect([work.files, work.assets]).to.eql([{ "Frog.ts": "new" }, {}]);
    expect(work.earlier.map(({ content }) => content)).to.eql(old);
  });
});
