import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { planCrossing } from "../../autograder/assignments/froggy/robot";
import { applyEdits, loadPlan } from "../../autograder/audit/plan";
import { serving } from "../../autograder/server/testing/serving";
import { scratch, solutionFiles } from "../../autograder/testing/command";
import { startSession } from "../../engine/sandbox/testing/run";
import { look, seen, stepTo, stillClock, tickOf, visitors } from "../testing/site";

describe("arcade play --web", () => {
  const visit = visitors();
  let server;
  afterEach(() => server?.stop());

  it("is won with the arrow keys, goes back in time, and leaves a recording when quit", async () => {
    const traffic = [];
    const session = await startSession(solutionFiles("froggy"), {
      entry: "given/main.ts",
      seed: 2,
    });
    session.advance(Array(400).fill([]), traffic);
    const { keys, arrival } = planCrossing(traffic.slice(12));
    const folder = scratch();
    server = await serving(
      ["play", "froggy", "--web", "--solution", "--seed", "2", "--record", "won.json"],
      folder,
    );
    const page = await visit(server.url, {
      prepare: stillClock,
      viewport: { width: 500, height: 450 },
    });
    for (const [tick, key] of keys) {
      await stepTo(page, tick - 1);
      await page.keyboard.press(`Arrow${key[0].toUpperCase()}${key.slice(1)}`);
    }
    await stepTo(page, arrival);
    expect(await page.getByLabel("Inspect").innerText()).to.contain("You made it!");

    await page.getByRole("slider").fill("5");
    const box = await page.locator(".picture").boundingBox();
    await page.mouse.click(box.x + box.width * 0.525, box.y + box.height * 0.96);
    await seen(page, ".inspector", "x, y 480, 480");
    expect(await page.locator(".inspector option:checked").innerText()).to.equal(
      "frog_rest_forward",
    );
    await page.getByRole("slider").fill(String(arrival));
    await seen(page, ".inspector", /x, y \d+, 0size 48 × 48/);

    await page.keyboard.press("q");
    const { code, output } = await server.ended();
    expect([code, /Saved\. Watch it/.test(output)]).to.eql([0, true]);
    const { ticks, inputs } = JSON.parse(readFileSync(path.join(folder, "won.json"), "utf8"));
    const pressed = inputs
      .filter(({ type }) => type === "keydown")
      .map(({ tick, key }) => [tick, key]);
    expect([ticks, pressed]).to.eql([arrival, keys]);
  });

  it("shows an endless loop's file, and plays on once the file is mended", async () => {
    const files = solutionFiles("froggy");
    const looping = files["Frog.ts"].replace(
      "update(): void {",
      '$&console.log("<b>hi</b>"); while (true);',
    );
    const folder = scratch({ ...files, "Frog.ts": looping });
    server = await serving(["play", "froggy", "--web", "--dir", folder]);
    const page = await visit(server.url, { viewport: { width: 500, height: 450 } });
    await seen(page, ".fault", /Frog\.ts:\d+[^]*loop/);
    expect(await page.locator(".console pre").innerText()).to.equal("<b>hi</b>");
    writeFileSync(path.join(folder, "Frog.ts"), files["Frog.ts"]);
    await seen(page, ".player[data-state=playing] .picture:not([data-tick='1'])[data-tick]");
    await page.keyboard.press("p");
    await seen(page, ".player[data-state=paused]");
    expect(await tickOf(page)).to.be.above(1);
  });

  it("shows a failed check's clip with its mark and its caption", async () => {
    const { name, caughtBy, edits } = loadPlan("froggy").mistakes.find((one) =>
      /swap/.test(one.name),
    );
    const folder = scratch(applyEdits(solutionFiles("froggy"), name, edits));
    server = await serving(["replay", "froggy", caughtBy, "--web", "--dir", folder]);
    const page = await visit(server.url, { viewport: { width: 500, height: 600 } });
    await seen(page, ".player[data-state=ended] .mark.culprit");
    await seen(page, ".caption", /Frog\.ts:\d+/);
    await page.keyboard.press("q");
    expect((await server.ended()).code).to.equal(0);
  });

  it("has one pixel for each of the display's, at any size, and outlines hit boxes", async () => {
    server = await serving(["play", "froggy", "--web", "--solution"]);
    const page = await visit(server.url, {
      prepare: stillClock,
      deviceScaleFactor: 2,
      viewport: { width: 333, height: 600 },
    });
    await stepTo(page, 2);
    await seen(page, "canvas[width='666'][height='366']");
    expect((await look(page)).width).to.equal(666);
    await page.setViewportSize({ width: 480, height: 600 });
    await seen(page, "canvas[width='960'][height='528']");
    await page.keyboard.press("b");
    await seen(page, ".hit-box[x='240'][y='240'][width='24']");
  });

  it("takes touches, and lets go of keys when it loses the focus", async () => {
    const folder = scratch();
    server = await serving(
      ["play", "froggy", "--web", "--solution", "--record", "keys.json"],
      folder,
    );
    const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
    const page = await visit(server.url, { prepare: stillClock, ...phone });
    await stepTo(page, 2);
    await page.keyboard.down("A");
    await page.keyboard.press("Tab");
    await page.getByRole("button", { name: "left" }).tap();
    await stepTo(page, 3);
    await page.getByRole("button", { name: "Quit" }).tap();
    await server.ended();
    const { inputs } = JSON.parse(readFileSync(path.join(folder, "keys.json"), "utf8"));
    expect(inputs.map(({ type, key }) => `${type} ${key}`)).to.eql([
      "keydown a",
      "keyup a",
      "keydown left",
      "keyup left",
    ]);
  });
});
