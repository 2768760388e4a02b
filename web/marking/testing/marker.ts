import { expect } from "chai";
import type { Page } from "playwright-core";
import { seriousFaultsIn } from "../../../autograder/class/testing/accessibility";

/** Someone at the marking page, who has no mouse. */
export class Marker {
  constructor(readonly page: Page) {}

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text: string) {
    return this.page.keyboard.insertText(text);
  }

  sees(text: string | RegExp, where = "body") {
    return this.page.locator(where).getByText(text).first().waitFor();
  }

  async find(name: string) {
    await this.press("Escape", "/", "ControlOrMeta+a");
    await this.type(name);
    await this.press("Enter");
    await this.sees(name, 'main[aria-busy="false"] h2');
  }

  async tabTo(name: string | RegExp, role: Parameters<Page["getByRole"]>[0] = "button") {
    const target = this.page.getByRole(role, { name }).first();
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((it) => it === document.activeElement)) return;
      await this.press("Tab");
    }
    expect.fail(`The Tab key never reaches ${name}.`);
  }

  /** Opens one of the ways to settle a case. */
  async settle(way: string) {
    await this.press("Escape");
    await this.tabTo(way);
    await this.open("Enter");
  }

  async open(key: string) {
    await this.press(key);
    await this.page.getByRole("dialog").waitFor();
  }

  async save() {
    await this.press("ControlOrMeta+Enter");
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async mark(points: string) {
    await this.press("Escape", "m");
    await this.type(points);
    await this.press("Enter");
    await this.page.locator(".by-eye label:not(.unmarked)").waitFor();
  }

  isAt(stage: string) {
    return this.page.locator(`main header[data-stage="${stage}"]`).waitFor();
  }

  /** Fails on a serious finding of axe-core's, or on a student's text that became markup. */
  async audit(state: string) {
    expect(await seriousFaultsIn(this.page), state).to.eql([]);
    expect(await this.page.locator('img[src="x"]').count(), state).to.equal(0);
  }
}
