import path from "node:path";
import { messageOf } from "../../../engine/core/fault";
import type { Grader } from "../../runner/grader";
import type { StudentRecord } from "../marks/results";
import type { GradedClass } from "./graded-class";
import { NOTHING_HANDED_IN } from "../marks/choose-work";
import type { WorkFingerprints } from "../similarity/fingerprints";
import { PARTS, withinRoom } from "./data";
import type { ClipPart, MistakeGroup, Overview, StudentPart } from "./data";
import type { ReportClip } from "./report-clip";
import { ReportAssets, type Work } from "./report-assets";
import { Feedback } from "./feedback/feedback";
import { PartsFile } from "./parts-file";
import { addSimilarCode } from "./similar-code";
import { distributionOf, groupByMistake, tallyChecks } from "./tally";

/** Parts are made this many at a time and then written in order, so every run gives the same bytes. */
const BATCH_PER_JOB = 16;

export interface ReportOptions {
  onProgress?: (done: number, total: number) => void;
  /** No more clips of students' games go in once the file is this large. */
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
  private readonly groups: MistakeGroup[];
  private done = 0;

  constructor(
    private readonly tools: ReportOptions & {
      graded: GradedClass;
      assets: ReportAssets;
      file: PartsFile;
    },
  ) {
    this.students = tools.graded.results.students;
    this.groups = groupByMistake(this.students);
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
    await this.addMistakes();
    await this.addGames();
    const given = Object.entries(assets.givenAssets).filter(([name]) => /^[^/]+\.png$/.test(name));
    file.add(PARTS.overview, {
      assignment: id,
      title,
      screen,
      distribution: distributionOf(graded),
      checks: tallyChecks(graded),
      groups: this.groups,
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
        const part: StudentPart = { result, remarks, submittedAt, source, ...withinRoom(files) };
        file.add(PARTS.student(place), part);
        if (prints && !sources.has(source)) fingerprints.set(place, prints);
        if (prints && source !== NOTHING_HANDED_IN.source) sources.add(source);
      };
    });
    return fingerprints;
  }

  private async addMistakes(): Promise<void> {
    const made = await this.tools.graded.graders.map(this.groups, async (group, grader) => {
      const work = this.workOf(this.students[group.students[0]]);
      return this.step(work && (await this.tools.assets.mistake(group, work, grader)));
    });
    for (const [place, clip] of made.entries()) this.addClip(PARTS.group(place), clip);
  }

  /** The highest scores first, since those are the games that are judged by eye. */
  private async addGames(): Promise<void> {
    const { assets, file, clipRoomBytes = 100 * 2 ** 20 } = this.tools;
    const scoreOf = ({ result }: StudentRecord): number => result?.score ?? -1;
    const ranked = [...this.students.entries()].sort(
      ([, one], [, other]) => scoreOf(other) - scoreOf(one),
    );
    let leftOut = 0;
    await this.inOrder(ranked, async ([place, student], grader) => {
      const work = file.bytes < clipRoomBytes ? this.workOf(student) : undefined;
      const clip = work && (await assets.game(work, grader));
      return () => {
        if (file.bytes < clipRoomBytes || !student.result)
          return this.addClip(PARTS.game(place), clip);
        leftOut++;
        this.addClip(PARTS.game(place), {
          missing: "The report had no room for a clip of this game.",
        });
      };
    });
    if (leftOut > 0)
      this.remarks.push(
        `report.html is full: the ${leftOut} lowest scores have no clip of their game.`,
      );
  }

  private addClip(name: string, clip: ReportClip = { missing: "There is no game to show." }): void {
    const { file } = this.tools;
    if ("missing" in clip) return file.add(name, clip);
    const pictures = Object.entries(clip.pictures).map(
      ([picture, png]) => [picture, file.addPicture(Buffer.from(png, "base64"))] as const,
    );
    file.add(name, {
      file: clip.file,
      pictures: Object.fromEntries(pictures),
    } satisfies ClipPart);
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
    const total = 2 * this.students.length + this.groups.length;
    this.tools.onProgress?.(++this.done, total + this.tools.graded.outsideWork.length);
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
