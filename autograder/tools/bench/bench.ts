// `npm run bench [-- PART... --students N]` times us beside the usual runners, in one run.
import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { MS_PER_TICK } from "../../../engine/core/clock";
import { allAssignments } from "../../catalog";
import { Baselines } from "./baselines";
import { makeClass } from "./class-maker";
import { classTimes, type ClassTimes } from "./class-times";
import { arcade, JOBS, percentile, run, runAll, timed, type Command } from "./commands";
import { demoFrameTimes } from "./demo-in-tmux";
import { markingTimes } from "./marking-page";
import { stepTimes } from "./step-times";
import { watchLatencies } from "./watch-latency";
import { whyTimes } from "./why-times";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { students: { type: "string", default: "400" } },
});
const CLASS_SIZE = Number(values.students);
/** The baselines test this one. The other assignments are whole games, and have easier targets. */
const BASELINE_ID = "froggy";
const RUNS = 9;
const DEMO_PLAYS = 3;

const root = mkdtempSync(path.join(os.tmpdir(), "arcade-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
const baselines = new Baselines(root);
const students = makeClass(BASELINE_ID, path.join(root, "baseline"), CLASS_SIZE);
for (const { folder } of students) baselines.equip(folder);
const correctWork = students.find(({ isCorrect }) => isCorrect)!.folder;

function row(
  work: string,
  ours: string,
  baseline: string,
  ratio: string,
  target: string,
  isMet: boolean,
): void {
  console.log(`| ${[work, ours, baseline, ratio, target, isMet ? "yes" : "NO"].join(" | ")} |`);
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;

/** The commands take turns, so that a slow spell of the machine falls on all of them. */
async function medians(commands: Command[]): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (let turn = 0; turn < RUNS; turn++) {
    for (const [at, command] of commands.entries()) times[at].push(await timed(() => run(command)));
  }
  return times.map((all) => percentile(all, 0.5));
}

const classRuns = new Map<string, ClassTimes>();

/** Jest takes half of its class before our run and half after, so that a drift falls on both. */
async function raceJest(id: string, least: number): Promise<void> {
  baselines.emptyJestCache();
  const commands = students.map((it) => ({ ...baselines.jest(it.folder), mayFail: !it.isCorrect }));
  const firstHalfMs = await timed(() => runAll(commands.splice(0, CLASS_SIZE / 2)));
  const { ms, marksMs } = await gradeOrdinaryClass(id);
  const jestClassMs = firstHalfMs + (await timed(() => runAll(commands)));
  row(
    `Grade ${CLASS_SIZE} submissions of ${id}`,
    `${seconds(ms)} (marks at ${seconds(marksMs)})`,
    `jest ${seconds(jestClassMs)}`,
    `${(jestClassMs / ms).toFixed(2)}x as fast`,
    `at least ${least}x`,
    jestClassMs / ms >= least,
  );
}

async function gradeOrdinaryClass(id: string): Promise<ClassTimes> {
  const times = await classTimes(id, root, CLASS_SIZE);
  classRuns.set(id, times);
  return times;
}

const MEASURES: Record<string, () => Promise<void>> = {
  async cold() {
    const checks = allAssignments().map(({ game }) => arcade(root, "check", game.id, "--solution"));
    const [jest, ...ours] = await medians([baselines.jest(correctWork), ...checks]);
    allAssignments().forEach(({ game }, at) => {
      const [ratio, most] = [ours[at] / jest, game.id === BASELINE_ID ? 0.8 : 1.3];
      row(
        `Cold \`arcade check ${game.id}\``,
        seconds(ours[at]),
        `jest ${seconds(jest)}`,
        `${ratio.toFixed(2)}x the time`,
        `at most ${most}x`,
        ratio <= most,
      );
    });
  },

  async watch() {
    const [mocha] = await medians([baselines.mocha(correctWork)]);
    const ours = percentile(await watchLatencies(path.join(root, "watched"), RUNS), 0.5);
    row(
      "Save to first verdict",
      seconds(ours),
      `mocha ${seconds(mocha)}`,
      `${(ours / mocha).toFixed(2)}x the time`,
      "at most 0.5x",
      ours <= mocha / 2,
    );
  },

  async frames() {
    for (const assignment of allAssignments()) {
      const plays: number[][] = [];
      while (plays.length < DEMO_PLAYS) plays.push(await demoFrameTimes(assignment, root));
      const [median, worst] = [0.5, 0.99].map((share) => percentile(plays.flat(), share));
      const share = worst / MS_PER_TICK;
      row(
        `A tick and a 120x40 frame of ${assignment.game.title}, 99th percentile`,
        `${worst.toFixed(1)} ms (median ${median.toFixed(1)})`,
        "16.7 ms",
        `${share.toFixed(2)} of a frame`,
        "under 0.25",
        share < 0.25,
      );
    }
  },

  async why() {
    for (const { game } of allAssignments()) {
      const times = await whyTimes(game.id, root, RUNS);
      const [ours, check] = [percentile(times.why, 0.5), percentile(times.check, 0.5)];
      const megabytes = Math.max(...times.megabytes);
      row(
        `\`arcade why ${game.id}\`, on ${RUNS} planted mistakes`,
        `${seconds(ours)} (slowest ${seconds(Math.max(...times.why))}), at most ${Math.round(megabytes)} MB`,
        `cold check ${seconds(check)}`,
        `${(ours / check).toFixed(2)}x the time`,
        "at most 2x, under 300 MB",
        ours <= 2 * check && megabytes < 300,
      );
    }
  },

  async steps() {
    for (const assignment of allAssignments()) {
      const { openingMs, stepsMs } = await stepTimes(assignment);
      const [median, worst] = [percentile(stepsMs, 0.5), percentile(stepsMs, 0.99)];
      row(
        `A step in the browser, a minute into ${assignment.game.title}, 99th percentile`,
        `${worst.toFixed(1)} ms (median ${median.toFixed(1)}; the first after ${seconds(openingMs)})`,
        "50 ms",
        `${(worst / 50).toFixed(2)}x the time`,
        "under 1x",
        worst < 50,
      );
    }
  },

  class: () => raceJest(BASELINE_ID, 10),

  async games() {
    for (const { game } of allAssignments()) {
      if (game.id !== BASELINE_ID) await raceJest(game.id, 1.5);
    }
  },

  async marking() {
    const times = await markingTimes(path.join(root, "marking"), CLASS_SIZE, RUNS);
    for (const [work, all, most] of [
      [`Open the marking page on ${CLASS_SIZE} students`, times.open, 1000],
      ["Show the next student", times.next, 200],
    ] as const) {
      const ms = percentile(all, 0.5);
      const ours = `${Math.round(ms)} ms (slowest ${Math.round(Math.max(...all))})`;
      row(work, ours, "none", "", `under ${most} ms`, ms < most);
    }
  },

  async scale() {
    const ordinary = classRuns.get(BASELINE_ID) ?? (await gradeOrdinaryClass(BASELINE_ID));
    const { ms, megabytes } = await classTimes(BASELINE_ID, root, 10 * CLASS_SIZE);
    const ratio = ms / ordinary.ms;
    row(
      `Grade ${10 * CLASS_SIZE} submissions`,
      `${seconds(ms)}, ${Math.round(megabytes)} MB`,
      `${CLASS_SIZE}: ${seconds(ordinary.ms)}`,
      `${ratio.toFixed(1)}x the time`,
      "at most 9.2x, 488 MB",
      ratio <= 9.2 && megabytes <= 488,
    );
  },
};

const wanted = positionals.length > 0 ? positionals : Object.keys(MEASURES);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`"${unknown}" is none of: ${Object.keys(MEASURES).join(", ")}.`);
console.log(`${os.cpus()[0].model}, ${JOBS} cores, ${os.type()}, Node ${process.versions.node}\n`);
console.log("| Work | Ours | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
for (const name of wanted) await MEASURES[name]();
