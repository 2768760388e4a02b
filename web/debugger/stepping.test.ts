import { expect } from "chai";
import type { Page } from "playwright-core";
import { TOO_SLOW } from "../../autograder/runner/grader";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { solutionFiles } from "../../autograder/testing/command";
import { seen, stepTo, stillClock, tickOf, visitors } from "../testing/site";

describe("from the frame to the line, in the workbench", () => {
  const visit = visitors();
  let server;
  afterEach(() => server?.stop());

  async function openFroggy(frog: (solution: string) => string, without = [], prepare?) {
    const files = solutionFiles("froggy");
    const root = workspace({
      "exercises/froggy/Road.ts": files["Road.ts"],
      "exercises/froggy/Frog.ts": frog(files["Frog.ts"]),
    });
    server = await serving(["web"], root);
    return visit(`${server.url}#/work/froggy`, {
      prepare: (page) => Promise.all([stillClock(page), prepare?.(page)]),
      without: ["language-worker", ...without],
    });
  }

  async function step(page: Page, key: string, line: string) {
    await page.keyboard.press(key);
    await seen(page, ".cm-line.stepped", line);
  }

  it("goes from a failure's suspect through its steps and back to the editor, by keyboard", async () => {
    const page = await openFroggy((text) =>
      text
        .replace("this.rect.clampIp", "this.rect.clamp")
        .replace("this.direction = direction;", '$& console.log("hop", this.rect);'),
    );
    await seen(page, ".suspect", /Frog\.ts:49.*this\.rect\.clamp\(SCREEN\)/);
    expect(await page.locator(".suspect").count()).to.equal(1);
    await seen(page, ".suspects .printed", "hop Rect { x: 432, y: 0, width: 48, height: 48 }");
    await page.getByRole("button", { name: "Step through it" }).press("Enter");
    await seen(page, ".cm-line.stepped", "clamp(SCREEN)");
    await seen(page, ".stepper .reason", "which nothing keeps");
    await page.getByRole("application", { name: /^Clip/ }).waitFor();
    const tick = Number(/tick (\d+)/.exec(await page.locator(".step-count").innerText())[1]);
    await seen(page, `.picture[data-tick="${tick}"]`);
    await seen(page, ".not-run", "this.rect.x += TRAVEL_AMOUNT");
    expect(await page.locator(".not-run", { hasText: "this.rect.y -=" }).count()).to.equal(0);

    await step(page, "ArrowUp", '=== "right"');
    await seen(page, ".stepped .line-values", "false");
    await step(page, "ArrowDown", "clamp(SCREEN)");
    await page.keyboard.press("ArrowLeft");
    await seen(page, `.picture[data-tick="${tick - 1}"]`);
    await page.keyboard.press("ArrowRight");
    await seen(page, `.picture[data-tick="${tick}"]`);

    await page.keyboard.press("Escape");
    await seen(page, ".cm-focused .pointed");
    expect(await page.locator(".stepper, .not-run, .line-values").count()).to.equal(0);
  });

  it("says when tracing ran out of time, and tries again", async () => {
    const page = await openFroggy(
      (text) => text.replace("rect.clampIp", "rect.clamp"),
      [],
      (one) =>
        // A Worker's crash reaches the page as the watchdog's verdict does, without the wait.
        one.addInitScript((message) => {
          const { postMessage } = Worker.prototype;
          let failures = 2;
          Worker.prototype.postMessage = function (request) {
            if (request.task && failures-- > 0) setTimeout(() => this.onerror({ message }));
            else postMessage.call(this, request);
          };
        }, TOO_SLOW),
    );
    await seen(page, ".suspects", "ran out of time");
    await page.getByRole("button", { name: "Watch it" }).click();
    await page.getByRole("button", { name: "Step", exact: true }).click();
    await seen(page, ".step-notice", /^Tracing this failure ran out of time/);
    await page.locator(".stepper").getByRole("button", { name: "Try again" }).click();
    await seen(page, ".cm-line.stepped");
    await page.getByRole("button", { name: "Try again" }).click();
    await seen(page, ".suspect", "this.rect is Rect(");
  });

  it("shows a shader's variables at a pixel of a failure's clip", async () => {
    const files = Object.entries(solutionFiles("submarine")).map(([file, text]) => [
      `exercises/submarine/${file}`,
      text.replace("abs(position.y - curve)", "position.y - curve"),
    ]);
    server = await serving(["web"], workspace(Object.fromEntries(files)));
    const options = { prepare: stillClock, without: ["language-worker"] as const };
    const page = await visit(`${server.url}#/work/submarine`, options);
    await page.getByRole("button", { name: "Watch it" }).click();
    await page.getByRole("application", { name: /^Clip/ }).waitFor();
    await page.getByRole("slider", { name: "Frame" }).press("End");
    await page.getByLabel("Inspect").selectOption({ label: "shader" }, { force: true });
    await page.getByLabel("y", { exact: true }).fill("468");
    await seen(page, ".line-values", /^\s*dist is -0\.\d+/);
  });

  it("answers about a live game's printed line, sprite, line and value", async () => {
    const printing = (text: string) =>
      text
        .replace("this.direction = direction;", '$& console.log("hop", direction);')
        .replaceAll("\n", "\r\n");
    const page = await openFroggy(printing, ["check-worker"]);
    await stepTo(page, 3);
    await page.locator(".screen").press("ArrowLeft");
    await stepTo(page, 14);
    expect(
      page
        .workers()
        .map((worker) => worker.url())
        .join(),
    ).not.to.contain("trace-worker");

    await page.getByRole("tab", { name: "Console" }).click();
    await page.getByRole("button", { name: "Frog.ts:36 · tick 4" }).click();
    await seen(page, ".stepped-part", /^console.log/);
    expect(await tickOf(page)).to.equal(4);
    await page.getByRole("slider", { name: "Frame" }).fill("14");
    await seen(page, ".step-count", "tick 14");

    await page.getByLabel("Inspect").selectOption({ index: 3 });
    await seen(
      page,
      ".runs",
      /given fileChanged byRoad\.ts:33vehicle\.update\(this\.speed\);tick 14/,
    );
    await page.getByLabel("Inspect").selectOption({ label: "frog_rest_left" });
    await seen(page, ".runs", /Drawn byFrog\.ts:59surface\.blit/);
    await page.getByRole("button", { name: /Frog\.ts:47.*tick 11/ }).click();
    await seen(page, '.picture[data-tick="11"]');
    await page.getByRole("button", { name: /this\.rect\.x ← 432/ }).click();
    await seen(page, ".plot", /is 432 on tick 11\.474432tick 411/);

    await page.locator(".cm-lineNumbers").getByText("50", { exact: true }).click();
    await seen(page, ".finding", "ran on 8 ticks, from 4 to 11");
    expect(await page.locator(".tick-marks path").getAttribute("d")).to.equal("M4 0H11V1H4Z");

    // Past the latest tick, the game itself goes on.
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowRight");
    await seen(page, '.picture[data-tick="15"]');
    await page.getByRole("button", { name: "Restart" }).click();
    await page.locator(".stepper").waitFor({ state: "detached" });
  });
});
