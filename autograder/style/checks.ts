import { count } from "../../engine/core/text";
import { isCode } from "../../engine/sandbox/pack";
import type { Grading } from "../checks/grading";
import { findStyleProblems, type StyleProblem } from "./rules";

const STYLE_CHECKS: { rule: StyleProblem["rule"]; title: string; sentence: string }[] = [
  {
    rule: "doc-comments",
    title: "every function has a doc comment *",
    sentence: "A doc comment gives the purpose, each parameter, and the return value if any.",
  },
  {
    rule: "space-before-bracket",
    title: "no space comes between a name and its ( or [ *",
    sentence: "Write f(5) and list[0], with the bracket against the name.",
  },
  {
    rule: "space-around-operators",
    title: "operators have one space on each side *",
    sentence: "Write x = 4 + 1, with one space on each side of an operator.",
  },
  {
    rule: "space-after-commas",
    title: "commas have a space after and none before *",
    sentence: "Write f(4, 5), with a space after a comma and none before.",
  },
];

export const STYLE_PART = "Style";

export function isStyleCheck({ id }: { id: string }): boolean {
  return STYLE_CHECKS.some(({ rule }) => id === `style-${rule}`);
}

/** The "Style" part, which an assignment ends with unless its manifest says otherwise. */
export function styleChecks({ describe, it, expect, lab }: Grading): void {
  // Only files that the game uses count: a stray old copy costs nothing.
  const problems = lab.once(() => {
    const { files, stubs, filesRunBy } = lab.work;
    const starts = Object.keys(stubs).filter(isCode);
    const paths = new Set(starts.flatMap((path) => filesRunBy(path)));
    return [...paths].flatMap((path) => findStyleProblems(path, files[path]));
  });

  describe(STYLE_PART, () => {
    for (const { rule, title, sentence } of STYLE_CHECKS) {
      const spec = { id: `style-${rule}`, rule: sentence, needsProgress: true };
      // A whole repository answers to another course's handout, which has none of these rules.
      if (lab.work.isRepository) {
        it(`not required: ${title}`, { ...spec, points: 0 }, () => {});
        continue;
      }
      it(title, spec, () => {
        const found = problems().filter((problem) => problem.rule === rule);
        expect(found, () => ({
          saw: found[0].message + elsewhere(found.slice(1)),
          location: found[0].location,
        })).to.have.lengthOf(0);
      });
    }
  });
}

const MAX_PLACES = 6;

function elsewhere(others: StyleProblem[]): string {
  if (others.length === 0) return "";
  const places = others.map(({ location }) => `${location?.file}:${location?.line}`);
  const shown =
    places.slice(0, MAX_PLACES).join(", ") + (places.length > MAX_PLACES ? ", ..." : ".");
  return `\nMend ${count(others.length, "more place")} too: ${shown}`;
}
