import { describeProblem, type Problem } from "../core/fault";

/** "mistake": WebGL or the game refuses it too. "limit": it may be valid, but we do not run it. */
export type ShaderProblem = Problem & { cause: "mistake" | "limit" };

/** Shaders run outside the sandbox, so everything that can grow has a cap. */
export const LIMITS = {
  characters: 200_000,
  /** The parser takes some 20 kB for each, of a Worker's 160 MB. */
  tokens: 4000,
  macroTokens: 100_000,
  nesting: 48,
  expressionDepth: 250,
  numbersInValue: 1024,
  numbersInShader: 16_384,
  generatedLines: 30_000,
  stepsPerRun: 20_000,
} as const;

export class ShaderFault extends Error {
  readonly line: number;
  readonly kind: ShaderProblem["cause"];

  constructor(kind: ShaderProblem["cause"], line: number, message: string) {
    super(message);
    this.kind = kind;
    this.line = line;
  }

  problemIn(file: string): ShaderProblem {
    const problem = {
      cause: this.kind,
      message: this.message,
      location: { file, line: this.line },
    };
    if (this.kind === "mistake") return problem;
    return {
      ...problem,
      unsure: `A shader that may be right was not run. ${describeProblem(problem)}`,
    };
  }
}

export function mistake(line: number, message: string): ShaderFault {
  return new ShaderFault("mistake", line, message);
}

export function limit(line: number, message: string): ShaderFault {
  const whose = "This is a limit of Arcade Workbench, not a rule of GLSL.";
  return new ShaderFault("limit", line, `${message} ${whose}`);
}
