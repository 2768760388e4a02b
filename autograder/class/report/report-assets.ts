import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { ownPictures } from "../../../engine/core/clip-pictures";
import type { Assets } from "../../../engine/core/media";
import { isTimeout } from "../../../engine/sandbox/timeouts";
import type { Grader } from "../../runner/grader";
import { DEFAULT_SEED, type Result } from "../../runner/result";
import type { GradeRequest } from "../../runner/run-checks";
import { loadGivenAssets } from "../../catalog";
import { CACHE_FOLDER, ResultCache } from "../marks/cache";
import type { Submission } from "../../submission/submission";
import { writing } from "../../system/writing";
import { withoutPrivateSeed } from "../marks/private-seed";
import type { StudentRecord } from "../marks/results";
import type { GradedClass } from "./graded-class";
import type { Fingerprints, WorkFingerprints } from "../similarity/fingerprints";
import { likeliestLineSchema, lineTaskFor, type LikeliestLine } from "./likeliest-line";
import type { ReportTask } from "./report-tasks";
import { checksToSkip, stillsSchema, type Still } from "./still/still";

/** One student's graded work. */
export interface Work {
  request: GradeRequest;
  /** The student's own pictures. */
  own: Assets;
  /** A limit in seconds stopped its checks, so playing it again would only take as long again. */
  timedOut: boolean;
}

/** What one submission may cost the report. With its checks, that is under a minute. */
const SECONDS = { fingerprints: 4, publicResult: 10, stills: 8, line: 8 };

const languageSchema = z.object({ files: z.array(z.string()), numbers: z.array(z.number()) });
const fingerprintsSchema = z.object({ code: languageSchema, shaders: languageSchema });
const resultSchema = z.custom<Result>((value) => Array.isArray((value as Result).checks));

/** Makes stills, suspects and fingerprints, and keeps them: a second run makes only those that have changed. */
export class ReportAssets {
  readonly givenAssets: Assets;
  private readonly folder: string;
  private readonly results: Pick<ResultCache, "keyOf" | "framesOf">;
  private readonly used = new Set<string>();

  constructor(private readonly graded: GradedClass) {
    const { id } = graded.assignment.game;
    this.givenAssets = loadGivenAssets(id);
    this.results = new ResultCache(id, graded.out, [graded.out]);
    this.folder = path.join(graded.out, CACHE_FOLDER, "report");
    mkdirSync(this.folder, { recursive: true });
  }

  workOf(student: StudentRecord): Work | undefined {
    const submission = student.result && this.graded.loadSubmission(student);
    if (!student.result || !submission) return undefined;
    const work = this.ungraded(submission);
    const { seed } = student.result;
    return { ...work, request: { ...work.request, seed }, timedOut: isTimeout(student.result) };
  }

  ungraded({ setup, notes, assets }: Submission): Work {
    const request = { assignment: this.graded.assignment, seed: DEFAULT_SEED, setup, notes };
    return { request, own: ownPictures(this.givenAssets, assets), timedOut: false };
  }

  async fingerprints(work: Work, grader: Grader): Promise<WorkFingerprints> {
    const make = (): Promise<unknown> =>
      grader.runTask(work.request, { type: "fingerprints" } satisfies ReportTask, {
        seconds: SECONDS.fingerprints,
      });
    const { code, shaders } = await this.kept("fingerprints", work, fingerprintsSchema, make);
    return { code: compact(code), shaders: compact(shaders) };
  }

  /** `shown` is the result that the student sees, so no picture comes from a private seed. */
  async stills(work: Work, shown: Result, grader: Grader): Promise<Still[]> {
    const skip = checksToSkip(shown, this.graded.settings);
    if (!skip || work.timedOut) return [];
    const request = { ...work.request, seed: shown.seed };
    const make = (): Promise<unknown> => {
      const frames = this.results.framesOf(this.results.keyOf(request));
      const task: ReportTask = { type: "stills", skip, own: work.own, frames };
      return grader.runTask(request, task, { seconds: SECONDS.stills });
    };
    // The page says all that matters without them.
    return this.kept(`stills ${skip.join()}`, { ...work, request }, stillsSchema, make).catch(
      () => [],
    );
  }

  async likeliestLine(work: Work, shown: Result, grader: Grader): Promise<LikeliestLine> {
    const { settings } = this.graded;
    const task = settings.suspects && lineTaskFor(shown, settings);
    if (!task || work.timedOut) return null;
    const request = { ...work.request, seed: shown.seed };
    const make = (): Promise<unknown> => grader.runTask(request, task, { seconds: SECONDS.line });
    return this.kept(JSON.stringify(task), { ...work, request }, likeliestLineSchema, make).catch(
      () => null,
    );
  }

  /** The student's result with nothing of a private seed in it. */
  async shownResult(
    { result, mark, marking }: StudentRecord,
    work: Work | undefined,
    grader: Grader,
  ): Promise<Result | null> {
    if (!result) return null;
    // The page of a student with no mark shows no checks.
    const shown = await withoutPrivateSeed(result, this.graded.settings, async () =>
      mark && work ? this.publicResult(work, result, grader) : undefined,
    );
    // An overruled check has a marker's words, which no seed gave.
    const checks = shown.checks.map((check, place) =>
      marking?.overruled.some((it) => it.check === check.id) ? result.checks[place] : check,
    );
    return { ...shown, checks };
  }

  private async publicResult(work: Work, graded: Result, grader: Grader): Promise<Result> {
    const { level, output, notes } = graded;
    const saysNothing = output === "" && notes.every((note) => work.request.notes.includes(note));
    if (level === "excellent" && saysNothing) return graded;
    return this.kept("public result", work, resultSchema, async () => {
      const request = { ...work.request, seed: DEFAULT_SEED };
      const result = await grader.grade(request, undefined, { seconds: SECONDS.publicResult });
      if (isTimeout(result)) throw new Error("The code is too slow.");
      return result;
    });
  }

  removeUnused(): void {
    for (const file of readdirSync(this.folder)) {
      if (/^\w{64}\.json$/.test(file) && !this.used.has(file)) rmSync(path.join(this.folder, file));
    }
  }

  /** The name covers the grader's own code, so no other version's file is ever read. */
  private async kept<T>(
    what: string,
    work: Work,
    schema: z.ZodType<T>,
    make: () => Promise<unknown>,
  ): Promise<T> {
    const hash = createHash("sha256").update(what).update(this.results.keyOf(work.request));
    for (const [file, png] of Object.entries(work.own)) hash.update(file).update(png);
    const name = `${hash.digest("hex")}.json`;
    const file = path.join(this.folder, name);
    this.used.add(name);
    try {
      return schema.parse(JSON.parse(readFileSync(file, "utf8")));
    } catch {
      const made = schema.parse(await make());
      writing(file, () => writeFileSync(file, JSON.stringify(made)));
      return made;
    }
  }
}

function compact({ files, numbers }: Fingerprints): Fingerprints {
  return { files, numbers: Uint32Array.from(numbers) };
}
