import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { strFromU8, unzipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../../../engine/testing/browser";
import { findAssignment } from "../../catalog";
import { loadPlan } from "../../audit/plan";
import { readSources } from "../../tools/build/starter";
import { arcade, scratch } from "../../testing/command";
import { froggyFiles, MISTAKES } from "../../testing/froggy";
import { inFolder } from "../../testing/zip";
import { loadSubmission } from "../../submission/load-submission";
import { loadSettings, settingsFor } from "../settings/load";
import { seriousFaultsIn } from "../testing/accessibility";
import { fileWith } from "../testing/classes";
import { GraderPool } from "../../runner/node-grader";
import { writeReports } from "./write-reports";

const MARKUP = `</script><img src=x onerror="document.title='taken'">`;
const SEED = "902107771";
const HIDDEN = { id: "road-recycles-off-screen", title: "recycled vehicles start off screen" };

describe("the reports", () => {
  const out = scratch();
  const read = (...parts: string[]) => readFileSync(path.join(out, ...parts), "utf8");
  const kept = () =>
    readdirSync(path.join(out, "arcade-cache", "report")).map(
      (file) => `${file} ${statSync(path.join(out, "arcade-cache", "report", file)).mtimeMs}`,
    );
  let grade: () => ReturnType<typeof arcade>;
  let download: string;

  before(async () => {
    const copied = readSources(loadPlan("froggy").variantFolders[0]);
    download = scratch({
      ...inFolder("Ada Example/", froggyFiles(MISTAKES.popsUp)),
      ...inFolder("Bo Sample/", froggyFiles(MISTAKES.popsUp, ["Frog.ts", "clampIp", "clamp"])),
      ...inFolder(
        "Cy &lt; Madeup/",
        froggyFiles([
          "Frog.ts",
          "display(surface: Surface): void {",
          `$&\nthrow new Error(\`${MARKUP}\`);`,
        ]),
      ),
      ...inFolder("Dee Pretend/", copied),
      ...inFolder("Eli Notreal/", copied),
      "Fay Invented/essay.txt": "No code.",
    });
    const settings = fileWith(
      "course.yaml",
      `assignments: { froggy: { seed: ${SEED}, hidden: [${HIDDEN.id}] } }`,
    );
    const lastTerm = scratch({ ...inFolder("=Gus Formerly/", copied), "Hal Gone/a.txt": "" });
    const flags = ["--out", out, "--settings", settings, "--against", lastTerm];
    grade = () => arcade(["grade", "froggy", download, ...flags]);
    expect(await grade()).to.include({ code: 0, stderr: "" });
  });

  describe("feedback/", () => {
    it("holds none of the private seed's numbers, wherever the code puts them", async () => {
      const telling = "console.log(Math.random()); throw new Error(`${Math.random()}`);";
      const files = froggyFiles(["Frog.ts", "const SCREEN", `${telling}\n$&`]);
      const [work, folder] = [scratch(inFolder("Ada Example/", files)), scratch()];
      await arcade(["grade", "froggy", work, "--out", folder, "--seed", SEED]);
      const numbersIn = (file: string) => [
        ...new Set(readFileSync(path.join(folder, file), "utf8").match(/0\.\d{12}/g)),
      ];
      const [drawn, shown] = ["results.json", "feedback/ada-example.html"].map(numbersIn);
      expect([drawn.length, shown.length]).to.eql([2, 2]);
      expect(shown.filter((number) => drawn.includes(number))).to.eql([]);
    });

    it("tells each student of their own work alone, without hidden checks or the seed", () => {
      const { students } = JSON.parse(read("results.json"));
      expect(readdirSync(path.join(out, "feedback"))).to.have.lengthOf(6);
      for (const { slug, name } of students) {
        const page = read("feedback", `${slug}.html`);
        const others = students
          .filter((it) => it.name !== name)
          .map((it) => it.name.split(" ").at(-1));
        for (const secret of [...others, SEED, HIDDEN.id, HIDDEN.title, "<script", "<img src=x"]) {
          expect(page).not.to.contain(secret);
        }
      }
      const ada = read("feedback", "ada-example.html");
      expect(ada).to.contain("1 more check remains").and.to.contain("the frog stays on the screen");
      expect(ada).not.to.match(/class="mark"|satisfactory|arcade why/);
      expect(read("feedback", "bo-sample.html"))
        .to.contain("arcade why froggy")
        .and.not.to.contain("likeliest line");
      expect(read("feedback", "cy-lt-madeup.html"))
        .to.contain("Cy &amp;lt; Madeup")
        .and.to.contain("&lt;img");
      expect(read("feedback", "fay-invented.html")).to.contain("That is not a zero.");
    });
  });

  it("lists each lead in similar.csv, and none in any feedback", () => {
    const [header, ...rows] = read("similar.csv").trimEnd().split("\n");
    expect(header).to.equal("Student,Other,Share");
    expect(rows).to.include.members([
      "Dee Pretend,Eli Notreal,1.00",
      "Dee Pretend,'=Gus Formerly,1.00",
    ]);
    expect(rows.filter((row) => row.includes(",the solution,"))).to.have.lengthOf(3);
    const pages = unzipSync(readFileSync(path.join(out, "feedback.zip")));
    expect(Object.keys(pages)).to.eql(readdirSync(path.join(out, "feedback")));
    for (const page of Object.values(pages))
      expect(strFromU8(page)).not.to.match(/Gus|the solution|similar/i);
  });

  describe("report.html", () => {
    let browser: Browser;
    let page: Page;
    const mishaps: string[] = [];
    const picture = () =>
      page.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
    const choose = async (tab: string, row: string) => {
      await page.getByRole("navigation", { name: "Report" }).getByText(tab).click();
      await page.locator(".row", { hasText: row }).first().click();
    };
    before(async function () {
      browser = await launchBrowser(this);
      page = await browser.newPage();
      page.setDefaultTimeout(90_000);
      const url = pathToFileURL(path.join(out, "report.html")).href;
      page.on("pageerror", (error) => mishaps.push(error.message));
      page.on("console", (message) => mishaps.push(message.text()));
      page.on(
        "request",
        (it) => it.url() !== url && !/^(data|blob):/.test(it.url()) && mishaps.push(it.url()),
      );
      await page.goto(url);
    });
    afterEach(() => expect(mishaps).to.eql([]));
    after(() => browser?.close());

    it("opens on the marks, who needs a look, and the most failed check", async () => {
      expect((await page.locator(".figures dd").allTextContents()).slice(0, 4)).to.eql([
        "6",
        "5",
        "1",
        "0",
      ]);
      expect(await page.locator(".looks").textContent()).to.contain("Fay Invented");
      expect(await page.locator(".rate").first().textContent())
        .to.contain(HIDDEN.title)
        .and.to.contain("40%");
      await page.getByRole("button", { name: "100%: 2 students" }).click();
      await page.locator(".names", { hasText: "Dee PretendEli Notreal" }).waitFor();
    });

    it("groups students by mistake, with a clip that ends on the culprit", async () => {
      await choose("Mistakes", HIDDEN.title);
      expect(await page.locator(".names a").allTextContents()).to.eql(["Ada Example", "Bo Sample"]);
      await page.locator("canvas").waitFor();
      await page.waitForFunction(() => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xff6d4dff);
      });
    });

    it("shows a failure that takes a tick or two step by step, and not as a film", async () => {
      await choose("Mistakes", "the frog stays on the screen");
      const steps = page.locator(".ticks button");
      await steps.last().and(page.locator('[aria-pressed="true"]')).waitFor();
      await page.waitForFunction(() => document.querySelector("canvas").toDataURL().length > 2e4);
      const wrong = await picture();
      await steps.first().click();
      expect(await picture()).not.to.equal(wrong);
      expect(await page.getByRole("slider").count()).to.equal(0);
    });

    it("shows a student's code, and their game being played", async () => {
      await choose("Students", "Dee Pretend");
      await page.locator(".files", { hasText: "class Frog" }).waitFor();
      await page.locator(".keys kbd").first().waitFor();
      const slider = page.getByRole("slider");
      const last = await slider.getAttribute("max");
      // The hops on the grass, and ten more to the pond at five a second.
      expect(+last).to.be.above(13 * 12);
      await slider.fill("2");
      const start = await picture();
      await slider.fill(last);
      expect(await picture()).not.to.equal(start);
    });

    it("keeps students' text as text, and says why a game cannot be shown", async () => {
      await choose("Students", "Cy &lt; Madeup");
      await page.locator(".no-clip", { hasText: MARKUP }).waitFor();
      expect(await page.locator(".files").textContent()).to.contain(MARKUP);
      expect(await page.locator("img").count()).to.equal(0);
    });

    it("shows a similar pair side by side, as a lead", async () => {
      await choose("Similar code", "Dee Pretend, Eli Notreal");
      expect(await page.locator(".row").count()).to.equal(
        read("similar.csv").split("\n").length - 2,
      );
      expect(await page.locator(".detail").textContent()).to.contain("a lead, not a verdict");
      expect(await page.locator(".sides").first().locator(".code:has(.marked)").count()).to.equal(
        2,
      );
    });

    it("shows the solution and an earlier term's work beside a student's", async () => {
      for (const other of ["the solution", "=Gus Formerly"]) {
        await choose("Similar code", other);
        await page.locator(".files:has(.marked)", { hasText: other }).first().waitFor();
      }
    });

    it("has every tab within reach at 800 pixels, and no serious fault of accessibility", async () => {
      await page.setViewportSize({ width: 800, height: 600 });
      for (const tab of ["Overview", "Similar code", "Mistakes", "Students"]) {
        await page.getByRole("navigation", { name: "Report" }).getByText(tab).click();
        await page.locator('[aria-current="true"]', { hasText: tab }).waitFor();
        expect(await seriousFaultsIn(page), tab).to.eql([]);
      }
    });

    it("shows the clip of the last student, when several are chosen in a hurry", async () => {
      for (const name of ["Ada Example", "Dee Pretend", "Cy &lt; Madeup"])
        await choose("Students", name);
      await page.locator(".no-clip", { hasText: MARKUP }).waitFor();
    });

    it("holds each picture once", () => {
      const pictures = read("report.html").match(/iVBORw0KGgo[\w+/=]+/g);
      expect(pictures.length).to.be.above(20);
      expect(new Set(pictures).size).to.equal(pictures.length);
    });
  });

  describe("a later run", () => {
    it("makes nothing again, and gives the same bytes", async () => {
      const [before, report] = [kept(), read("report.html")];
      await grade();
      expect(kept()).to.eql(before);
      expect(read("report.html") === report).to.equal(true);
    });

    it("removes its page for a student who has gone, and no other file", async () => {
      rmSync(path.join(download, "Fay Invented"), { recursive: true });
      writeFileSync(path.join(out, "feedback", "mine.html"), "The instructor's own.");
      await grade();
      expect(existsSync(path.join(out, "feedback", "fay-invented.html"))).to.equal(false);
      expect(read("feedback", "mine.html")).to.equal("The instructor's own.");
    });

    it("keeps a zip or a sheet that staff made", async () => {
      const theirs = {
        "feedback.zip": "Zipped by hand.",
        "similar.csv": "Student,Other,Share,Seen\n",
      };
      for (const [file, text] of Object.entries(theirs)) writeFileSync(path.join(out, file), text);
      await grade();
      const aside = readdirSync(out).filter((file) => file.includes("-edited-"));
      expect(aside.map((file) => read(file))).to.eql(Object.values(theirs));
    });

    it("says so when there is no room for clips, or work can no longer be read", async () => {
      const assignment = findAssignment("froggy");
      const results = JSON.parse(read("results.json"));
      results.students = results.students.slice(3);
      const graded = {
        assignment,
        results,
        settings: settingsFor(loadSettings(undefined), assignment),
        out: scratch(),
        addresses: { addresses: [], leftOut: [] },
        outsideWork: [],
        graders: new GraderPool(1, "class-worker"),
        loadSubmission: ({ name }) => ({
          ...loadSubmission(assignment, { dir: path.join(download, name.replace("Eli", "Gone")) }),
          assets: { "own.png": new Uint8Array(8) },
        }),
      };
      const remarks = await writeReports(graded, { clipRoomBytes: 0 });
      graded.graders.close();
      expect(remarks[0]).to.contain("could not read all of Eli Notreal's work");
      expect(remarks.at(-1)).to.contain("no clips of 1 game with");
      const page = readFileSync(path.join(graded.out, "feedback", "dee-pretend.html"), "utf8");
      expect(page).to.match(/class="mark">(\d+) of \1</);
    });
  });
});
