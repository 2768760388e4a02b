import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "playwright-core";
import { launchBrowser } from "../../../engine/testing/browser";
import { froggyFiles, MISTAKES } from "../../testing/froggy";
import { writeFiles } from "./class-maker";
import { arcade, run, timed } from "./commands";

const SETTINGS = "assignments: { froggy: { manual: [{ id: design, title: Design, points: 5 }] } }";
const STUDENTS_MARKED = 30;

/** In milliseconds, in Chromium: to open the page with nothing cached, and to go on after a mark. */
export async function markingTimes(
  folder: string,
  size: number,
  runs: number,
): Promise<{ open: number[]; next: number[] }> {
  // Three works in turn spare the grading, which is not timed. The page reads each student's anew.
  const works = [froggyFiles(), froggyFiles(MISTAKES.popsUp), froggyFiles(MISTAKES.leftIsRight)];
  for (let student = 1; student <= size; student++) {
    const name = `Student ${String(student).padStart(4, "0")}`;
    writeFiles(path.join(folder, "in", name), works[student % works.length]);
  }
  writeFiles(folder, { "course.yaml": SETTINGS });
  await run(arcade(folder, "grade", "froggy", "in", "--settings", "course.yaml", "--out", "out"));
  const browser = await launchBrowser({
    skip: () => {
      throw new Error("The marking page cannot be timed without a browser.");
    },
  });
  const { args, cwd } = arcade(folder, "mark", "out", "--no-open");
  const server = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [line] = (await once(createInterface(server.stdout), "line")) as [string];
    const url = /http:\S+/.exec(line)![0];
    const times = { open: [] as number[], next: [] as number[] };
    let page = await browser.newPage();
    for (let turn = 0; turn < runs; turn++) {
      await page.close();
      page = await browser.newPage();
      times.open.push(await timed(() => page.goto(url).then(() => shows(page, 1))));
    }
    for (let student = 2; student <= Math.min(size, STUDENTS_MARKED); student++) {
      for (const key of ["m", "4", "Enter"]) await page.keyboard.press(key);
      await page.getByText("Saved.").waitFor();
      times.next.push(await timed(() => page.keyboard.press("j").then(() => shows(page, student))));
    }
    return times;
  } finally {
    server.kill("SIGKILL");
    await browser.close();
  }
}

/** Waits for the frame that has the student's name and code. */
function shows(page: Page, student: number): Promise<unknown> {
  return page.waitForFunction(
    `document.querySelector(".listing .line") && +document.querySelector("main h2").innerText.slice(-4) === ${student}`,
  );
}
