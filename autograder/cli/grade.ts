import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { InvalidArgumentError, type Command } from "commander";
import { MAX_SEED } from "../../engine/core/random";
import { currentCatalog, entryOf } from "../catalog";
import type { RunOptions } from "../class/run/grade-class";
import type { ClassRequest } from "../class/run/plan";
import type { Shard } from "../class/run/shards";
import { commandLine } from "./command-line";
import { DEFAULT_SEED, examples, wholeNumber } from "./options";
import { outputStyle, wrap } from "./report";

export interface OutOptions {
  out: string;
  jobs?: number;
}

type GradeOptions = OutOptions &
  Omit<ClassRequest, "assignment" | "course" | "download"> & { shard?: Shard; fresh?: boolean };

const MAX_SHARDS = 1000;
export const REPLACE_HELP = "also overwrite marks in the roster that no run wrote";

export function addGrade(program: Command): void {
  withOutOptions(program.command("grade"))
    .description("grade a class; exits 0 when everyone is accounted for")
    .argument("<id>", "the assignment")
    .argument(
      "<download>",
      "from D2L, Canvas, Moodle or Gradescope, zipped or not; or a folder with a folder or zip for each student",
    )
    .option("--roster <csv>", "fill in this gradebook, exported from the course site")
    .option("--column <heading>", "the roster's column for the marks")
    .option("--replace", REPLACE_HELP)
    .option("--settings <file>", "course settings: points, late rules, extensions and more")
    .option("--due <time>", 'the deadline, such as "2026-03-20 23:59"')
    .option("--timezone <zone>", "the course's time zone, such as America/Edmonton")
    .option("--seed <n>", "fix the random numbers", wholeNumber(0, MAX_SEED))
    .option(
      "--against <path>",
      "look for similar code in an earlier term's download too; may be repeated",
      addEarlierTerm,
    )
    .option("--shard <i/n>", "grade one part of n, for arcade merge", parseShard)
    .option("--fresh", "grade everyone again, even if nothing has changed")
    .addHelpText(
      "after",
      examples(
        "arcade grade froggy download.zip --out grades",
        "arcade grade froggy download.zip --out grades --roster gradebook.csv",
      ),
    )
    .action(async (assignment: string, download: string, options: GradeOptions) => {
      const { out, jobs, shard, fresh, ...flags } = options;
      const { course, courseFolder } = currentCatalog();
      await runClass(
        { assignment, ...(courseFolder && { course: course?.name }), download, ...flags },
        { out, jobs, shard, reuse: fresh ? [] : [out] },
      );
    });
}

export function withOutOptions(command: Command): Command {
  return command
    .requiredOption("--out <dir>", "the folder for the grades and reports")
    .option(
      "--jobs <n>",
      "how many to grade at once (default and most: one for each core)",
      wholeNumber(1, 256),
    );
}

export async function runClass(
  request: ClassRequest,
  options: OutOptions & Pick<RunOptions, "shard" | "reuse">,
): Promise<void> {
  const { gradeClass } = await import("../class/run/grade-class");
  const { progressBar, reportProgress } = await import("../class/run/progress");
  const { formatOutcome } = await import("../class/run/summary");
  await proveIfCourses(request.assignment);
  const outcome = await gradeClass(request, {
    ...options,
    // More Workers than cores would only bring a sound submission nearer to the watchdog.
    jobs: Math.min(options.jobs ?? Infinity, availableParallelism()),
    defaultSeed: DEFAULT_SEED,
    onProgress: progressBar(process.stderr),
    onReportProgress: reportProgress(process.stderr),
  });
  const { width } = outputStyle();
  for (const line of formatOutcome(outcome, commandLine(["mark", options.out])).split("\n")) {
    const text = line.trimStart();
    console.log(wrap(text, " ".repeat(line.length - text.length), width).join("\n"));
  }
  if (outcome.handled.includes("grader fault")) process.exitCode = 2;
}

/** Ours were proved before they were released. What a course has written is proved here. */
async function proveIfCourses(id: string): Promise<void> {
  const { assignment, sources, solution } = entryOf(id);
  if (!solution || !sources.some((course) => course === currentCatalog().courseFolder)) return;
  await (await import("../publish/release/prove-grader")).proveSolution(assignment);
}

/** The whole path, since later commands read it from a stored request. */
function addEarlierTerm(place: string, earlier: string[] = []): string[] {
  if (place !== "" && existsSync(place)) return [...new Set([...earlier, path.resolve(place)])];
  throw new InvalidArgumentError("There is no folder or zip there. Check the path.");
}

function parseShard(text: string): Shard {
  const [index, of] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [0, 0];
  if (index >= 1 && index <= of && of <= MAX_SHARDS) return { index, of };
  throw new InvalidArgumentError(
    `Write it as 2/4 for the second of four parts, with ${MAX_SHARDS} parts at most.`,
  );
}
