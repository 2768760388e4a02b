import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "chai";
import { strFromU8, unzipSync } from "fflate";
import { allAssignments, loadPack } from "../../autograder/catalog";
import { encodePng } from "../../engine/core/clip-pictures";
import { look, seen, staticSite, stepTo, stillClock, typeOver, visitors } from "../testing/site";

const PHONE = {
  viewport: { width: 400, height: 700 },
  without: ["check-worker", "language-worker"],
} as const;
const PLAYING_BUDGET = 700_000;
const SHORTEST_MUSIC_SECONDS = 30;

const shaderOf = ({ game }) =>
  Object.keys(loadPack(game.id).stubs).find((file) => file.endsWith(".fshader"));

async function saveCode(page, text: string) {
  await page.getByRole("tab", { name: "Code" }).click();
  await typeOver(page, text);
  await page.keyboard.press("ControlOrMeta+s");
}

async function downloaded(page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

async function upload(page, button: string, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

describe("the static site", () => {
  const visit = visitors();
  let site, playable;
  before(
    async () => ([site, playable] = [await staticSite(), await staticSite({ playable: true })]),
  );
  after(() => Promise.all([site?.close(), playable?.close()]));

  it("keeps work through a reload and in a second tab, and takes it along as a zip", async () => {
    const page = await visit(`${site.url}#/work/froggy`, PHONE);
    await saveCode(page, "// saved\n");
    await seen(page, ".save-state", "Saved in this browser");
    const second = await page.context().newPage();
    await second.goto(page.url());
    await saveCode(second, "// from the second tab\n");
    await seen(page, ".cm-content", "from the second tab");
    await second.close();

    await typeOver(page, "// not saved\n");
    await page.on("dialog", (warning) => warning.accept()).reload();
    await page.getByRole("tab", { name: "Code" }).click();
    await seen(page, ".cm-content", "not saved");
    const zip = await downloaded(page, "Download zip");
    expect(strFromU8(unzipSync(zip)["Frog.ts"])).to.equal("// not saved\n");

    const other = await visit(page.url(), PHONE);
    await saveCode(other, "// here before the zip\n");
    await other.getByRole("button", { name: "Files" }).click();
    await upload(other, "Open a zip", "notes.zip", Buffer.from("no zip"));
    await seen(other, ".notice.bad", "notes.zip is damaged");
    await other.getByRole("button", { name: "Files" }).click();
    await upload(other, "Open a zip", "froggy.zip", zip);
    await seen(other, ".cm-content", "not saved");
    await other.getByRole("button", { name: "Files" }).click();
    expect(String(await downloaded(other, "Download the earlier Frog.ts"))).to.equal(
      "// here before the zip\n",
    );
  });

  const refusals = {
    full: 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }',
    blocked: `for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`,
  };
  for (const [word, script] of Object.entries(refusals)) {
    it(`says that storage is ${word}, and still checks the work and hands it over`, async () => {
      const page = await visit(`${site.url}#/work/froggy`, {
        ...PHONE,
        without: ["language-worker"],
        prepare: (one) => one.addInitScript(script),
      });
      await saveCode(page, "export class Frog { oops( }\n");
      await seen(page, ".notice.bad", `storage is ${word}`);
      await seen(page, ".save-state", "only in this tab");
      await page.getByRole("link", { name: "Arcade Workbench" }).click();
      await page.getByRole("link", { name: "Work on it: Froggy" }).click();
      await page.getByRole("tab", { name: "Checks" }).click();
      await seen(page, ".checks[aria-busy=false] .check.open", "Frog.ts:1");
      expect(strFromU8(unzipSync(await downloaded(page, "Download zip"))["Frog.ts"])).to.contain(
        "oops",
      );
    });
  }

  it("draws a student's own picture, and refuses a damaged one", async () => {
    const { game } = allAssignments().find(({ ownMedia }) => ownMedia);
    const page = await visit(`${site.url}#/work/${game.id}`, { ...PHONE, prepare: stillClock });
    const green = Buffer.from(
      encodePng({ width: 1, height: 1, data: Uint8ClampedArray.of(0, 255, 0, 255) }),
    );
    for (const [bytes, answer] of [
      [Buffer.from("no PNG"), "not really a PNG"],
      [green, '"mine"'],
    ] as const) {
      await page.getByRole("button", { name: "Files" }).click();
      await upload(page, "Add a picture or sound", "Mine.PNG", bytes);
      await seen(page, ".notice", answer);
    }
    await saveCode(
      page,
      `import * as kit from "arcade-workbench/simplegame";
      kit.runGame({ update() {}, onKeyDown() {}, draw() { kit.drawBackground("mine"); } });`,
    );
    await seen(page, ".save-state", "Saved in");
    await page.getByRole("button", { name: "Hide this warning" }).click();
    await page.getByRole("tab", { name: "Game", exact: true }).click();
    await stepTo(page, 2);
    expect((await look(page)).at(0.01, 0.01)).to.eql([0, 255, 0]);
  });

  it("marks a shader's mistake on its line", async () => {
    const assignment = allAssignments().find(shaderOf);
    const page = await visit(`${site.url}#/work/${assignment.game.id}`, PHONE);
    await page.getByRole("tab", { name: "Code" }).click();
    await page.getByRole("tab", { name: shaderOf(assignment).split("/").pop() }).click();
    await typeOver(page, "precision mediump float;\nvoid main() {\n  float x = 1;\n}\n");
    await seen(page, ".cm-lintRange-error");
    expect((await page.locator(".cm-lintRange-error").allInnerTexts()).join("")).to.equal(
      "float x = 1;",
    );
  });

  it("opens the kit's reference from a handout, and the handout from there", async () => {
    const { game, kit } = allAssignments().find(shaderOf);
    const page = await visit(`${site.url}#/work/${game.id}`, PHONE);
    await page.locator(`.handout a[href$="/docs/${kit}.md"]`).first().click();
    await seen(page, ".handout:has(.aside button) article", `arcade-workbench/${kit}`);
    await page.getByRole("button", { name: "Back to the handout" }).click();
    await seen(page, ".handout h2", "How it is graded");
    await page.locator(`.handout a[href$="/docs/${kit}.md"]`).first().click();
    await page.locator('.handout a[href$="/README.md"]').first().click();
    await seen(page, ".handout h2", "How it is graded");
  });

  it("shows students a clip in place of the finished game", async () => {
    const page = await visit(site.url, PHONE);
    await page.getByRole("link", { name: "Watch it finished: Froggy" }).click();
    await seen(page, ".picture[data-tick]:not([data-tick='1'])");
    await page.getByRole("application", { name: "Clip: Froggy" }).waitFor();
  });

  it("saves a recording and opens it again", async () => {
    const page = await visit(`${playable.url}#/play/froggy`, { ...PHONE, prepare: stillClock });
    await stepTo(page, 2);
    await page.keyboard.press("ArrowLeft");
    await stepTo(page, 4);
    const recording = await downloaded(page, "Save a recording");
    await upload(page, "Open a recording", "cut.json", recording.subarray(0, 20));
    await seen(page, "dialog", /cut.json is not a recording.*"Save a recording"/);
    await page.keyboard.press("Escape");
    await upload(page, "Open a recording", "whole.json", recording);
    await seen(page, ".player-status", "Replaying");
    await stepTo(page, 4);
    await seen(page, ".player[data-state=ended] .inspector", "frog_jump_left");
  });

  for (const { game } of allAssignments()) {
    it(`plays ${game.id} and all its sound effects within the budget, without the editor or the grader`, async () => {
      const addresses = new Set<string>();
      const prepare = async (page) => {
        page.context().on("request", (request) => addresses.add(request.url().split("#")[0]));
        await stillClock(page);
      };
      const page = await visit(`${playable.url}#/play/${game.id}`, {
        ...PHONE,
        without: [],
        prepare,
      });
      await stepTo(page, 2);
      if (shaderOf({ game })) {
        // The shader compiler is fetched with the first shader, which may be past the menu.
        const renderer = [...addresses].find((address) => address.includes("frame-renderer"));
        const [compiler] = /glsl-[\w-]+\.js/.exec(await (await fetch(renderer)).text());
        await page.evaluate(`import("./assets/${compiler}").then(() => {})`);
      }
      const effects = Object.entries(loadPack(game.id).media.sounds)
        .filter(([, { seconds }]) => seconds < SHORTEST_MUSIC_SECONDS)
        .map(([name]) => `${playable.url}packs/${game.id}/assets/${name}.wav`);
      expect(effects).not.to.be.empty;
      const loaded = [...addresses].filter((address) => !address.endsWith(".wav")).concat(effects);
      const sizes = await Promise.all(
        loaded.map(async (one) => gzipSync(await (await fetch(one)).arrayBuffer()).length),
      );
      expect(loaded.join())
        .to.match(/\.wasm/)
        .and.not.match(/editor|typescript|check-worker/);
      expect(sizes.reduce((sum, size) => sum + size)).to.be.below(PLAYING_BUDGET);
    });
  }
});
