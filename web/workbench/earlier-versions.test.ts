import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import type { Page } from "playwright-core";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { loadPack } from "../../autograder/catalog";
import { filesBelow } from "../../autograder/system/installation";
import { seen, staticSite, typeOver, visitors } from "../testing/site";

const SAMPLE = readFileSync(
  new URL("../work/samples/browser-work-1.json", import.meta.url),
  "utf8",
);
const PHONE = {
  viewport: { width: 400, height: 700 },
  without: ["check-worker", "language-worker"],
} as const;

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const openCode = (page: Page) => page.getByRole("tab", { name: "Code" }).click();
const shownCode = async (page: Page) => (await page.locator(".cm-content").innerText()).trim();

async function save(page: Page, text: string) {
  await typeOver(page, text);
  await seen(page, ".save-state", "Not saved");
  await page.keyboard.press("ControlOrMeta+s");
  await seen(page, ".save-state", "Saved in");
}

/** In an open dialog: views each version until one holds the text, and restores that one. */
async function restore(page: Page, text: string) {
  await seen(page, ".versions li");
  for (const row of await page.locator(".versions li").all()) {
    await row.getByRole("button", { name: "View" }).click();
    if ((await row.locator("pre").innerText()).trim() !== text) continue;
    await row.getByRole("button", { name: "Restore" }).click();
    return seen(page, ".cm-content", text);
  }
  expect.fail(`No earlier version is "${text}".`);
}

/** What holds wherever the work is kept. */
function keepsEveryVersion(open: () => Promise<Page>) {
  it("restores what a save replaced, and both versions that Start again gave up", async () => {
    const page = await open();
    await save(page, "// first");
    await save(page, "// second");
    await typeOver(page, "// unsaved");
    await click(page, "Files");
    await click(page, "Start again: Frog.ts");
    await seen(page, ".notice", "What was there, with your unsaved text, is kept in");
    for (const text of ["// unsaved", "// second", "// first"]) {
      await click(page, "Earlier versions");
      await restore(page, text);
      await seen(page, ".save-state", "Saved in");
    }
  });

  it("does not undo another tab's save, and tells a tab whose save is replaced", async () => {
    const page = await open();
    const second = await page.context().newPage();
    await second.goto(page.url());
    await openCode(second);
    await seen(second, ".cm-content", "class Frog");
    await save(page, "// from the first tab");
    await seen(second, ".cm-content", "from the first tab");
    await second.locator(".cm-content").press("ControlOrMeta+z");
    expect(await shownCode(second)).to.equal("// from the first tab");

    await save(second, "// from the second tab");
    await seen(page, ".notice", "Frog.ts was changed somewhere else");
    await click(page, "Earlier versions");
    await restore(page, "// from the first tab");
  });
}

describe("earlier versions under arcade web", () => {
  const visit = visitors();
  let root, server;
  const frogFile = () => path.join(root, "exercises", "froggy", "Frog.ts");
  const open = async () => {
    const page = await visit(`${server.url}#/work/froggy`, PHONE);
    await openCode(page);
    return page;
  };
  beforeEach(async () => (server = await serving(["web"], (root = workspace()))));
  afterEach(() => server?.stop());

  keepsEveryVersion(open);

  it("restores a save that another editor wrote over while nothing was running", async () => {
    await save(await open(), "// from the page");
    await server.stop();
    writeFileSync(frogFile(), "// an older buffer");
    server = await serving(["web"], root);
    const page = await open();
    await click(page, "Files");
    await restore(page, "// from the page");
    expect(readFileSync(frogFile(), "utf8")).to.equal("// from the page");

    await typeOver(page, "// unsaved");
    await click(page, "Files");
    await click(page, "Start again: Frog.ts");
    const notice = await page.locator(".notice", { hasText: "handed out" }).innerText();
    const named = path.join(root, /kept in (\S+)\./.exec(notice)[1]);
    expect(filesBelow(named).map((file) => readFileSync(path.join(named, file), "utf8"))).to.eql([
      "// from the page",
      "// unsaved",
    ]);
  });

  it("leaves undone an edit that is undone during a slow save", async () => {
    const page = await open();
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/api\/work/, async (call) => {
      if (call.request().method() === "POST") await released;
      await call.continue();
    });
    await typeOver(page, "// a slip");
    await page.keyboard.press("ControlOrMeta+s");
    await page.keyboard.press("ControlOrMeta+z");
    await seen(page, ".cm-content", "class Frog");
    const reread = page.waitForResponse(
      async (reply) => /api\/work/.test(reply.url()) && (await reply.text()).includes("a slip"),
    );
    release();
    await reread;
    await seen(page, ".save-state", "Not saved");
    await page.keyboard.press("ControlOrMeta+s");
    await seen(page, ".save-state", "Saved in");
    expect(readFileSync(frogFile(), "utf8")).to.equal(loadPack("froggy").stubs["Frog.ts"]);
  });
});

describe("earlier versions on the static site", () => {
  const visit = visitors();
  let site;
  before(async () => (site = await staticSite()));
  after(() => site?.close());
  const open = async (script = "") => {
    const prepare = (page: Page) => page.addInitScript(script || ";");
    const page = await visit(`${site.url}#/work/froggy`, { ...PHONE, prepare });
    await openCode(page);
    return page;
  };

  keepsEveryVersion(open);

  it("opens work of format 1, and restores its earlier version", async () => {
    const page = await open(`const opening = indexedDB.open("arcade-workbench");
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("work").put(${JSON.stringify(SAMPLE)}, "froggy");`);
    await seen(page, ".cm-content", "Saved in a browser");
    await click(page, "Files");
    await seen(page, ".file-list", "beep.wav");
    await restore(page, "// An earlier try.");
  });

  const answering = (answer: boolean) =>
    `navigator.storage.persist = async () => ((globalThis.wasAsked = true), ${answer});`;

  it("asks the browser to keep the work, and says nothing if it will", async () => {
    const page = await open(answering(true));
    await save(page, "// saved");
    await page.waitForFunction("globalThis.wasAsked");
    await click(page, "Files");
    await seen(page, "dialog", "Earlier versions");
    expect(await page.getByText("Safari").count()).to.equal(0);
  });

  for (const [how, script] of Object.entries({
    refuses: answering(false),
    "cannot be asked": "delete Navigator.prototype.storage;",
  })) {
    it(`warns, with the time of the last zip, where the browser ${how}`, async () => {
      const page = await open(script);
      await save(page, "// saved");
      await seen(page, ".notice", /Safari does after a week unused.*not downloaded it yet/);
      await click(page, "Download zip");
      await seen(page, ".notice", /You last downloaded it on .*\d:\d\d/);
      await page.reload();
      await seen(page, ".notice", /You last downloaded it on .*\d:\d\d/);
    });
  }
});
