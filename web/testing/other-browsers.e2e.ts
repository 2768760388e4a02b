// `npm run test:browsers`: the student's main path, and the report's clips, in Firefox and WebKit.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { Key } from "selenium-webdriver";
import { allAssignments } from "../../autograder/catalog";
import { arcade, scratch, solutionFiles } from "../../autograder/testing/command";
import { inFolder } from "../../autograder/testing/zip";
import { DrivenPage } from "./driven-page";
import { startFirefox, startWebKit, type Driver } from "./drivers";
import { webHost } from "./web-host";
import {
  asPrinted,
  gradeRequest,
  printedByNode,
  repliesOf,
  threeVersions,
  workerJob,
} from "./workers";

/** A blank canvas has one. */
const FEWEST_COLORS = 8;

/** A key or none for each tick, and what is then drawn. */
const PLAYS = {
  froggy: { keys: [Key.ARROW_LEFT, "", ""], shows: "frog_jump_left" },
  beathero: { keys: [Key.SPACE, "", Key.ARROW_UP, ""], shows: "arrow-key" },
  submarine: { keys: [Key.SPACE, "", "", Key.SPACE, "", "", ""], shows: "laser.fshader" },
};

const froggy = solutionFiles("froggy");
const withFrog = (text: string) => ({ ...froggy, "Frog.ts": `${froggy["Frog.ts"]}\n${text}\n` });

/** Where a browser's own stack could run out before the sandbox's, or be reported in other words. */
const AT_THE_LIMITS = {
  "never ends": withFrog("function down(): number { return down() + 1; } down();"),
  "deep as": withFrog(
    "let n = 0; function down(): void { n++; down(); } try { down(); } catch {} throw new Error(`deep as ${n}`);",
  ),
  recursion: withFrog('JSON.parse("[".repeat(1e6));'),
  "too deeply": withFrog(`const deep = ${"[".repeat(50_000)}${"]".repeat(50_000)};`),
  loop: withFrog("while (true);"),
};

