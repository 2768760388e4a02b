import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { expect } from "chai";
import { serving, workspace } from "../../autograder/server/testing/serving";
import { solutionFiles } from "../../autograder/testing/command";
import { filesBelow } from "../../autograder/system/installation";
import { seen, stillClock, typeOver, visitors } from "../testing/site";

const SOLUTION = solutionFiles("froggy");

describe("the workbench of arcade web", () => {
  const visit = visitors();
  let root, server;
  const frogFile = () => path.join(root, "exercises", "froggy", "Frog.ts");
  beforeEach(async () => {
    root = workspace({ "exercises/froggy/Road.ts": SOLUTION["Road.ts"] });
    server = await serving(["web"], root);
  });
  afterEach(() => server?.stop());

  it("goes from the handout through a failure's clip and hints to a save that passes", async () => {
    writeFileSync(frogFile(), SOLUTION["Frog.ts"].replace("this.rect.clampIp", "this.rect.clamp"));
    const page = await visit(server.url, {
      viewport: { width: 900, height: 600 },
      without: ["language-worker"],
      // The home page would have the server grade the other games as well.
      prepare: (home) => home.route(/api\/progress\/(?!froggy)/, (call) => call.abort()),
    });
    await seen(page, ".cabinets .standing", /Incomplete\d+ of \d+ points/);
    await page.getByRole("link", { name: "Work on it: Froggy" }).click();
    await seen(page, ".handout h2", "Part 1: Frog");
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").innerText(), "the first stop of Tab").to.equal("Files");
    await page.getByRole("button", { name: "Pause" }).click();
    await seen(page, ".verdict", "Incomplete");

    await page.getByRole("button", { name: "Hint" }).click();
    await seen(page, ".hint", "Hint 1 of");
    await page.getByRole("button", { name: "Watch it" }).click();
    await seen(page, ".cm-line.pointed", "update()");
    await page.getByRole("application", { name: /^Clip/ }).waitFor();
    const slider = page.getByRole("slider");
    await slider.fill(await slider.getAttribute("max"));
    await seen(page, ".player[data-state=ended] .mark.culprit");
    await page.getByLabel("Inspect").press("ArrowDown");
    await seen(page, ".inspector", "size 960 × 528");

    await typeOver(page, SOLUTION["Frog.ts"]);
    await seen(page, ".save-state", "Not saved");
    await page.keyboard.press("ControlOrMeta+s");
    await seen(page, ".player[data-state=playing]");
    await page.getByRole("button", { name: "Pause" }).click();
    await seen(page, ".verdict", "Excellent");
    expect(readFileSync(frogFile(), "utf8")).to.equal(SOLUTION["Frog.ts"]);
  });

  it("follows another editor, and loses neither version when both have changed", async () => {
    const page = await visit(`${server.url}#/work/froggy`, {
      viewport: { width: 600, height: 600 },
      without: ["check-worker", "language-worker"],
    });
    await page.getByRole("tab", { name: "Code" }).click();
    writeFileSync(frogFile(), "// first elsewhere\n");
    await seen(page, ".cm-content", "first elsewhere");

    for (const [choice, kept, lost] of [
      ["Keep this page's", "mine", "theirs"],
      ["Take the other", "theirs", "mine"],
    ]) {
      await typeOver(page, `// mine: ${choice}\n`);
      writeFileSync(frogFile(), `// theirs: ${choice}\n`);
      await page.keyboard.press("ControlOrMeta+s");
      await page.getByRole("button", { name: "Compare and choose" }).click();
      await page.getByRole("button", { name: choice }).click();
      await seen(page, ".save-state", "Saved in");
      await seen(page, ".cm-content", `${kept}: ${choice}`);
      const backups = path.join(root, ".arcade", "backups");
      const copies = filesBelow(backups).map((file) =>
        readFileSync(path.join(backups, file), "utf8"),
      );
      expect(readFileSync(frogFile(), "utf8")).to.equal(`// ${kept}: ${choice}\n`);
      expect(copies).to.include(`// ${lost}: ${choice}\n`);
    }

    const { port } = new URL(server.url);
    await server.stop();
    await typeOver(page, "// with no server\n");
    await page.keyboard.press("ControlOrMeta+s");
    await seen(
      page,
      ".notice",
      `does not answer. In your workspace, run "arcade web --no-open --port ${port}"`,
    );
    await seen(page, ".save-state", "Not saved");

    const methods = [];
    const other = createServer((request, response) => {
      methods.push(request.method);
      response.end("{}");
    });
    await once(other.listen(Number(port), "127.0.0.1"), "listening");
    await page.keyboard.press("ControlOrMeta+s");
    await seen(page, ".notice", "Another program has taken this page's port").finally(() =>
      other.close().closeAllConnections(),
    );
    expect(methods).not.to.include("POST");

    server = await serving(["web", "--port", port], root);
    await page.keyboard.press("ControlOrMeta+s");
    await seen(page, ".notice", "out of date");
    await page.on("dialog", (warning) => warning.accept()).goto(`${server.url}#/work/froggy`);
    await page.getByRole("tab", { name: "Code" }).click();
    await seen(page, ".cm-content", "with no server");
  });

  it("knows the kit's types, keeps given files as they are, and leaves game keys to the editor", async () => {
    const page = await visit(`${server.url}#/work/froggy`, {
      prepare: stillClock,
      without: ["check-worker"],
    });
    await page.getByRole("tab", { name: "Frog.ts" }).click();
    await typeOver(
      page,
      'import { randint, Rect } from "arcade-workbench/pygame";\nrandint("1", 2);\nnew Rect(0, 0, 1, 1)',
    );
    await page.keyboard.type(".clamp");
    await seen(page, ".cm-tooltip-autocomplete", "clampIp");
    expect(await page.locator(".player").getAttribute("data-state")).not.to.equal("paused");
    await page.keyboard.press("Escape");
    await seen(page, ".cm-lintRange-error", '"1"');
    for (const key of ["ArrowUp", "Home", "ArrowRight", "F1"]) await page.keyboard.press(key);
    await seen(page, ".explanation", /randint\(low: number, high: number\): number.+/);

    await page.getByRole("tab", { name: "Scene.ts" }).click();
    await typeOver(page, "changed");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").innerText()).to.contain("Save");
    expect(await page.locator(".cm-content").innerText())
      .to.contain("this.frog")
      .and.not.contain("changed");
  });
});
