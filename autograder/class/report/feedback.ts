import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Files } from "../../../engine/sandbox/pack";
import { byPart, type CheckResult } from "../../runner/result";
import { builtFile } from "../../workspace/installation";
import { writeWhole } from "../../workspace/writing";
import type { GradedClass, StudentRecord } from "../marks/results";
import { forStudent, hasHiddenChecks, type StudentResult } from "../settings/apply";
import { html, Markup } from "./html";
import { markText, SIGNS } from "./words";

const OURS = '<meta name="generator" content="Arcade Workbench feedback">';
const LINES_AROUND = 3;
const MAX_LINE_LENGTH = 200;

/** `feedback/`: for each student a page with no script, and nothing about anyone else. */
export class Feedback {
  private readonly folder: string;
  private readonly style = new Markup(readFileSync(builtFile("report", "base.css"), "utf8"));

  constructor(
    private readonly graded: Pick<GradedClass, "assignment" | "settings" | "results" | "out">,
  ) {
    this.folder = path.join(graded.out, "feedback");
    mkdirSync(this.folder, { recursive: true });
  }

  write(student: StudentRecord, files: Files): void {
    writeWhole(path.join(this.folder, `${student.slug}.html`), this.page(student, files).text);
  }

  /** An earlier run's page for someone who is no longer in the class must not be sent out. */
  removeStale(): void {
    const current = new Set(this.graded.results.students.map(({ slug }) => `${slug}.html`));
    for (const entry of readdirSync(this.folder, { withFileTypes: true })) {
      if (!entry.isFile() || !entry.name.endsWith(".html") || current.has(entry.name)) continue;
      const file = path.join(this.folder, entry.name);
      if (readFileSync(file, "utf8").includes(OURS)) rmSync(file);
    }
  }

  private page(student: StudentRecord, files: Files): Markup {
    const { title } = this.graded.assignment.game;
    // prettier-ignore
    return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
${new Markup(OURS)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: feedback for ${student.name}</title>
<style>${this.style}</style>
<header class="marquee"><b class="logo">${title}</b><span>Feedback</span></header>
<main class="letter">
<h1><bdi>${student.name}</bdi> <small>${student.id}</small></h1>
${this.body(student, files)}
</main>
</html>
`;
  }

  private body({ status, result, mark, remarks }: StudentRecord, files: Files): Markup {
    const { settings } = this.graded;
    const isWithheld = hasHiddenChecks(settings);
    // It may not be certain whose work this is, so none of the work is shown.
    if (status === "needs a look") {
      // The reason could tell of a hidden check.
      const reason = !isWithheld && result?.unsure;
      return html`${notice("Your instructor needs to look at this before it has a mark. That is not a zero.")}
      ${reason && html`<p class="remark">${reason}</p>`}`;
    }
    if (!mark)
      return notice("No work of yours was found. If you handed it in, tell your instructor.");
    const shown = result && forStudent(result, settings);
    const withheld = shown?.remaining ?? "Your mark is hidden until grades are published.";
    return html`${isWithheld ? notice(withheld) : html`<p class="mark">${markText(mark)}</p>`}
    ${shown?.level && html`<p>The checks find this work <b>${shown.level}</b>.</p>`}
    ${[...remarks, ...(shown?.notes ?? [])].map((remark) => html`<p class="remark">${remark}</p>`)}
    ${shown && checkList(shown, files)}`;
  }
}

function notice(text: string): Markup {
  return html`<p class="notice">${text}</p>`;
}

function checkList({ checks, output }: StudentResult, files: Files): Markup {
  const failed = checks.filter(({ status }) => status === "failed");
  const sections = [
    ...(failed.length > 0 ? [["What went wrong", failed] as const] : []),
    ...byPart(checks.filter((check) => !failed.includes(check))),
  ];
  const parts = sections.map(
    ([part, inPart]) =>
      html`<section class="card">
        <h2>${part}</h2>
        <ul class="checks">
          ${inPart.map((check) => checkItem(check, files))}
        </ul>
      </section>`,
  );
  return html`${parts}
    ${
      output &&
      html`<section class="card">
        <h2>Your code printed</h2>
        <pre class="code">${output}</pre>
      </section>`
    }
    <p class="quiet">A check marked * is for excellence.</p>`;
}

function checkItem(check: CheckResult, files: Files): Markup {
  const { status, title, points, maxPoints, message } = check;
  return html`<li class="${status}">
    <span class="sign" role="img" aria-label="${status}">${SIGNS[status]}</span>
    <span class="title">${title}</span><span class="points">${points}/${maxPoints}</span>
    ${message && html`<p class="message">${message}</p>`}${excerpt(check, files)}
  </li>`;
}

function excerpt({ location }: CheckResult, files: Files): Markup | undefined {
  if (!location || !Object.hasOwn(files, location.file)) return undefined;
  const first = Math.max(1, location.line - 1);
  const lines = files[location.file].split("\n").slice(first - 1, location.line + LINES_AROUND);
  const rows = lines.map((text, at) => {
    const kind = first + at === location.line ? "line marked" : "line";
    return html`<span class="${kind}" data-line="${first + at}"
      >${text.slice(0, MAX_LINE_LENGTH)}</span
    >`;
  });
  return html`<pre class="code">${rows}</pre>`;
}
