import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import type { Page } from "playwright-core";
import { allAssignments } from "../../autograder/catalog";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { seen, stepTo, stillClock, typeOver, visitors } from "../testing/site";
import { FROGGY_HANDOUT, webHost } from "../testing/web-host";

const STUDENT = {
  serviceWorkers: "allow",
  viewport: { width: 400, height: 700 },
  without: ["check-worker", "language-worker"],
  prepare: stillClock,
} as const;

const isKept = (page: Page) => page.getByText("without a network").waitFor();

/** The first line of the handout that the page would get now, or the status of its refusal. */
function handoutFor(page: Page) {
  return page.evaluate(async (address) => {
    const response = await fetch(address);
    return response.ok ? (await response.text()).split("\n")[0] : response.status;
  }, FROGGY_HANDOUT);
}

function cached(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const keys = await Promise.all(all.map((cache) => cache.keys()));
    return keys.flat().map(({ url }) => url);
  });
}

/** Comes back to the tab until it says this. A look that is still under way would miss a release. */
function comeBack(page: Page, news: string) {
  const look = (words: string) =>
    document.body.textContent.includes(words) ||
    void document.dispatchEvent(new Event("visibilitychange"));
  return page.waitForFunction(look, news, { polling: 500 });
}

/** Waits until the page is there, past any reload of its own. */
function shown(page: Page) {
  return page.getByRole("link", { name: "Arcade Workbench" }).waitFor();
}

