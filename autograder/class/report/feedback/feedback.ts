import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { count } from "../../../../engine/core/text";
import { builtFile } from "../../../system/installation";
import { writeWhole } from "../../../system/writing";
import type { StudentRecord } from "../../marks/results";
import type { GradedClass } from "../graded-class";
import { html, raw, type Markup } from "../html";
import { putAsideUnlessOurs } from "../put-aside";
import { PAGE_NAME, type Addresses } from "./addresses";
import { isOurZip, writeFeedbackZip } from "./feedback-zip";
import { pageBody, type ShownWork } from "./page";
import { teamRecord } from "./team";

const OURS = '<meta name="generator" content="Arcade Workbench feedback">';
const MAX_NAMED = 10;

/** `feedback/` and `feedback.zip`: for each student a page with no script, and nothing about anyone else. */
export class Feedback {
  private readonly folder: string;
  private readonly style = raw(readFileSync(builtFile("report", "base.css"), "utf8"));
  private readonly written = new Set<string>();
  /** By the first member. */
  private readonly teams = new Map<StudentRecord, StudentRecord>();
  private readonly entries: { entry: string; slug: string }[] = [];
  private readonly leftOut: Addresses["leftOut"];

  constructor(
    private readonly graded: Pick<
      GradedClass,
      "assignment" | "settings" | "results" | "out" | "addresses"
    >,
  ) {
    this.folder = path.join(graded.out, "feedback");
    mkdirSync(this.folder, { recursive: true });
    this.leftOut = [...graded.addresses.leftOut];
    for (const { entry, students, team } of graded.addresses.addresses) {
      const members = students.map((place) => graded.results.students[place]);
      const record = team === undefined ? members[0] : teamRecord(team, members);
      const why = "their team's members have different verdicts";
      if (!record) this.leftOut.push(...students.map((student) => ({ student, why })));
      else this.entries.push({ entry, slug: record.slug });
      if (record && team !== undefined) this.teams.set(members[0], record);
    }
  }

  /** `result` is the student's own, as they may see it under a private seed. */
  write(student: StudentRecord, result: StudentRecord["result"], work: ShownWork): void {
    for (const record of [student, this.teams.get(student) ?? []].flat()) {
      const name = `${record.slug}.html`;
      writeWhole(path.join(this.folder, name), this.page({ ...record, result }, work).toString());
      this.written.add(name);
    }
  }

  /** Once every page is written. Returns what the instructor should know. */
  finish(): string[] {
    this.removeStale();
    const file = `${this.folder}.zip`;
    const remarks = putAsideUnlessOurs(file, isOurZip);
    writeFeedbackZip(file, this.pages());
    if (this.leftOut.length === 0) return remarks;
    const { students } = this.graded.results;
    const more = this.leftOut.length - MAX_NAMED;
    return [
      ...remarks,
      `feedback.zip lacks ${count(this.leftOut.length, "page")}, which you must hand back from feedback/ yourself:`,
      ...this.leftOut
        .slice(0, MAX_NAMED)
        .map(({ student, why }) => `  ${students[student].slug}.html: ${why}.`),
      ...(more > 0 ? [`  and ${more} more, named in report.html.`] : []),
    ];
  }

  /** Why a student's page is not in the zip, by their place in the class. */
  get reasons(): Map<number, string> {
    return new Map(this.leftOut.map(({ student, why }) => [student, why]));
  }

  private *pages(): Generator<{ entry: string; page: Uint8Array }> {
    for (const { entry, slug } of this.entries)
      yield { entry, page: readFileSync(path.join(this.folder, `${slug}.html`)) };
  }

  /** An earlier run's page for someone who is no longer in the class must not be sent out. */
  private removeStale(): void {
    for (const entry of readdirSync(this.folder, { withFileTypes: true })) {
      if (!entry.isFile() || !entry.name.endsWith(".html") || this.written.has(entry.name))
        continue;
      const file = path.join(this.folder, entry.name);
      if (readFileSync(file, "utf8").includes(OURS)) rmSync(file);
    }
  }

  private page(student: StudentRecord, work: ShownWork): Markup {
    const { assignment, settings } = this.graded;
    const { title } = assignment.game;
    // The comment is for a student on Canvas, which gives the page the name of a file of theirs.
    // prettier-ignore
    return html`<!doctype html>
<!-- This is your feedback, as a web page. To read it, rename this file to ${PAGE_NAME} and open it. -->
<html lang="en">
<meta charset="utf-8">
${raw(OURS)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}: feedback for ${student.name}</title>
<style>${this.style}</style>
<header class="marquee"><b class="logo">${title}</b><span>Feedback</span></header>
<main class="letter">
<h1><bdi>${student.name}</bdi> <small>${student.id}</small></h1>
${pageBody(student, work, settings)}
</main>
</html>
`;
  }
}
