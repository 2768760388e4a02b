import type { JSX } from "preact";
import type { Progress } from "../../autograder/publish/site/protocol";
import { Icon } from "./icon";

const LEVELS = { incomplete: "Incomplete", satisfactory: "Satisfactory", excellent: "Excellent" };

/** The level in words, the points, and a bar. */
export function Standing({ level, score, maxScore, grade, unsure }: Progress): JSX.Element {
  return (
    <div class="standing" data-level={level} title={unsure}>
      <b>
        {level !== "incomplete" && <Icon name={level === "excellent" ? "star" : "tick"} />}
        {LEVELS[level]}
        {grade && `, grade ${grade}`}
        {unsure && " (unsure)"}
      </b>
      <span>
        {score} of {maxScore} points
      </span>
      <i class="meter" style={{ "--share": score / maxScore }} />
    </div>
  );
}