describe("the static site, offline", () => {
  const visit = visitors();
  let host: Awaited<ReturnType<typeof webHost>>;
  let url: string;
  beforeEach(async () => {
    host = await webHost();
    url = `${host.url}week%201/`;
  });
  afterEach(() => host.close());

  it("plays, edits and checks after one visit, and can be installed", async () => {
    host.publish("week 1", "First", { playable: true });
    const page = await visit(url, { ...STUDENT, without: ["language-worker"] });
    await isKept(page);
    host.isReachable = false;
    await page.reload();

    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Each of these tests' visitors is in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).to.eql([]);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.id]).to.eql([[], url, url]);
    const widths = await page.evaluate(
      (icons) =>
        Promise.all(
          icons.map(
            async (icon) => (await createImageBitmap(await (await fetch(icon.url)).blob())).width,
          ),
        ),
      manifest.icons,
    );
    expect(widths).to.eql([192, 512, 512]);

    for (const { game } of allAssignments()) {
      await page.goto(`${url}index.html?from=${game.id}#/play/${game.id}`);
      await stepTo(page, 2);
    }
    await page.goto(`${url}#/work/froggy`);
    await page.getByRole("tab", { name: "Code" }).click();
    await typeOver(page, "export class Frog { oops( }\n");
    await page.keyboard.press("ControlOrMeta+s");
    await page.getByRole("tab", { name: "Checks" }).click();
    await seen(page, ".checks[aria-busy=false]", "Frog.ts:1");
  });

  it("takes a new release at a reload, with all work, and drops the solutions", async () => {
    host.publish("week 1", "First", { playable: true });
    const page = await visit(url, STUDENT);
    page.on("dialog", (warning) => warning.accept());
    await isKept(page);
    expect((await cached(page)).join()).to.contain("solutions/froggy.json");
    await page.getByRole("link", { name: "Work on it: Froggy" }).click();
    await page.getByRole("tab", { name: "Code" }).click();
    await typeOver(page, "// saved\n");
    await page.keyboard.press("ControlOrMeta+s");
    await seen(page, ".save-state", "Saved in this browser");
    await page.getByRole("tab", { name: "Road.ts" }).click();
    await typeOver(page, "// not saved\n");
    const second = await page.context().newPage();
    await second.goto(url);

    host.publish("week 1", "Second");
    host.asked.length = 0;
    await comeBack(page, "is ready");
    await page.getByRole("button", { name: "Reload" }).click();
    await page.getByText("Close the site's other tabs").waitFor();
    expect([await handoutFor(page), await handoutFor(second)]).to.eql(["First", "First"]);
    expect([...new Set(host.asked)], "only what has changed").to.have.members(
      ["service-worker.js", "index.html", "site.json", FROGGY_HANDOUT].map((it) => `week 1/${it}`),
    );

    await second.close();
    host.isReachable = false;
    await page.getByRole("button", { name: "Reload" }).click();
    await page.getByText(/^Second$/).waitFor({ state: "attached" });
    await page.getByRole("tab", { name: "Code" }).click();
    await seen(page, ".cm-content", "// not saved");
    await page.getByRole("tab", { name: "Frog.ts" }).click();
    await seen(page, ".cm-content", "// saved");
    expect((await cached(page)).join()).not.to.contain("solutions/");
    expect(await page.getByText("A new version").count()).to.equal(0);
  });

  it("stays on the old release while the new one is half uploaded", async () => {
    host.publish("week 1", "First");
    const page = await visit(url, STUDENT);
    await isKept(page);
    const handout = path.join(host.root, "week 1", FROGGY_HANDOUT);
    const old = readFileSync(handout);
    host.publish("week 1", "Second");
    const fresh = readFileSync(handout);
    writeFileSync(handout, old);
    await comeBack(page, "did not download in full");
    expect(await handoutFor(page)).to.equal("First");

    writeFileSync(handout, fresh);
    await comeBack(page, "is ready");
    await page.reload({ waitUntil: "commit" });
    await shown(page);
    expect(await handoutFor(page)).to.equal("Second");
  });

  for (const serviceWorkers of ["allow", "block"] as const) {
    const which =
      serviceWorkers === "allow" ? "whose first download was cut short" : "with no worker";
    it(`refuses a new release's file to a page ${which}`, async () => {
      host.publish("week 1", "First");
      host.drops = /README|\.wav/;
      const page = await visit(url, { ...STUDENT, serviceWorkers });
      await shown(page);
      if (serviceWorkers === "allow")
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.publish("week 1", "Second");
      host.drops = /\.wav/;
      await page.getByRole("link", { name: "Work on it: Froggy" }).click();
      await page.getByText("This site has a new version. Reload").first().waitFor();

      await page.reload();
      await page.getByText(/^Second$/).waitFor();
    });
  }

  it("keeps a site apart from one below it, and lets go of one that is taken down", async () => {
    host.publish("week 1", "Outer");
    host.publish("week 1/extra", "Inner");
    const page = await visit(url, STUDENT);
    await isKept(page);
    await page.goto(`${url}extra/`);
    await isKept(page);
    host.isReachable = false;
    for (const [address, name] of [
      [url, "Outer"],
      [`${url}extra/`, "Inner"],
    ]) {
      await page.goto(address);
      await isKept(page);
      expect(await handoutFor(page)).to.equal(name);
    }

    rmSync(path.join(host.root, "week 1", "extra", "service-worker.js"));
    writeFileSync(path.join(host.root, "week 1", "extra", "index.html"), "<h1>Next term</h1>");
    host.listFiles();
    host.isReachable = true;
    await page.evaluate(async () => {
      while ((await navigator.serviceWorker.getRegistrations()).length > 1) {
        dispatchEvent(new Event("online"));
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
    });
    await page.reload();
    await page.getByRole("heading", { name: "Next term" }).waitFor();
  });

  it("works online on a host that alters its files", async () => {
    host.publish("week 1", "First");
    for (const file of ["index.html", FROGGY_HANDOUT])
      appendFileSync(path.join(host.root, "week 1", file), "\n<!-- Served by us -->");
    const page = await visit(url, STUDENT);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    expect(await handoutFor(page)).to.equal("First");
    expect((await cached(page)).join()).not.to.contain(FROGGY_HANDOUT);
  });

  it("downloads nothing for later until a game shows its first frame", async () => {
    host.publish("week 1", "First", { playable: true });
    const prepare = async (page: Page) => {
      await stillClock(page);
      await page.addInitScript(() => {
        const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function (script) {
          globalThis.drawnFirst = document.querySelector(".picture[data-tick]") !== null;
          return register.call(this, script);
        };
      });
    };
    const page = await visit(`${url}#/play/froggy`, { ...STUDENT, prepare });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await page.evaluate("drawnFirst")).to.equal(true);
  });

  it("is no part of arcade web", async () => {
    const server = await serving(["web"], workspace({}));
    try {
      const prepare = (page: Page) =>
        page.addInitScript(() => {
          Object.defineProperty(navigator, "serviceWorker", {
            get: () => void (globalThis.wasAsked = true),
          });
        });
      const page = await visit(server.url, { ...STUDENT, prepare });
      await shown(page);
      expect(await page.evaluate("globalThis.wasAsked")).to.equal(undefined);
      expect(await page.locator("link[rel=manifest]").count()).to.equal(0);
    } finally {
      await server.stop();
    }
  });
});
