import path from "node:path";
import { messageOf } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import type { Grader } from "../../runner/grader";
import type { StudentRecord } from "../marks/results";
import type { GradedClass } from "./graded-class";
import { NOTHING_HANDED_IN } from "../marks/choose-work";
import type { WorkFingerprints } from "../similarity/fingerprints";
import { addGrader, gamePartOf } from "./clips/clip-parts";
import { PARTS, withinRoom, type Overview, type StudentPart } from "./data";
import { ReportAssets, type Work } from "./report-assets";
import { Feedback } from "./feedback/feedback";
import { PartsFile } from "./parts-file";
import { addSimilarCode } from "./similar-code";
import { distributionOf, groupByMistake, tallyChecks } from "./tally";

/** Parts are made this many at a time and then written in order, so every run gives the same bytes. */
const BATCH_PER_JOB = 16;

export interface ReportOptions {
  onProgress?: (done: number, total: number) => void;
  /** No more of students' own pictures go in once the file is this large. */
  clipRoomBytes?: number;
}

/** Writes the report, the feedback and `similar.csv`. Returns what the instructor should know. */
export async function writeReports(
  graded: GradedClass,
  options: ReportOptions = {},
): Promise<string[]> {
  const assets = new ReportAssets(graded);
  const file = new PartsFile(path.join(graded.out, "report.html"), graded.assignment.game.title);
  const writer = new ReportWriter({ graded, assets, file, ...options });
  await file.fill(() => writer.write());
  assets.removeUnused();
  return writer.remarks;
}

class ReportWriter {
  readonly remarks: string[] = [];
  private readonly students: StudentRecord[];
  private done = 0;
  private gamesLeftOut = 0;

  constructor(
    private readonly tools: ReportOptions & {
      graded: GradedClass;
      assets: ReportAssets;
      file: PartsFile;
    },
  ) {
    this.students = tools.graded.results.students;
  }

  async write(): Promise<void> {
    const { graded, assets, file } = this.tools;
    const { id, title, screen } = graded.assignment.game;
    const feedback = new Feedback(graded);
    const fingerprints = await this.addStudents(feedback);
    this.remarks.push(...feedback.finish());
    const step = (): void => this.step(undefined);
    const { remarks, ...similar } = await addSimilarCode(fingerprints, { ...this.tools, step });
    this.remarks.push(...remarks);
    const { reasons } = feedback;
    if (this.gamesLeftOut > 0) {
      const games = count(this.gamesLeftOut, "game");
      this.remarks.push(`report.html is full, so it has no clips of ${games} with new pictures.`);
    }
    addGrader(file, graded.assignment);
    const given = Object.entries(assets.givenAssets).filter(([name]) => /^[^/]+\.png$/.test(name));
    file.add(PARTS.overview, {
      assignment: id,
      title,
      screen,
      distribution: distributionOf(graded),
      checks: tallyChecks(graded),
      groups: groupByMistake(this.students),
      students: this.students.map((student, place) => {
        const { name, id, status, mark, lateDays, problem, slug, isOnlyUnmarked, result } = student;
        const row = { name, id, status, mark, lateDays, problem, slug, isOnlyUnmarked };
        return { ...row, level: result?.level ?? null, notInZip: reasons.get(place) };
      }),
      ...similar,
      pictures: Object.fromEntries(
        given.map(([name, png]) => [name.slice(0, -4), file.addPicture(png)]),
      ),
    } satisfies Overview);
  }

  /** Returns the fingerprints of each piece of work, under the first student who handed it in. */
  private async addStudents(feedback: Feedback): Promise<Map<number, WorkFingerprints>> {
    const { assets, file } = this.tools;
    const fingerprints = new Map<number, WorkFingerprints>();
    const sources = new Set<string | null>();
    await this.inOrder([...this.students.entries()], async ([place, student], grader) => {
      const { result, remarks, submittedAt, source } = student;
      const work = this.workOf(student);
      const files = work?.request.setup.files ?? {};
      const shown = await assets.shownResult(student, work, grader);
      const hasChecks = student.mark && work && shown;
      const stills = hasChecks ? await assets.stills(work, shown, grader) : [];
      const likeliest = hasChecks ? await assets.likeliestLine(work, shown, grader) : null;
      feedback.write(student, shown, { files, stills, likeliest });
      const prints =
        work &&
        (await assets.fingerprints(work, grader).catch((error) => this.tell(student, error)));
      return () => {
        const code = withinRoom(files);
        const game = this.gameOf(work, code.leftOut);
        const part: StudentPart = { result, remarks, submittedAt, source, ...code, game };
        file.add(PARTS.student(place), part);
        if (prints && !sources.has(source)) fingerprints.set(place, prints);
        if (prints && source !== NOTHING_HANDED_IN.source) sources.add(source);
      };
    });
    return fingerprints;
  }

  private gameOf(work: Work | undefined, leftOut: string[]): StudentPart["game"] {
    const { file, clipRoomBytes = 100 * 2 ** 20 } = this.tools;
    if (!work) return { missing: "There is no game to show." };
    if (work.timedOut) return { missing: "The code is too slow for a clip to be made." };
    if (leftOut.length > 0) return { missing: "The code is too large for a clip to be made." };
    if (file.bytes < clipRoomBytes || Object.keys(work.own).length === 0) {
      return gamePartOf(work, file);
    }
    this.gamesLeftOut++;
    return { missing: "The report had no room for this game's own pictures." };
  }

  /** `prepare` runs for several items at once. What it returns is then called in the items' order. */
  private async inOrder<Item>(
    items: Item[],
    prepare: (item: Item, grader: Grader) => Promise<() => void>,
  ): Promise<void> {
    const { graders } = this.tools.graded;
    const size = graders.jobs * BATCH_PER_JOB;
    for (let from = 0; from < items.length; from += size) {
      const finishes = await graders.map(items.slice(from, from + size), async (item, grader) =>
        this.step(await prepare(item, grader)),
      );
      for (const finish of finishes) finish();
    }
  }

  private step<T>(outcome: T): T {
    const total = this.students.length + this.tools.graded.outsideWork.length;
    this.tools.onProgress?.(++this.done, total);
    return outcome;
  }

  /** The download may have moved since it was graded. The marks stand all the same. */
  private workOf(student: StudentRecord): Work | undefined {
    try {
      return this.tools.assets.workOf(student);
    } catch (error) {
      return this.tell(student, error);
    }
  }

  private tell({ name }: StudentRecord, error: unknown): undefined {
    const remark = `The report could not read all of ${name}'s work: ${messageOf(error)}`;
    if (!this.remarks.includes(remark)) this.remarks.push(remark);
  }
}
