import type { JSX } from "preact";
import type { Progress } from "../../autograder/runner/check-loop";
import { allPass } from "../../autograder/runner/result";
import { failuresOf } from "../../autograder/runner/verdicts";
import type { Checker } from "../checks/checker";
import { newsToTell, withErrorsApart } from "../checks/errors-apart";
import { levelInWords } from "../ui/standing";

/** Tells a screen reader how each save went, whichever pane is showing. */
export function Announcer({ checker }: { checker: Checker }): JSX.Element {
  return (
    <p class="unseen" role="status" aria-label="Verdict">
      {verdictOf(checker.progress.value)}
    </p>
  );
}

function verdictOf(progress: Progress): string {
  const { isChecking, problem, graded } = progress;
  if (isChecking) return "Checking…";
  if (problem !== undefined || !graded) return problem ?? "";
  const result = withErrorsApart(graded);
  const standing = `${levelInWords(result)}: ${result.score} of ${result.maxScore} points.`;
  const [next] = failuresOf(result);
  if (!next) return `${standing} ${allPass(result)}`;
  const news = newsToTell(progress)?.text.replace(/[^.!]$/, "$&.");
  return [standing, news, `Next: ${next.title}.`].join(" ");
}
