import type { Location } from "../../engine/core/fault";
import { isCode, isSource } from "../../engine/sandbox/pack";
import type { Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import { likenesses } from "./wording";

interface ShaderLine extends Location {
  text: string;
  /** The name of the function that it is in. */
  within?: string;
  /** The variable that it gives a value, or the function that it starts or gives a result. */
  makes?: string;
}

const HEADER = /^\w+\s+(\w+)\s*\([^;]*$/;
const OUTPUT = /^gl_(?:FragColor|Position)$/;

/** A shader is not traced. Its lines are followed back from the colour that it gives. */
export function shaderClues({ setup, check, crash }: FailedRun): Clue[] {
  const { location } = check;
  if (!location || isCode(location.file) || crash) return [];
  const files = Object.keys(setup.files).filter((file) => isSource(file) && !isCode(file));
  const lines = files.flatMap((file) => linesOf(file, setup.files[file]));
  const named = lines.find(
    ({ file, line, text }) => file === location.file && line === location.line && HEADER.test(text),
  )?.within;
  const feeds = feedersOf(lines, (line) => OUTPUT.test(line.makes ?? ""));
  const feedsNamed = feedersOf(lines, (line) => named !== undefined && line.makes === named);
  const likeness = likenesses(
    `${check.title} ${check.message}`,
    lines.map(({ text }) => text),
  );

  return lines.flatMap((place, at): Clue[] => {
    const { makes, text, file, within } = place;
    if (!makes) return [];
    const clues: Clue[] = [{ signal: "wordsOfRule", place, strength: likeness[at] }];
    const isUsed =
      OUTPUT.test(makes) ||
      makes === "main" ||
      lines.some((other) => other.makes !== makes && uses(other, makes));
    if (!isUsed && !HEADER.test(text) !== (makes === within)) {
      const isNamed =
        named === undefined ? !HEADER.test(text) : feedsNamed.has(place) || within === named;
      clues.push({
        signal: "unusedInShader",
        place,
        strength: isNamed ? 1 : 0.3,
        reason: `No line uses ${makes}, so it has no effect on the picture.`,
      });
    }
    if (HEADER.test(text) || /^(?:uniform|varying|attribute)\b/.test(text))
      clues.push({ signal: "bare", place });
    if ((setup.pack.stubs[file] ?? "").includes(text)) clues.push({ signal: "handedOut", place });
    const what = makes === within ? `the result of ${makes}` : `\`${makes}\``;
    const use = OUTPUT.test(makes) ? "the shader's result" : "which goes into the shader's result";
    if (feeds.has(place))
      clues.push({
        signal: "inShader",
        place,
        strength: file === location.file ? 1 : 0.6,
        reason: `This decides ${what}, ${use}.`,
      });
    if (feedsNamed.has(place))
      clues.push({
        signal: "inShaderFunction",
        place,
        strength: within === named ? 1 : 0.7,
        reason: `This decides ${what}, and the check is about ${named}.`,
      });
    return clues;
  });
}

function linesOf(file: string, source: string): ShaderLine[] {
  const blanked = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) =>
    comment.replace(/[^\n]/g, ""),
  );
  let [depth, within]: [number, string?] = [0];
  return blanked.split("\n").map((whole, at) => {
    const text = whole.trim();
    const header = depth === 0 ? HEADER.exec(text)?.[1] : undefined;
    if (depth === 0 && !text.startsWith("{")) within = header;
    depth += text.split("{").length - text.split("}").length;
    const assigned =
      /(\w+)(?:\.\w+|\[\w+\])?\s*[-+*/]?=(?!=)/.exec(text) ??
      /^(?:#define|(?:uniform|varying|attribute)\b.*)\s(\w+)/.exec(text);
    const makes = header ?? (/\breturn\b|^if\b/.test(text) && !assigned ? within : assigned?.[1]);
    return { file, line: at + 1, text, within, makes };
  });
}

function uses({ text }: ShaderLine, name: string): boolean {
  return text.split(/\W+/).includes(name);
}

function feedersOf(lines: ShaderLine[], isStart: (line: ShaderLine) => boolean): Set<ShaderLine> {
  const reached = new Set(lines.filter(isStart));
  for (const user of reached) {
    for (const line of lines) {
      const isLocal =
        line.within !== undefined &&
        line.makes !== line.within &&
        /^(?:float|int|bool|[bi]?vec|mat)/.test(line.text);
      if (line.makes && uses(user, line.makes) && (!isLocal || line.within === user.within))
        reached.add(line);
    }
  }
  return reached;
}
