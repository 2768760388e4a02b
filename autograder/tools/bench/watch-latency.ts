import { appendFileSync } from "node:fs";
import path from "node:path";
import { findAssignment, solutionFolder } from "../../catalog";
import { LiveChecks } from "../../cli/live-checks";
import type { Progress } from "../../runner/check-loop";
import { writeFiles } from "./class-maker";
import { timed } from "./commands";
import { readSources } from "../build/starter";

/** Milliseconds from each save to the verdict on the check that last failed, as the dashboard gets it. */
export async function watchLatencies(dir: string, saves: number): Promise<number[]> {
  const files = readSources(solutionFolder("froggy"));
  writeFiles(dir, { ...files, "Frog.ts": files["Frog.ts"].replace("clampIp(", "clamp(") });
  let hear: (progress: Progress) => void = () => {};
  const until = (isThere: (progress: Progress) => unknown): Promise<void> =>
    new Promise((resolve) => (hear = (progress) => isThere(progress) && resolve()));
  const live = new LiveChecks([findAssignment("froggy")], { dir, onChange: (_, now) => hear(now) });
  await live.start();
  const latencies: number[] = [];
  while (latencies.length < saves) {
    await until(({ isChecking }) => !isChecking);
    // The watcher takes saves that come closer together than this for one.
    await new Promise((resolve) => setTimeout(resolve, 200));
    const verdict = until(({ early }) => early);
    appendFileSync(path.join(dir, "Frog.ts"), `// Save ${latencies.length}\n`);
    latencies.push(await timed(() => verdict));
  }
  await live.close();
  return latencies;
}
