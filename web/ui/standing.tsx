import type { JSX } from "preact";
import type { Progress } from "../../autograder/publish/site/protocol";
import { Icon } from "./icon";

const LEVELS = { incomplete: "Incomplete", satisfactory: "Satisfactory", excellent: "Excellent" };

export function levelInWords({ level, grade, unsure }: Progress): string {
  return `${LEVELS[level]}${grade ? `, grade ${grade}` : ""}${unsure ? " (unsure)" : ""}`;
}

/** The level in words, the points, and a bar. */
export function Standing(progress: Progress): JSX.Element {
  const { level, score, maxScore, unsure } = progress;
  return (
    <div class="standing" data-level={level} title={unsure}>
      <b>
        {level !== "incomplete" && <Icon name={level === "excellent" ? "star" : "tick"} />}
        {levelInWords(progress)}
      </b>
      <span>
        {score} of {maxScore} points
      </span>
      <i class="meter" style={{ "--share": score / maxScore }} />
    </div>
  );
}
