// Whole repositories in the original course's layout, as they are read and graded.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { zipSync } from "fflate";
import { decodePng } from "../../../engine/core/png";
import { launchBrowser } from "../../../engine/testing/browser";
import { fingerprintsOf } from "../../class/similarity/fingerprints";
import { arcade, scratch } from "../../testing/command";
import { zipEntries } from "../../submission/entries";
import { loadGivenAssets, loadTasks } from "../../catalog";
import {
  built,
  SCENE,
  RECEIVER,
  REPLAYER,
  RENDERER,
  BOX,
  ENGINE,
  pack,
  submarine,
  read,
  handIn,
  inEngine,
} from "./testing/handed-in";
import { entriesOf, repositoryFiles, type Edits } from "./testing/repository";

describe("a repository as it is handed in", () => {
  it("reads the same from a zip in folders, with CRLF, a bundle, packages and no engine", () => {
    const files = Object.entries(repositoryFiles()).map(([file, content]) => [
      `hw2 final/repo-main/${file}`,
      typeof content === "string" ? Buffer.from(content.replaceAll("\n", "\r\n")) : content,
    ]);
    const extras = ["dist/bundle.js", "dist/demo/title.mp3", "node_modules/a/b.js", ".git/HEAD"];
    const zip = zipSync({
      ...Object.fromEntries(files),
      ...Object.fromEntries(extras.map((it) => [`hw2 final/repo-main/${it}`, new Uint8Array(3e5)])),
    });
    const [messy, clean] = [read(entriesOf({ "upload.zip": zip })), handIn()];
    expect(messy.setup.files).to.eql(clean.setup.files);
    expect(messy.setup.media).to.eql(clean.setup.media);
    expect(messy).to.deep.include({ notes: [], isAsHandedOut: true });
    expect(read(zipEntries(zip, "upload.zip")).setup.files).to.eql(clean.setup.files);
  });

  it("takes the copy with work in it, and refuses to choose between two", () => {
    const version = (text: string) => repositoryFiles({ [SCENE]: ["2500", text] });
    const both = [...entriesOf(repositoryFiles(), "a/"), ...entriesOf(version("111"), "b/")];
    expect(read(both).setup.files[SCENE]).to.include("111");
    expect(read(both).isAsHandedOut).to.equal(false);
    expect(() => read([...both, ...entriesOf(version("222"), "c/")])).to.throw("b/, c/");
  });

  it("refuses a part of one, and does not grade it as our stubs", () => {
    const code = entriesOf(repositoryFiles()).filter(({ path }) => path.startsWith("src/"));
    expect(() => read(code)).to.throw(/Give the whole repository.*dist\//);
    expect(() => read(entriesOf({ "HW2Scene-1.ts": repositoryFiles()[SCENE] }))).to.throw("whole");
  });

  it("cuts its spritesheets into the pictures that they were made of", () => {
    const { assets } = handIn();
    const visible = (png: Uint8Array) => decodePng(png)!.data.join();
    expect(visible(assets["sub-sheet-1.png"])).to.equal(
      visible(loadGivenAssets("submarine")["sub-hit-0.png"]),
    );
  });

  it("leaves the starter's code out of its fingerprints, however it is formatted", () => {
    const { files } = handIn().setup;
    const count = (code: string) =>
      fingerprintsOf({ [SCENE]: code }, new Set(), pack.layout!.fingerprints).code.numbers.length;
    expect(count(files[SCENE].replaceAll('"', "'").replaceAll(", ", ",\n\t"))).to.equal(0);
    expect(count(files[SCENE] + built.stubs["ai/PlayerController.ts"])).to.be.above(0);
  });
});

describe("a repository's edits of its engine", () => {
  const harmless: Record<string, Edits> = {
    "formatting and comments": {
      [RENDERER]: "/* mine */ export const optionsOf = (node) => ({\r\n\tsize: node.size,\r\n})",
    },
    logging: inEngine(
      REPLAYER,
      "this.finish",
      'if (f(1)) { console.log("a) " + g(2)); }\nthis.finish',
    ),
    "an import and an access modifier": inEngine(
      REPLAYER,
      "class Replayer {\n  private",
      'import A from "./A"\nclass Replayer {\n  public',
    ),
    "released keys": inEngine(
      REPLAYER,
      "this.finish();",
      "this.finish();\nthis.emitter.fireEvent(GameEventType.CANVAS_BLUR, {});",
    ),
    "a larger inbox": inEngine(RECEIVER, "100", "10_000"),
    "a file that is never run": { "src/Wolfie2D/Debug/Stats.ts": "export const changed = 1;" },
  };
  for (const [name, edits] of Object.entries(harmless)) {
    it(`stays sure after ${name}`, () => {
      const { setup, notes } = handIn(edits);
      expect([setup.unsureIfUnmet, notes]).to.eql([[], []]);
    });
  }

  it("narrows a doubt only to checks that exist", async () => {
    const ids = loadTasks(submarine.game.id).flatMap(({ checks }) => checks);
    expect(ids).to.include.members(built.layout!.engine.affects.flatMap(({ checks }) => checks));
  });

  it("names a changed file, for the checks that it can bear on", () => {
    const doubts = (edits: Edits) => handIn(edits).setup.unsureIfUnmet!;
    const [anywhere] = doubts(inEngine(BOX, ">", ">="));
    expect(anywhere.reason).to.include(BOX);
    expect(anywhere.checks).to.equal(undefined);
    const scoped = doubts(inEngine(RENDERER, "size:", "color: node.color, size:"));
    expect(scoped.flatMap(({ checks }) => checks))
      .to.include("laser-colour")
      .and.not.include(undefined);
    expect(scoped[0].reason).to.include(RENDERER);
  });
});

describe("a class of repositories", () => {
  it("gets a mark each, but for one whose failure may lie in its engine, and clips", async function () {
    this.timeout(300_000);
    const failing: Edits = { "src/hw2/ai/PlayerController.ts": ["this.hurt(1)", "this.hurt(2)"] };
    const zipOf = (edits: Edits) =>
      zipSync(
        Object.fromEntries(
          entriesOf(repositoryFiles(edits), "hw2/").map((it) => [it.path, it.read()]),
        ),
      );
    const cwd = scratch({
      "class/ada.zip": zipOf({}),
      "class/ben.zip": zipOf({ ...failing, [BOX]: ENGINE[BOX] }),
    });
    await arcade(["grade", "submarine", "class", "--out", "out"], { cwd });
    const [, ada, ben] = readFileSync(path.join(cwd, "out", "grades.csv"), "utf8").split("\n");
    expect(ada).to.match(/^ada,,graded,100,100/);
    expect(ben)
      .to.match(/^ben,,needs a look,,/)
      .and.include(BOX);

    const browser = await launchBrowser(this);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(90_000);
      for (const address of ["students/0", "mistakes/0"]) {
        await page.goto(`${pathToFileURL(path.join(cwd, "out", "report.html"))}#${address}`);
        await page.reload();
        const clip = page.locator("canvas, .no-clip");
        expect(await clip.evaluate((it) => it.tagName + it.textContent)).to.equal("CANVAS");
      }
    } finally {
      await browser.close();
    }
  });
});