const inNode = new Map<string, Promise<string[]>>();

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  describe(name, () => {
    let host: Awaited<ReturnType<typeof webHost>>;
    let driver: Driver;
    let page: DrivenPage;
    let url: string;
    before(async () => {
      host = await webHost();
      host.publish("week 1", "First", { playable: true });
      url = `${host.url}week%201/`;
      driver = await start();
      page = new DrivenPage(driver, name);
    });
    afterEach(async () => expect(await page.mishaps()).to.eql([]));
    after(() => Promise.all([driver?.close(), host?.close()]));

    async function expectSameAsNode(title: string, id: string, versions: Record<string, string>[]) {
      if (!inNode.has(title)) inNode.set(title, printedByNode(id, versions));
      await page.open(`${url}#/`);
      const job = workerJob(
        "check-worker",
        versions.map((files) => gradeRequest(url, id, files)),
      );
      const replies = JSON.parse(await page.finish(repliesOf, job));
      expect(replies.map(asPrinted)).to.eql(await inNode.get(title));
      return replies.map(({ result }) => result);
    }

    const tickOf = () =>
      page.run(() => Number(document.querySelector<HTMLElement>(".picture").dataset.tick));
    const reachTick = (tick: number) =>
      page.until(
        `tick ${tick}`,
        (least) => Number(document.querySelector<HTMLElement>(".picture")?.dataset.tick) >= least,
        tick,
      );

    /** Drawing without a GPU would take most of the processor from the checks. */
    async function pauseGame() {
      await page.choose("Pause");
      await page.seen(".player[data-state=paused]");
    }

    it("edits, saves, checks, shows a clip, steps, and keeps the work through a reload", async () => {
      await page.open(url);
      await page.choose("Work on it: Froggy");
      await pauseGame();
      await page.seen(".checks[aria-busy=false] [data-status=failed]");
      await page.choose("Frog.ts");
      await page.typeOver(froggy["Frog.ts"].replace("this.rect.clampIp", "this.rect.clamp"));
      await page.seen(".save-state", "Not saved yet");
      await page.press(Key.CONTROL, "s");
      await page.seen(".save-state", "Saved in this browser");
      await pauseGame();
      await page.seen(".suspect", "this.rect.clamp(SCREEN)");

      await page.choose("Watch it");
      await page.seen("[role=application][aria-label^=Clip] .picture[data-tick]");
      await page.focusMovesTo("[role=application]");
      await page.choose("Step through it");
      await page.seen(".cm-line.stepped", "clamp(SCREEN)");
      await page.seen(".stepper .reason", "which nothing keeps");
      await page.focusMovesTo(".stepper");
      await page.press(Key.ARROW_UP);
      await page.seen(".cm-line.stepped", '=== "right"');
      expect(await page.colorsInPicture("workbench")).to.be.above(FEWEST_COLORS);
      await page.press(Key.ESCAPE);
      await page.focusMovesTo(".cm-content");

      await page.choose("Road.ts");
      await page.seen(".cm-content", "class Road");
      await page.typeOver("// not saved\n");
      await page.type("nonsense;");
      await page.seen(".cm-lintRange-error", "nonsense");
      expect(await page.mishaps()).to.eql([]);
      await page.open(`${url}#/work/froggy`);
      await pauseGame();
      await page.seen(".cm-content", "// not savednonsense;");
      await page.seen(".checks[aria-busy=false] .check.open", "the frog stays on the screen");
    });

    for (const { game } of allAssignments()) {
      it(`plays ${game.id}`, async () => {
        await page.open(`${url}#/play/${game.id}`);
        await reachTick(5);
        await page.press("p");
        await page.seen(".player[data-state=paused]");
        // Tick by tick, so that no two keys fall on one however slow the machine is.
        const { keys, shows } = PLAYS[game.id];
        for (const key of keys) {
          const tick = await tickOf();
          if (key) await page.press(key);
          await page.press(".");
          await reachTick(tick + 1);
        }
        await page.seen("[aria-label=Inspect]", shows);
        expect(await page.colorsInPicture(game.id)).to.be.above(FEWEST_COLORS);
        await page.clickPicture(0.5, 0.5);
        await page.seen(".inspector", "x, y");
      });

      it(`gives Node's bytes for the stub, the solution and a planted mistake of ${game.id}`, async () => {
        const results = await expectSameAsNode(game.id, game.id, threeVersions(game.id));
        expect(results.map(({ level }) => level === "excellent")).to.eql([false, true, false]);
      });
    }

    for (const [words, files] of Object.entries(AT_THE_LIMITS)) {
      it(`gives Node's bytes at a limit: "${words}"`, async () => {
        const [result] = await expectSameAsNode(words, "froggy", [files]);
        expect(JSON.stringify(result)).to.contain(words);
      });
    }

    it("makes a clip in a report that is opened as a file", async () => {
      const [download, out] = [scratch(inFolder("Ada Example/", froggy)), scratch()];
      await arcade(["grade", "froggy", download, "--out", out]);
      await page.open(`${pathToFileURL(path.join(out, "report.html"))}#students/0`);
      await page.seen(".player .keys kbd");
    });

    it("works offline, and takes a new release", async () => {
      await page.open(url);
      await page.seen("p", "without a network");
      host.publish("week 1", "Second");
      // More than once, since a look that is still under way would miss it.
      await page.until("the new release", () => {
        if (document.body.textContent.includes("A new version of this site is ready")) return true;
        document.dispatchEvent(new Event("visibilitychange"));
      });
      host.isReachable = false;
      await page.choose("Reload");
      await page.choose("Watch it finished: Froggy");
      await reachTick(2);
      await page.open(`${url}#/work/froggy`);
      await page.seen(".checks[aria-busy=false] [data-status=failed]");
    });
  });
}
