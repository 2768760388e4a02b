import { withCode } from "../../../../engine/core/text";
import type { Files } from "../../../../engine/sandbox/pack";
import { byPart, type CheckResult } from "../../../runner/result";
import { placeOf } from "../../marking/comments";
import { markingForStudent } from "../../marks/marked";
import type { ManualMark, StudentRecord } from "../../marks/results";
import { forStudent, hasHiddenChecks, type StudentResult } from "../../settings/apply";
import type { AssignmentSettings } from "../../settings/schema";
import { html, type Markup } from "../html";
import { lineOf, type LikeliestLine } from "../likeliest-line";
import { imageOf, stillOf, type Still } from "../still/still";
import { markText, SIGNS } from "../words";
import { commentBox, commentedFiles, excerpt, type PlacedComment } from "./code-listing";

/** The work as it was graded. */
export interface ShownWork {
  files: Files;
  stills: Still[];
  likeliest?: LikeliestLine;
}

type Commented = ShownWork & { comments: PlacedComment[] };

/** What one student, or one team, may read. */
export function pageBody(
  student: StudentRecord,
  work: ShownWork,
  settings: AssignmentSettings,
): Markup {
  const { status, result, mark, remarks } = student;
  const isWithheld = hasHiddenChecks(settings);
  if (student.isOnlyUnmarked) return notice("Your work is not marked yet. That is not a zero.");
  // It may not be certain whose work this is, so none of the work is shown.
  if (status === "needs a look") {
    // The reason could tell of a hidden check.
    const reason = !isWithheld && result?.unsure;
    return html`${notice("Your instructor needs to look at this before it has a mark. That is not a zero.")}
    ${reason && html`<p class="remark">${reason}</p>`}`;
  }
  if (status === "nothing handed in")
    return notice("No work of yours was found. If you handed it in, tell your instructor.");

  const shown = result && forStudent(result, settings);
  const marking = markingForStudent(student, settings);
  const comments = marking.comments.map((comment) => ({
    comment,
    place: placeOf(comment.at, work.files),
  }));
  const withheld = shown?.remaining ?? "Your mark is hidden until grades are published.";
  return html`${isWithheld ? notice(withheld) : mark && html`<p class="mark">${markText(mark)}</p>`}
  ${shown?.level && html`<p>The checks find this work <b>${shown.level}</b>${shown.level === "incomplete" && ": a check without a * does not pass yet"}.</p>`}
  ${[...remarks, ...(shown?.notes ?? [])].map((remark) => html`<p class="remark">${remark}</p>`)}
  ${fromMarkers(marking.manual, comments)}${commentedFiles(comments, work.files)}
  ${result && shown && checkList(shown, { ...work, comments }, result.assignment)}`;
}

function prose(text: string): Markup {
  return html`${withCode(text, (code) => html`<code>${code}</code>`)}`;
}

function notice(text: string): Markup {
  return html`<p class="notice">${text}</p>`;
}

function fromMarkers(manual: ManualMark[], comments: PlacedComment[]): Markup | undefined {
  const marks = manual
    .filter(({ points }) => points !== null)
    .map(
      ({ title, points, maxPoints }) =>
        html`<li>
          <span class="title">${title}</span><span class="points">${points}/${maxPoints}</span>
        </li>`,
    );
  const onTheWhole = comments
    .filter(({ comment, place }) => !place && !comment.check)
    .map(({ comment }) => {
      const { at } = comment;
      const quote = at && html`<p>On a line that was in ${at.file}: <code>${at.code}</code></p>`;
      return html`${quote}${commentBox(comment)}`;
    });
  if (marks.length + onTheWhole.length === 0) return undefined;
  return html`<section class="card">
    <h2>From your marker</h2>
    ${
      marks.length > 0 &&
      html`<ul class="checks by-eye">
        ${marks}
      </ul>`
    }${onTheWhole}
  </section>`;
}

function checkList({ checks, output }: StudentResult, work: Commented, id: string): Markup {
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
          ${inPart.map((check) => checkItem(check, work))}
        </ul>
      </section>`,
  );
  const printed = html`<section class="card">
    <h2>Your code printed</h2>
    <pre class="code">${output}</pre>
  </section>`;
  const advice = html`<p class="quiet">
    To find the line behind a failure, run <code>arcade why ${id}</code> on your work.
  </p>`;
  return html`${parts}${output && printed}${failed.length > 0 && advice}
    <p class="quiet">A check marked * is for excellence.</p>`;
}

function checkItem(check: CheckResult, work: Commented): Markup {
  const { files, stills, comments } = work;
  const { id, status, title, points, maxPoints, message, location } = check;
  const still = stillOf(check, stills);
  const suspect = lineOf(check, work.likeliest);
  const said = comments.filter(({ comment }) => comment.check === id);
  return html`<li class="${status}">
    <span class="sign" role="img" aria-label="${status}">${SIGNS[status]}</span>
    <span class="title">${title}</span><span class="points">${points}/${maxPoints}</span>
    ${message && html`<p class="message">${prose(message)}</p>`}
    ${
      still &&
      html`<figure>
        ${imageOf(still, check)}
        <figcaption class="quiet">${still.caption}</figcaption>
      </figure>`
    }
    ${suspect && html`<p class="suspect"><b>The likeliest line: ${suspect.file}:${suspect.line}.</b> ${prose(suspect.reason)}</p>`}
    ${excerpt(suspect ?? location, files)}${said.map(({ comment }) => commentBox(comment))}
  </li>`;
}
