import { expect } from "chai";
import type { Page } from "playwright-core";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { solutionFiles } from "../../autograder/testing/command";
import { seen, stillClock, visitors } from "../testing/site";

const SCREENS = [
  [1366, 633, "short"],
  [1024, 768, "medium"],
  [820, 1180, "tall"],
  [1440, 900, "wide"],
  [844, 390, "narrow"],
  [360, 640, "narrow"],
] as const;
const CONTROLS = ".touch-pad > *, .transport button, .step-bar button, .tab-row > button";

async function resize(page: Page, [width, height, layout]: (typeof SCREENS)[number]) {
  await page.setViewportSize({ width, height });
  await seen(page, `.bench[data-layout=${layout}]`);
}

/** The controls that are drawn, but that a finger would miss. */
function coveredControls(page: Page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const under = document.elementFromPoint(x + width / 2, y + height / 2);
        return width > 0 && !control.contains(under);
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

describe("the workbench's panes", () => {
  const visit = visitors();
  let server;
  const sizeOf = (page: Page, selector: string) => page.locator(selector).boundingBox();
  before(async () => {
    const files = solutionFiles("froggy");
    const root = workspace({
      "exercises/froggy/Road.ts": files["Road.ts"],
      "exercises/froggy/Frog.ts": files["Frog.ts"].replace("rect.clampIp", "rect.clamp"),
    });
    server = await serving(["web"], root);
  });
  after(() => server?.stop());

  it("leave room for the checks, the code and the touch keys on any screen, also while stepping", async () => {
    const options = { prepare: stillClock, hasTouch: true, without: ["language-worker"] as const };
    const page = await visit(`${server.url}#/work/froggy`, options);
    await page.getByRole("tab", { name: "Frog.ts" }).click();
    await seen(page, ".suspect");
    for (const isStepping of [false, true]) {
      for (const screen of SCREENS) {
        await resize(page, screen);
        const least = { Game: [".cabinet", 200], Checks: [".checks", 250], Code: [".editor", 200] };
        for (const [tab, [selector, height]] of Object.entries(least)) {
          if (screen[2] === "narrow")
            await page.getByRole("tab", { name: tab, exact: true }).click();
          const where = `${tab} at ${screen}, stepping: ${isStepping}`;
          const box = await sizeOf(page, selector as string);
          expect(box.height, where).to.be.at.least(height as number);
          expect(box.x + box.width, where).to.be.at.most(screen[0] + 0.5);
          expect(box.y + box.height, where).to.be.at.most(screen[1] + 0.5);
          expect(await coveredControls(page), where).to.eql([]);
          const whole = await page
            .locator("html")
            .evaluate((it) => [it.scrollWidth, it.scrollHeight]);
          expect(whole, where).to.eql(screen.slice(0, 2));
        }
      }
      if (isStepping) break;
      await resize(page, SCREENS[0]);
      await page.getByRole("button", { name: "Step through it" }).click();
      await seen(page, ".cm-line.stepped");
      await seen(page, ".clip-line");
    }
  });

  it("are dragged and folded by pointer and by keys, and stay so after a reload", async () => {
    const page = await visit(`${server.url}#/work/froggy`, {
      prepare: stillClock,
      without: ["check-worker", "language-worker"],
    });
    const divider = page.getByRole("separator", { name: "Size of the code" });
    const { x, y } = await divider.boundingBox();
    await page.mouse.move(x, y + 100);
    await page.mouse.down();
    await page.mouse.move(400, y + 120);
    await page.mouse.up();
    await seen(page, ".bench > .divider[aria-valuenow='40']");
    await divider.press("ArrowRight");
    await seen(page, ".bench > .divider[aria-valuenow='43']");

    await page.getByRole("separator", { name: "Size of the game" }).press("End");
    await seen(page, ".bench[style*='--game']");
    expect((await sizeOf(page, ".results")).height, "the least size").to.equal(112);
    await page.getByRole("button", { name: "Fold the game" }).press("Enter");
    await seen(page, ".strip:focus", "Game");

    await page.reload();
    await seen(page, ".strip", "Game");
    expect((await sizeOf(page, ".desk")).width).to.be.closeTo(430, 1);
    await page.getByRole("button", { name: "Unfold: Game" }).press("Enter");
    await seen(page, ".screen:focus");
    await divider.dblclick();
    await seen(page, ".bench > .divider[aria-valuenow='57']");
  });
});
