// `npm run bench [-- class cold watch frames why steps scale marking]` times us beside the usual runners, in one run.
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { MS_PER_TICK } from "../../../engine/core/clock";
import { allAssignments } from "../../catalog";
import { Baselines } from "./baselines";
import { makeClass } from "./class-maker";
import {
  arcade,
  JOBS,
  peakMegabytes,
  percentile,
  run,
  runAll,
  timed,
  type Command,
} from "./commands";
import { demoFrameTimes } from "./demo-in-tmux";
import { markingTimes } from "./marking-page";
import { stepTimes } from "./step-times";
import { watchLatencies } from "./watch-latency";
import { whyTimes } from "./why-times";

const CLASS_SIZE = 400;
const RUNS = 9;

const root = mkdtempSync(path.join(os.tmpdir(), "arcade-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
const baselines = new Baselines(root);
const students = makeClass(path.join(root, "baseline"), CLASS_SIZE);
for (const student of students) baselines.equip(student);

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

interface ClassRun {
  ms: number;
  /** Until the marks were written, which is before the reports are begun. */
  marksMs: number;
  megabytes: number;
}

async function gradeClass(size: number): Promise<ClassRun> {
  const folder = mkdtempSync(path.join(root, "class-"));
  makeClass(path.join(folder, "in"), size);
  const command = arcade(folder, "grade", "froggy", "in", "--out", "out", "--jobs", String(JOBS));
  let megabytes = 0;
  const began = Date.now();
  const ms = await timed(async () => (megabytes = await peakMegabytes(command)));
  const results = readFileSync(path.join(folder, "out", "results.json"), "utf8");
  const { students } = JSON.parse(results) as { students: { result: { level: string } | null }[] };
  if (students.filter(({ result }) => result?.level === "excellent").length !== size) {
    throw new Error("Not everyone was graded excellent, so the time means nothing.");
  }
  const marksMs = statSync(path.join(folder, "out", "grades.csv")).mtimeMs - began;
  return { ms, marksMs, megabytes };
}

/** Ours runs before, between and after the baselines, and the median counts. */
const ordinaryRuns: ClassRun[] = [];
const gradeOrdinaryClass = async (): Promise<number> =>
  ordinaryRuns.push(await gradeClass(CLASS_SIZE));
const ordinary = (what: keyof ClassRun): number =>
  percentile(
    ordinaryRuns.map((one) => one[what]),
    0.5,
  );

const MEASURES: Record<string, () => Promise<void>> = {
  async cold() {
    const checks = allAssignments().map(({ game }) => arcade(root, "check", game.id, "--solution"));
    const [jest, ...ours] = await medians([baselines.jest(students[0]), ...checks]);
    allAssignments().forEach(({ game }, at) => {
      // The baseline tests the first assignment; the later ones are whole games.
      const [ratio, most] = [ours[at] / jest, at === 0 ? 1 : 3];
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
    const [mocha] = await medians([baselines.mocha(students[0])]);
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
      const times = await demoFrameTimes(assignment, root);
      const [median, worst] = [percentile(times, 0.5), percentile(times, 0.99)];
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

  async class() {
    const rivals: [runner: string, least: number, ms: number][] = [];
    await gradeOrdinaryClass();
    for (const [runner, least] of [
      ["mocha", 3],
      ["jest", 6],
    ] as const) {
      const commands = students.map((one) => baselines[runner](one));
      rivals.push([runner, least, await timed(() => runAll(commands))]);
      await gradeOrdinaryClass();
    }
    const ms = ordinary("ms");
    for (const [runner, least, theirs] of rivals) {
      row(
        `Grade ${CLASS_SIZE} submissions`,
        `${seconds(ms)} (marks at ${seconds(ordinary("marksMs"))})`,
        `${runner} ${seconds(theirs)}`,
        `${(theirs / ms).toFixed(1)}x as fast`,
        `at least ${least}x`,
        theirs / ms >= least,
      );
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
    while (ordinaryRuns.length < 3) await gradeOrdinaryClass();
    const { ms, megabytes } = await gradeClass(10 * CLASS_SIZE);
    const ratio = ms / ordinary("ms");
    row(
      `Grade ${10 * CLASS_SIZE} submissions`,
      `${seconds(ms)}, ${Math.round(megabytes)} MB`,
      `${CLASS_SIZE}: ${seconds(ordinary("ms"))}`,
      `${ratio.toFixed(1)}x the time`,
      "at most 11x, under 1 GB",
      ratio <= 11 && megabytes < 1000,
    );
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = wanted.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`"${unknown}" is none of: ${Object.keys(MEASURES).join(", ")}.`);
console.log(`${os.cpus()[0].model}, ${JOBS} cores, ${os.type()}, Node ${process.versions.node}\n`);
console.log("| Work | Ours | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
for (const name of wanted) await MEASURES[name]();
