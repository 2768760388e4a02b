import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { serving } from "../../autograder/server/testing/serving";
import { scratch, solutionFiles } from "../../autograder/testing/command";
import { seen, stepTo, stillClock, tickOf, visitors } from "../testing/site";

const PHONE = { hasTouch: true, viewport: { width: 400, height: 700 } };

describe("a full-page Submarine", () => {
  const visit = visitors();
  let server;
  afterEach(() => server?.stop());

  it("offers to try again when a script does not download", async () => {
    server = await serving(["play", "submarine", "--web", "--solution"]);
    let blocked = /frame-renderer/;
    const prepare = async (page) => {
      await stillClock(page);
      await page.route(/\.js$/, (call) =>
        blocked.test(call.request().url()) ? call.abort() : call.continue(),
      );
    };
    const page = await visit(server.url, { ...PHONE, prepare, serviceWorkers: "block" });
    await seen(page, ".stage [role=alert]", "did not download");
    blocked = /\/glsl-/;
    await page.getByRole("button", { name: "Try again" }).click();
    await stepTo(page, 2);
    await page.keyboard.press("Enter");
    await stepTo(page, 5);
    await page.keyboard.press("Space");
    await stepTo(page, 8);
    await seen(page, ".load-failure", "did not download");
  });

  it("takes sliding fingers, tells the past, asks about q, and words a shader's error", async () => {
    const files = solutionFiles("submarine");
    const shader = files["shaders/laser.fshader"].replace(/void main\(\) \{/, "$& float a = 1;");
    const folder = scratch({ ...files, "shaders/laser.fshader": shader });
    server = await serving(
      ["play", "submarine", "--web", "--dir", folder, "--seed", "1", "--record", "keys.json"],
      folder,
    );
    const page = await visit(server.url, { ...PHONE, prepare: stillClock });
    await stepTo(page, 2);
    await page.keyboard.press("Enter");
    await stepTo(page, 5);

    const screen = await page.context().newCDPSession(page);
    const touch = async (type, name?: string) => {
      const box = name && (await page.getByRole("button", { name, exact: true }).boundingBox());
      const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await page.locator(name ? `.pad-${name}.held` : ".touch-pad:not(:has(.held))").waitFor();
    };
    await touch("touchStart", "left");
    await touch("touchMove", "up");
    await touch("touchEnd");
    for (const name of ["Esc", "Space"]) await page.getByRole("button", { name }).tap();
    await stepTo(page, 55);
    await seen(page, ".console .problem:has(code)", "1 is an int");
    expect(await page.locator(".console").innerText()).not.to.contain("`");

    await page.locator(".screen").press("b");
    await seen(page, ".hit-box:not([rx='0'])");
    expect(await page.locator(".hit-box").count(), "bubble, beam, mine, submarine").to.equal(4);

    await page.getByRole("slider").fill("50");
    await page.locator(".screen").press("p");
    await seen(page, ".banner", "This is the past");
    await page.keyboard.press("d");
    await stepTo(page, 57);

    for (const key of ["p", "q"]) await page.keyboard.press(key);
    await seen(page, ".banner", "Quit? Press q again");
    await page.keyboard.press("w");
    await seen(page, ".player[data-state=playing]");
    await stepTo(page, (await tickOf(page)) + 1);
    for (const key of ["p", "q", "q"]) await page.keyboard.press(key);
    await server.ended();

    const { inputs } = JSON.parse(readFileSync(path.join(folder, "keys.json"), "utf8"));
    expect(
      inputs.map(({ type, key }) => `${type === "keydown" ? "+" : "-"}${key}`).join(" "),
    ).to.equal("+enter -enter +left -left +up -up +escape -escape +space -space +w -w");
  });
});
