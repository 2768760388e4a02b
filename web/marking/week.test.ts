import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { strFromU8, unzipSync } from "fflate";
import type { ClassResults } from "../../autograder/class/marks/results";
import { MARKUP, messyClass } from "../../autograder/class/testing/messy-class";
import { serving } from "../../autograder/server/testing/serving";
import { arcade } from "../../autograder/testing/command";
import { froggyFiles } from "../../autograder/testing/froggy";
import { zipOf } from "../../autograder/testing/zip";
import { visitors } from "../testing/site";
import { Marker } from "./testing/marker";

describe("the marking page", function () {
  this.timeout(600_000);
  const visit = visitors();
  const servers: Awaited<ReturnType<typeof serving>>[] = [];
  afterEach(() => Promise.all(servers.splice(0).map(({ stop }) => stop("SIGKILL"))));

  async function gradedClass(size: number) {
    const messy = messyClass(size);
    const { code, stdout, stderr } = await arcade(messy.grade, { cwd: messy.root });
    expect(code, stderr).to.equal(0);
    expect(stdout).to.contain("arcade mark out");
    return messy;
  }

  async function start(root: string, name: string, ...flags: string[]) {
    servers.push(await serving(["mark", "out", "--marker", name, ...flags], root));
    return servers.at(-1)!;
  }

  async function sit({ url }: { url: string }, colorScheme: "light" | "dark" = "light") {
    const page = await visit(url, { viewport: { width: 1366, height: 768 }, colorScheme });
    await page.locator("main h2").waitFor();
    return new Marker(page);
  }

  async function give(marker: Marker, student: string) {
    await marker.settle("Whose is it?");
    await marker.type(student);
    await marker.tabTo(new RegExp(student), "checkbox");
    await marker.press("Space");
    await marker.audit("owner");
    await marker.save();
  }

  async function supply(marker: Marker, name: string, buffer: Buffer) {
    await marker.settle("Files");
    await marker.page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
    await marker.page.getByRole("button", { name: "Grade this zip instead" }).waitFor();
    await marker.save();
  }

  async function useFile(marker: Marker, ...keys: string[]) {
    await marker.settle("Files");
    await marker.page.locator("dialog option").first().waitFor();
    await marker.press(...keys);
    await marker.sees("Use it as");
    await marker.audit("files");
    await marker.save();
  }

  it("takes two markers from a messy download to a sheet and feedback, by keyboard", async () => {
    const { root, out } = await gradedClass(40);
    const download = readFileSync(path.join(root, "download.zip"));
    const [pat, quinn] = [
      await sit(await start(root, "Pat")),
      await sit(await start(root, "Quinn"), "dark"),
    ];
    await pat.isAt("needs a look");
    await pat.audit("first screen");

    await pat.find("Bobby");
    await give(pat, "Robert Nickname");
    await pat.sees("Robert Nickname", "main h2");
    for (const [folder, id] of [
      ["2", "00002"],
      ["3", "00040"],
    ]) {
      await pat.press("Escape", "/", "ControlOrMeta+a");
      await pat.type(`Sam Twin ${folder}`);
      await pat.press("Enter");
      await pat.page.locator(".facts bdi").getByText(folder, { exact: true }).waitFor();
      await give(pat, id);
    }
    await pat.find("Test Student");
    await pat.settle("Whose is it?");
    await pat.tabTo(/Set it aside/, "checkbox");
    await pat.press("Space");
    await pat.save();
    await pat.isAt("set aside");
    await pat.find("Vera");
    await useFile(pat, "Home", "ArrowDown");
    await pat.sees("Use Frog_final.ts as Frog.ts.");
    await pat.find("Pia");
    await useFile(pat, "Home");
    await pat.isAt("to mark");

    await quinn.find("Percy");
    await quinn.audit("nothing to grade");
    await quinn.settle("Adjust");
    await quinn.press("Tab");
    await quinn.type("10");
    await quinn.press("Tab");
    await quinn.type("Marked from the printout");
    await quinn.sees(/^Score, out of \d+$/, "dialog");
    await quinn.audit("adjust");
    await quinn.save();
    for (const name of ["Dana", "Emma"]) {
      await quinn.find(name);
      await supply(quinn, "emailed.zip", zipOf(froggyFiles()));
      await quinn.isAt("to mark");
    }
    await quinn.find("Lena");
    await quinn.settle("Attempt");
    await quinn.press("ArrowUp");
    await quinn.audit("attempt");
    await quinn.save();
    await quinn.find("Ty Typo");
    await quinn.open("r");
    const line = await quinn.page.locator(".code-line").inputValue();
    await quinn.press("ControlOrMeta+a");
    await quinn.type(line.replace("(0 0,", "(0, 0,"));
    await quinn.press("Enter");
    await quinn.sees(/the checks give (\d+) of \1,/);
    await quinn.press("Tab");
    await quinn.type("1,5");
    await quinn.press("Tab");
    await quinn.type("A comma was missing");
    await quinn.audit("repair");
    await quinn.save();
    await quinn.audit("repaired");

    await pat.find("Polly");
    await pat.page.locator(".watch .picture[data-tick]").waitFor();
    await pat.sees("Road.ts:", "ol.suspects");
    await pat.open("e");
    await pat.sees("Comment for the 3 students with this mistake");
    await pat.type("Cars pop up.");
    await pat.save();
    await pat.audit("failure");
    await pat.find("Mark <img");
    await pat.tabTo("Edit");
    await pat.open("Enter");
    await pat.press("ControlOrMeta+a");
    await pat.type("Start each car off screen.");
    await pat.save();
    await pat.press("Escape", "l", "End", "ArrowUp", "ArrowUp");
    await pat.open("c");
    await pat.audit("comment");
    await pat.type(`Why ${MARKUP}?`);
    await pat.save();
    await pat.sees(`Why ${MARKUP}?`, ".listing .comment");
    await pat.press("g");
    await pat.sees(MARKUP, ".console");
    await pat.page.locator(".watch .picture[data-tick]").waitFor();
    await pat.audit("playing");
    await pat.press("p");
    await pat.find("Polly");
    await pat.open("v");
    await pat.type("The handout allows this");
    await pat.save();
    await pat.page.locator('.check[data-status="failed"]').waitFor({ state: "detached" });

    await pat.press("h");
    await pat.sees(/^Student \d+$/, "main h2");
    expect(await pat.page.locator("body").innerText()).not.to.match(/Polly|Example|Twin|000\d\d/);
    await pat.audit("hidden names");
    await pat.press("h");
    await pat.tabTo("Share out");
    await pat.open("Enter");
    await pat.press("ControlOrMeta+a");
    await pat.type("Pat, Quinn");
    await pat.audit("share");
    await pat.save();
    await pat.press("Escape");
    await pat.open("?");
    await pat.audit("keys");
    await pat.press("Escape");

    await pat.find("Lena");
    for (let open = 39; open > 0; open--) {
      await pat.sees(`${open} of 41 students open`);
      if (open === 39) await pat.press("/", "ControlOrMeta+a", "Delete", "Enter");
      else await pat.press("n");
      await pat.isAt("to mark");
      await pat.mark("3");
    }
    await pat.sees("All are marked");
    await pat.open("w");
    await pat.sees("Nobody is left to mark.");
    await pat.audit("written");
    await pat.tabTo("grades.csv", "link");
    const [sheet] = await Promise.all([pat.page.waitForEvent("download"), pat.press("Enter")]);

    const { students } = JSON.parse(
      readFileSync(path.join(out, "results.json"), "utf8"),
    ) as ClassResults;
    const { maxScore } = students[0].mark!;
    const cell = (points: number) => String(Math.round((10_000 * points) / maxScore) / 100);
    const lost: Record<number, number> = { 5: maxScore - 10, 7: 2.5, 10: 2, 40: 2 };
    const rows = readFileSync(await sheet.path(), "utf8")
      .trim()
      .split("\n")
      .slice(1);
    expect(rows.map((row) => row.split(",").at(-2))).to.eql(
      Array.from({ length: 40 }, (_, at) => cell(maxScore - (lost[at + 1] ?? 1))),
    );
    const pages = Object.entries(unzipSync(readFileSync(path.join(out, "feedback.zip"))));
    const feedback = (name: string) => strFromU8(pages.find(([file]) => file.includes(name))![1]);
    expect(feedback("Ty Typo")).to.contain("1.5 points taken off: A comma was missing.");
    expect(feedback("Vera Versions")).to.contain("A marker chose Frog_final.ts");
    expect(feedback("3-700 - Sam Twin")).to.contain("Start each car off screen.");
    await pat.page.goto("about:blank");
    await pat.page.setContent(feedback("11-700 - 00010"));
    await pat.sees(`Why ${MARKUP}?`, ".beside");
    expect(await pat.page.locator("figure img").count()).to.equal(1);
    expect(await pat.page.locator("script").count()).to.equal(0);
    for (const colorScheme of ["light", "dark"] as const) {
      await pat.page.emulateMedia({ colorScheme });
      await pat.audit(`${colorScheme} feedback`);
    }
    expect(readFileSync(path.join(root, "download.zip")).equals(download)).to.equal(true);
  });

  it("loses nothing when its server is killed, and shows a clash with another marker", async () => {
    const { root, out } = await gradedClass(13);
    const server = await start(root, "Pat");
    const pat = await sit(server);
    await pat.find("Polly");
    await pat.mark("2");
    await pat.open("o");
    await pat.type("Half written");
    await server.stop("SIGKILL");
    await pat.press("ControlOrMeta+Enter");
    await pat.sees("Not saved. arcade mark has stopped.", "dialog");
    await pat.audit("stopped");
    expect(readdirSync(path.join(out, "marking"))).to.have.lengthOf(1);

    const again = await start(root, "Pat", "--port", new URL(server.url).port);
    await pat.page.goto(again.url);
    await pat.page.locator("main h2").waitFor();
    await pat.find("Polly");
    expect(await pat.page.locator(".by-eye input").inputValue()).to.equal("2");
    await pat.open("o");
    await pat.save();
    await pat.sees("Half written", ".comment");

    const quinn = await sit(await start(root, "Quinn"));
    await quinn.find("Polly");
    await quinn.press("m");
    await quinn.type("1");
    await pat.mark("4");
    await pat.sees(/^Saved\.$/);
    await quinn.press("Enter");
    for (const marker of [quinn, pat]) await marker.sees("These clash");
    await pat.audit("clash");
    await pat.tabTo("Use this");
    await pat.press("Enter");
    await pat.isAt("graded");

    const { code, output } = await again.stop();
    expect(code, output).to.equal(0);
    const { students } = JSON.parse(
      readFileSync(path.join(out, "results.json"), "utf8"),
    ) as ClassResults;
    const { marking } = students.find(({ name }) => name === "Polly Popsup")!;
    expect(marking!.manual[0]).to.include({ points: 4, marker: "Pat" });
    expect(marking!.comments.map(({ text }) => text)).to.eql(["Half written"]);
  });
});
