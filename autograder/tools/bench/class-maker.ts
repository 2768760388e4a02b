import path from "node:path";
import { randomInt, seededRandom } from "../../../engine/core/random";
import type { Files } from "../../../engine/sandbox/pack";
import { readSources } from "../build/starter";
import { solutionFolder } from "../../catalog";
import { writeWhole } from "../../system/writing";

export function writeFiles(folder: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) writeWhole(path.join(folder, file), text);
}

/**
 * A folder for each invented student, holding Froggy's solution with code of their own in both
 * files. All are correct, which is the most work for us: no check is blocked.
 */
export function makeClass(folder: string, size: number): string[] {
  const solution = readSources(solutionFolder("froggy"));
  return Array.from({ length: size }, (_, index) => {
    const random = seededRandom(index);
    const student = path.join(folder, `Student ${String(index + 1).padStart(4, "0")}`);
    const files = Object.entries(solution).map(([file, text]) => [file, text + ownCode(random)]);
    writeFiles(student, Object.fromEntries(files) as Files);
    return student;
  });
}

/** Differs in structure and not only in names, so that the similarity search has work to do. */
function ownCode(random: () => number): string {
  const pick = (...choices: string[]): string => choices[randomInt(random, 0, choices.length - 1)];
  const expression = (depth: number): string => {
    if (depth === 0)
      return pick("n", "Math.abs(n)", "[n].length", String(randomInt(random, 1, 99)));
    return `(${expression(depth - 1)} ${pick("+", "-", "*", "%", "||")} ${expression(depth - 1)})`;
  };
  const steps = Array.from({ length: 4 }, () => {
    const [test, value] = [expression(1), expression(2)];
    return pick(
      `  n = ${value};`,
      `  if (${test}) n += ${value};`,
      `  n = ${test} ? ${value} : n;`,
    );
  });
  const comment = "/**\n * Stirs a number.\n * @param n the number\n * @returns another\n */";
  return `\n${comment}\nexport function stir(n: number): number {\n${steps.join("\n")}\n  return n;\n}\n`;
}
