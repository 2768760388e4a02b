import { expect } from "chai";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { fileRoute, serve } from "../../autograder/server/http";
import { writeStaticSite } from "../../autograder/publish/site/static-site";
import { scratch } from "../../autograder/testing/command";
import { filesBelow } from "../../autograder/system/installation";
import { decodePng } from "../../engine/core/png";
import { launchBrowser } from "../../engine/testing/browser";

const PATIENCE_MS = 60_000;

/** The static site on a plain file server, some folders down. */
export async function staticSite({ playable = false } = {}) {
  const out = scratch();
  writeStaticSite({ out, playable });
  const server = await serve([fileRoute(/^course\/week 1\/(.*)$/, out, filesBelow(out))], 0);
  return { ...server, url: `${server.url}course/week%201/` };
}

/**
 * Call inside a `describe`. It gives a way to open pages, each as a new visitor. An uncaught error
 * in any of them, or a request to another site, fails the test.
 */
export function visitors() {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const mishaps: string[] = [];
  before(async function () {
    browser = await launchBrowser(this);
  });
  after(() => browser?.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(mishaps.splice(0)).to.eql([]);
  });
  return async (url: string, { prepare, without = [], ...options }: VisitOptions = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1000, height: 700 },
      // Or each visitor to the static site would download all of it.
      serviceWorkers: "block",
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => mishaps.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) mishaps.push(request.url());
    });
    // The compiler of these tests wraps the functions that they send to a page in this.
    await context.addInitScript("globalThis.__name = (value) => value");
    await context.addInitScript(leaveOutWorkers, without);
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

interface VisitOptions extends BrowserContextOptions {
  prepare?: (page: Page) => Promise<unknown>;
  /** Workers that the test has no use for. Each costs seconds, so these start and never answer. */
  without?: readonly ("check-worker" | "language-worker")[];
}

function leaveOutWorkers(names: readonly string[]) {
  globalThis.Worker = new Proxy(Worker, {
    construct: (Real, [address, options]) =>
      names.some((name) => String(address).includes(name))
        ? { postMessage() {}, terminate() {} }
        : new Real(address, options),
  });
}

/** Stops the display's clock, so that a game moves only when it is stepped. */
export function stillClock(page: Page) {
  return page.addInitScript(() => {
    const real = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => real(() => callback(0));
  });
}

export async function tickOf(page: Page) {
  return Number(await page.locator(".picture[data-tick]").getAttribute("data-tick"));
}

/** Presses the step key until the game is on this tick. */
export async function stepTo(page: Page, tick: number) {
  await tickOf(page);
  await page.evaluate(async (wanted) => {
    const picture = document.querySelector<HTMLElement>(".picture");
    const screen = document.querySelector(".screen");
    while (Number(picture.dataset.tick) < wanted) {
      const drawn = new Promise((resolve) =>
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(picture, {
          attributeFilter: ["data-tick"],
        }),
      );
      screen.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
      await drawn;
    }
  }, tick);
}

/** What the game's picture shows: its size in the display's pixels, and a way to read a colour. */
export async function look(page: Page) {
  const { width, height, data } = decodePng(await page.locator(".picture").screenshot());
  const at = (across: number, down: number) => {
    const from = (Math.floor(down * height) * width + Math.floor(across * width)) * 4;
    return [...data.subarray(from, from + 3)];
  };
  return { width, height, at };
}

/** Takes the place of the open file's text, as a paste would. */
export async function typeOver(page: Page, text: string) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export function seen(page: Page, selector: string, hasText?: string | RegExp) {
  return page.locator(selector, { hasText }).first().waitFor();
}
