import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { decodePng } from "../../engine/core/png";
import type { Driver } from "./drivers";

const PATIENCE_MS = 120_000;
const MS_BETWEEN_LOOKS = 150;

/** A page in Firefox or WebKit. It presses real keys, and waits for what it needs. */
export class DrivenPage {
  constructor(
    private readonly driver: Driver,
    private readonly name: string,
  ) {}

  /** Always a new load, even where only the part after the # differs. */
  async open(url: string) {
    await this.driver.navigate("about:blank");
    await this.driver.navigate(url);
    await this.run(() => {
      const mishaps = (globalThis.mishaps = []);
      // That notice is no exception: the observer is only called a frame later.
      addEventListener(
        "error",
        ({ message }) => message.startsWith("ResizeObserver loop") || mishaps.push(message),
      );
      addEventListener("unhandledrejection", ({ reason }) => mishaps.push(String(reason)));
    });
  }

  /** The uncaught errors since the page was opened. */
  mishaps(): Promise<string[]> {
    return this.run(() => globalThis.mishaps?.splice(0) ?? []);
  }

  async run<Argument, Value>(
    code: (argument: Argument) => Value,
    argument?: Argument,
  ): Promise<Value> {
    return JSON.parse(await this.driver.evaluate(`JSON.stringify([${call(code, argument)}])`))[0];
  }

  /** For code that takes longer than a driver waits. */
  async finish<Argument, Value>(
    code: (argument: Argument) => Promise<Value>,
    argument?: Argument,
  ): Promise<Value> {
    await this.driver.evaluate(`(globalThis.outcome = undefined, ${call(code, argument)}.then(
      (value) => (globalThis.outcome = { value }),
      (error) => (globalThis.outcome = { error: String(error) })), "")`);
    const { value, error } = await this.until("the page's answer", () => globalThis.outcome);
    if (error) throw new Error(error);
    return value;
  }

  async until<Argument, Value>(
    what: string,
    code: (argument: Argument) => Value,
    argument?: Argument,
  ): Promise<Value> {
    const end = Date.now() + PATIENCE_MS;
    for (;;) {
      // A page that is reloading cannot answer.
      const answer = await this.run(code, argument).catch((error: Error) => error);
      if (answer && !(answer instanceof Error)) return answer;
      if (Date.now() > end) {
        await this.screenshot("failure");
        const text = await this.run(
          () =>
            `The focus is on ${document.activeElement.outerHTML.slice(0, 200)}\n${document.body.innerText.slice(0, 500)}`,
        );
        throw new Error(`Never saw ${what} (${answer}). ${text}`);
      }
      await pause(MS_BETWEEN_LOOKS);
    }
  }

  seen(selector: string, text = "") {
    return this.until(
      `${selector} ${text}`,
      ([all, words]) =>
        [...document.querySelectorAll(all)].some((it) => it.textContent.includes(words)),
      [selector, text],
    );
  }

  /** Presses Enter on a button, link or tab. Unlike a click, that cannot miss one that moves. */
  async choose(name: string) {
    await this.until(
      `"${name}"`,
      (wanted) => {
        const found = [...document.querySelectorAll<HTMLElement>("button, a, [role=tab]")].find(
          (it) => it.checkVisibility() && (it.ariaLabel ?? it.textContent).trim() === wanted,
        );
        found?.focus();
        return found === document.activeElement;
      },
      name,
    );
    await this.press(Key.RETURN);
  }

  /** The page moves the focus a moment after it has changed, and a key must not overtake that. */
  focusMovesTo(selector: string) {
    return this.until(
      `the focus move to ${selector}`,
      (one) => !!document.activeElement.closest(one),
      selector,
    );
  }

  focus(selector: string) {
    return this.until(
      `the focus on ${selector}`,
      (one) => {
        document.querySelector<HTMLElement>(one)?.focus();
        return document.activeElement.matches(one);
      },
      selector,
    );
  }

  /** Holds the keys together, and lets go. */
  press(...keys: string[]) {
    const down = keys.map((value) => ({ type: "keyDown", value }));
    const up = keys.map((value) => ({ type: "keyUp", value })).reverse();
    return this.driver.perform({ type: "key", id: "keyboard", actions: [...down, ...up] });
  }

  async type(text: string) {
    for (const key of text) await this.press(key);
  }

  /** Clicks a point of the game's picture, given in shares of its width and height. */
  async clickPicture(across: number, down: number) {
    const { left, top, width, height } = await this.pictureBox();
    const [x, y] = [left + width * across, top + height * down].map(Math.round);
    const actions = [
      { type: "pointerMove", x, y, duration: 0, origin: "viewport" },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.driver.perform({
      type: "pointer",
      id: "mouse",
      parameters: { pointerType: "mouse" },
      actions,
    });
  }

  /** Takes the place of the open file's text, as a paste would. */
  async typeOver(text: string) {
    await this.focus(".cm-content");
    await this.press(Key.CONTROL, "a");
    await this.run((pasted) => {
      // Firefox empties the clipboard of a ClipboardEvent that a script has made.
      const event = new Event("paste", { bubbles: true, cancelable: true });
      Object.assign(event, { clipboardData: { getData: () => pasted } });
      document.querySelector(".cm-content").dispatchEvent(event);
    }, text);
  }

  /** How many colours the game's picture shows. */
  async colorsInPicture(title: string) {
    await this.finish(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const png = await this.screenshot(title);
    const [{ width, data }, box] = [decodePng(png), await this.pictureBox()];
    const colors = new Set<string>();
    for (let y = Math.ceil(box.top) + 4; y < box.bottom - 4; y += 3) {
      for (let x = Math.ceil(box.left) + 4; x < box.right - 4; x += 3)
        colors.add(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3).join());
    }
    return colors.size;
  }

  /** ARCADE_SCREENSHOTS names a folder to keep them in. */
  private async screenshot(title: string) {
    const png = Buffer.from(await this.driver.screenshot(), "base64");
    const folder = process.env.ARCADE_SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, `${this.name}-${title}.png`), png);
    }
    return png;
  }

  private pictureBox(): Promise<DOMRect> {
    return this.run(() => document.querySelector(".picture").getBoundingClientRect());
  }
}

/** The compiler of these tests wraps the functions that they send to a page in `__name`. */
function call(code: (argument: never) => unknown, argument: unknown) {
  return `((__name) => (${code})(${JSON.stringify(argument)}))((value) => value)`;
}
