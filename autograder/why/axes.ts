// Games do most things twice, across and down, and one is easily written for the other.
import type { Site } from "../../engine/trace/site";
import { quote, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";

const ACROSS = /\b(?:d?x|hw|left|right|width|WIDTH|[a-z]\w*(?:X|Width))\b/;
const DOWN = /\b(?:d?y|hh|top|bottom|height|HEIGHT|[a-z]\w*(?:Y|Height))\b/;
/** Such an expression has parts that need not agree, or is a distance or an area. */
const COMPOUND = /[,?*]|&&|\|\||=>/;
const LIMITING = /^(?:[\w.#]+ = )?(?:\w+\.)?(?:min|max|clamp)\(/;

export function axisClues({ trace, setup }: FailedRun): Clue[] {
  const codeOf = (site?: Site): string =>
    site ? setup.files[site.file].slice(site.from, site.to).replace(/"[^"]*"|'[^']*'/g, "") : "";
  return trace.sites.flatMap((place): Clue[] => {
    const { kind, syntax, operands = [] } = place;
    const code = codeOf(place);
    const mustAgree = LIMITING.test(code)
      ? !isLongerSide(code)
      : /write|test/.test(kind) && !COMPOUND.test(code);
    const pair = syntax === "ArrayExpression" ? code.slice(1, -1).split(",") : [];
    const reason = mustAgree
      ? mixed(code)
      : backwards(kind === "call" ? operands.map(codeOf) : pair);
    return reason ? [{ signal: "mixedAxes", place, reason }] : [];
  });
}

/** As in `Math.max(size.x, size.y)`. */
function isLongerSide(code: string): boolean {
  return /\(([\w.]*)(?:x, \1y|width, \1height)\)$/.test(code);
}

function mixed(code: string): string | undefined {
  const [across, down] = [ACROSS.exec(code)?.[0], DOWN.exec(code)?.[0]];
  if (!across || !down) return undefined;
  return `This mixes ${quote({ text: across })}, which goes across, with ${quote({ text: down })}, which goes down.`;
}

/** Arguments, or a pair in square brackets, in which down comes first. */
function backwards(parts: string[]): string | undefined {
  const across = parts.findIndex((part) => ACROSS.test(part) && !DOWN.test(part));
  const down = parts.findIndex((part) => DOWN.test(part) && !ACROSS.test(part));
  if (down < 0 || across !== down + 1) return undefined;
  const [first, second] = [down, across].map((at) => quote({ text: parts[at].trim() }));
  return `${first} goes down and ${second} goes across, but across usually comes first.`;
}
