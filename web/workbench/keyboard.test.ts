import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import type { Page } from "playwright-core";
import { seriousFaultsIn } from "../../autograder/class/testing/accessibility";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { solutionFiles } from "../../autograder/testing/command";
import { seen, staticSite, stepTo, stillClock, typeOver, visitors } from "../testing/site";

const { "Frog.ts": FROG, "Road.ts": ROAD } = solutionFiles("froggy");

async function expectAccessible(page: Page, what: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFaultsIn(page), `${what}, ${colorScheme}`).to.eql([]);
  }
}

describe("the site, by keyboard and screen reader", () => {
  const visit = visitors();
  let server;
  afterEach(() => server?.stop());

  it("announces verdicts, keeps the focus as the checks change, and names an error apart", async () => {
    const root = workspace({
      "exercises/froggy/Road.ts": ROAD,
      "exercises/froggy/Frog.ts": FROG.replace("update(): void {", "$& if ("),
    });
    const saveElsewhere = (text) =>
      writeFileSync(path.join(root, "exercises/froggy/Frog.ts"), text);
    server = await serving(["web"], root);
    const page = await visit(`${server.url}#/work/froggy`, {
      prepare: stillClock,
      without: ["language-worker"],
      viewport: { width: 1440, height: 800 },
    });
    const announced = (text: RegExp) =>
      page.getByRole("status", { name: "Verdict" }).filter({ hasText: text }).waitFor();

    await announced(
      /^Incomplete: \d+ of 36 points\.\s+Next: Your code stopped in Frog\.ts, line 4\d/,
    );
    await seen(page, "details:has(.check.open) summary", "Errors in your code");
    await seen(page, ".check[data-status=blocked]", "sprites holds the eight pictures");
    expect(await page.getByRole("button", { name: "Hint" }).count()).to.equal(0);
    await seen(page, ".fault");
    await expectAccessible(page, "an error");

    await page.getByRole("button", { name: "Go to Frog.ts:4" }).focus();
    saveElsewhere(FROG.replace("rect.clampIp", "rect.clamp"));
    await announced(/35 of 36 points\..*Next: the frog stays on the screen/);
    await seen(page, ".checks :focus");
    await page.getByRole("button", { name: "Hint" }).press("Enter");
    await page.getByRole("button", { name: "Step through it" }).press("Enter");
    await seen(page, ".not-run");
    await seen(page, ".clip-line");
    await expectAccessible(page, "stepping");

    await page.getByRole("button", { name: "Files" }).press("Enter");
    await seen(page, "dialog .versions");
    await expectAccessible(page, "the files");
    await page.keyboard.press("Escape");
    await seen(page, "button:focus", "Files");

    // With one pane in view, it is the one that had the focus.
    await page.getByRole("application").focus();
    await page.setViewportSize({ width: 400, height: 700 });
    await seen(page, ".bench[data-panes=game]");
    saveElsewhere(FROG);
    await announced(/^Excellent: 36 of 36 points\. Every check passes/);
    await seen(page, ".screen:focus");
    await expectAccessible(page, "a phone");
  });

  it("takes Enter for a new line unless a completion was chosen, and Tab for the first", async () => {
    server = await serving(["web"], workspace({}));
    const options = { prepare: stillClock, without: ["check-worker"] as const };
    const page = await visit(`${server.url}#/work/froggy`, options);
    await page.getByRole("tab", { name: "Frog.ts" }).click();
    for (const [word, keys, wanted] of [
      ["return", ["Enter"], ["return", "x"]],
      ["hopL", ["ArrowDown", "Enter"], ["hopLengthx"]],
      ["hopL", ["Tab"], ["hopLengthx"]],
    ] as const) {
      await typeOver(page, "const hopLength = 1;\n");
      await page.keyboard.type(word);
      await seen(page, ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)", word);
      // For its first 75 ms, a list lets all keys through.
      await page.waitForTimeout(150);
      for (const key of [...keys, "x"]) await page.keyboard.press(key);
      expect((await page.locator(".cm-line").allInnerTexts()).slice(1)).to.eql(wanted);
    }
  });

  it("has nothing serious for axe-core on the home page, a clip and a game by touch", async () => {
    const [watched, played] = [await staticSite(), await staticSite({ playable: true })];
    server = { stop: () => Promise.all([watched.close(), played.close()]) };
    const page = await visit(watched.url, { prepare: stillClock });
    await seen(page, ".cabinets");
    await expectAccessible(page, "home");
    await page.getByRole("link", { name: "Watch it finished: Froggy" }).click();
    await seen(page, ".picture[data-tick]");
    await expectAccessible(page, "a clip");

    const phone = { hasTouch: true, viewport: { width: 844, height: 390 } };
    const game = await visit(`${played.url}#/play/froggy`, { prepare: stillClock, ...phone });
    await stepTo(game, 2);
    await expectAccessible(game, "a game");
  });
});
