import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { arcade, scratch } from "../../../testing/command";
import { froggyFiles, MISTAKES } from "../../../testing/froggy";
import { inFolder } from "../../../testing/zip";

describe("the picture of a failure", () => {
  const out = scratch();
  const cache = path.join(out, "arcade-cache");
  const download = scratch({
    ...inFolder("Ada Example/", froggyFiles(MISTAKES.popsUp, MISTAKES.leftIsRight)),
    ...inFolder(
      "Bo Sample/",
      froggyFiles([
        "Frog.ts",
        "display(surface: Surface): void {",
        "$&\nfor (let n = 0; n < 300; n++) surface.fill('red', this.rect);\nreturn;",
      ]),
    ),
  });
  const results = () =>
    readdirSync(cache)
      .filter((name) => name.endsWith(".json"))
      .map((name) => path.join(cache, name));
  const stored = (file) => JSON.parse(readFileSync(file, "utf8"));

  /** The pictures on each student's page, with none taken from an earlier report. */
  async function pictures() {
    rmSync(path.join(cache, "report"), { recursive: true, force: true });
    expect(await arcade(["grade", "froggy", download, "--out", out])).to.include({ code: 0 });
    return ["ada-example", "bo-sample"].map((slug) =>
      readFileSync(path.join(out, "feedback", `${slug}.html`), "utf8").match(/data:image[^"]+/g),
    );
  }

  it("is the same from the frame that grading kept as from a second play", async () => {
    const first = await pictures();
    expect(first[0]).to.have.lengthOf.above(1);
    expect(first[1]).to.have.lengthOf.above(0);
    const change = (frames) => {
      for (const file of results()) {
        writeFileSync(file, JSON.stringify({ ...stored(file), frames: frames(stored(file)) }));
      }
    };

    change(({ frames }) => frames?.slice(1));
    expect((await pictures())[0]).to.eql(first[0].slice(1));
    change(() => undefined);
    expect(await pictures()).to.eql(first);
  });
});
