import { TICKS_PER_SECOND } from "../../../engine/core/clock";
import { stringifyRecording, type Recording } from "../../../engine/core/recording";
import { launchBrowser } from "../../../engine/testing/browser";
import type { Assignment } from "../../catalog/assignment";
import { serving, workspace } from "../../server/testing/serving";
import { solutionFiles } from "../../testing/command";
import { timed } from "./commands";
import { recordDemo } from "./demo-in-tmux";

export interface StepTimes {
  /** From the Step button to the first step. The whole minute is traced in that time. */
  openingMs: number;
  /** From each key to the page that shows its step, laid out. */
  stepsMs: number[];
}

const TICKS = 60 * TICKS_PER_SECOND;
const PATIENCE_MS = 600_000;
const PRESSES = 25;
/** Back by tick, line and call, and then forward. */
const KEYS = [
  "ArrowLeft",
  "ArrowUp",
  "Shift+ArrowUp",
  "ArrowDown",
  "Shift+ArrowDown",
  "ArrowLeft",
  "ArrowRight",
];

/** Steps through the finished game in Chromium, a minute into a recording of its demo. */
export async function stepTimes(assignment: Assignment): Promise<StepTimes> {
  const { id } = assignment.game;
  const recording = stringifyRecording(repeated(await recordDemo(assignment)));
  const files = Object.entries(solutionFiles(id)).map(([file, text]) => [
    `exercises/${id}/${file}`,
    text,
  ]);
  const browser = await launchBrowser({
    skip: () => {
      throw new Error("Timing steps needs Chromium.");
    },
  });
  const server = await serving(["web"], workspace(Object.fromEntries(files)));
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${server.url}#/work/${id}`);
    await page.getByRole("tab", { name: /\.ts$/ }).first().click();
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open a recording" }).click();
    await (
      await choosing
    ).setFiles({
      name: "minute.json",
      mimeType: "application/json",
      buffer: Buffer.from(recording),
    });
    await page.locator(".player[data-state=ended]").waitFor();
    const openingMs = await timed(async () => {
      await page.getByRole("button", { name: "Step", exact: true }).click();
      await page.locator(".step-count", { hasText: `tick ${TICKS}` }).waitFor();
    });
    const stepsMs: number[] = [];
    for (const key of KEYS) {
      for (let press = 0; press < PRESSES; press++)
        stepsMs.push(await page.evaluate<number>(timingOf(key)));
    }
    return { openingMs, stepsMs };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

function repeated(demo: Recording): Recording {
  const rounds = Array.from({ length: Math.ceil(TICKS / demo.ticks) }, (_, round) =>
    demo.inputs.map((input) => ({ ...input, tick: input.tick + round * demo.ticks })),
  );
  return { ...demo, ticks: TICKS, inputs: rounds.flat().filter(({ tick }) => tick <= TICKS) };
}

/** Code for the page. Reading a height makes the browser lay the page out. */
function timingOf(keys: string): string {
  const init = {
    key: keys.replace("Shift+", ""),
    shiftKey: keys.includes("Shift+"),
    bubbles: true,
  };
  return `new Promise((resolve) => {
    const count = document.querySelector(".step-count");
    new MutationObserver((_, observer) => {
      if (!count.textContent.startsWith("tick")) return;
      observer.disconnect();
      void document.body.offsetHeight;
      const ms = performance.now() - start;
      requestAnimationFrame(() => setTimeout(resolve, 0, ms));
    }).observe(count, { subtree: true, characterData: true, childList: true });
    const start = performance.now();
    count.dispatchEvent(new KeyboardEvent("keydown", ${JSON.stringify(init)}));
  })`;
}
