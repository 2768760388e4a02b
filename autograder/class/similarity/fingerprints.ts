import { WinnowFilter } from "@dodona/dolos-core";
import type { LayoutFingerprints } from "../../../engine/sandbox/layout";
import { isCode, isSource, type Files, type Pack } from "../../../engine/sandbox/pack";
import { withoutStarterCode } from "../../submission/repository/fingerprints";
import { shaderTokensOf, tokensOf, type Token } from "./tokens";

/** A run of this many tokens, two or three lines, is the least that counts as a match. */
const RUN_LENGTH = 23;
/** One run is kept from every so many that follow each other. Shaders are short, and keep all. */
const WINDOWS = { code: 6, shaders: 1 };
/** About 2,500 lines of code, or 150 of shaders. It bounds the memory that one submission can take. */
const MAX_FINGERPRINTS = { code: 5000, shaders: 3000 };

/** Each fingerprint is four numbers: its hash, its file's place, its first line and its last. */
export const STRIDE = 4;

export interface Fingerprints {
  files: string[];
  numbers: ArrayLike<number>;
}

/** Shaders are compared apart: a copied one is too small a share of the whole to show. */
export type Language = "code" | "shaders";
export type WorkFingerprints = Record<Language, Fingerprints>;

/** The hash of every run in what was handed out. No student wrote those. */
export function handedOutRuns({ stubs, given }: Pick<Pack, "stubs" | "given">): Set<number> {
  const everyRun = new WinnowFilter(RUN_LENGTH, 1);
  const readings = Object.entries({ ...stubs, ...given })
    .filter(([file]) => isSource(file))
    .flatMap(([file, source]) => [
      ...readingsOf(file, source),
      // What is unused in a stub is used once it is filled in.
      ...(isCode(file) ? [tokensOf(source, { keepsDeadCode: true })] : []),
    ]);
  const runs = readings.flatMap((tokens) => everyRun.fingerprints(textsOf(tokens)));
  return new Set(runs.map(({ hash }) => hash));
}

/** `starter` is given for a whole repository, whose handed-out code is known only by digests. */
export function fingerprintsOf(
  files: Files,
  handedOut: ReadonlySet<number>,
  starter?: LayoutFingerprints,
): WorkFingerprints {
  const inLanguage = (language: Language): Fingerprints => {
    const filter = new WinnowFilter(RUN_LENGTH, WINDOWS[language]);
    const names = Object.keys(files).filter(
      (file) => isSource(file) && isCode(file) === (language === "code"),
    );
    const numbers: number[] = [];
    for (const [place, file] of names.entries()) {
      const ownLines = starter && withoutStarterCode(files[file], starter).split("\n");
      for (const reading of readingsOf(file, files[file])) {
        const tokens = reading.filter(({ line }) => ownLines?.[line - 1]?.trim() !== "");
        for (const { hash, start, stop } of filter.fingerprints(textsOf(tokens))) {
          if (handedOut.has(hash) || numbers.length >= MAX_FINGERPRINTS[language] * STRIDE)
            continue;
          const lines = tokens.slice(start, stop + 1).map(({ line }) => line);
          const [first, last] = [Math.min(...lines), Math.max(...lines)];
          // A run that leaps over a stretch of the starter would show all of that as a match.
          if (starter && last - first > RUN_LENGTH) continue;
          numbers.push(hash, place, first, last);
        }
      }
    }
    return { files: names, numbers };
  };
  return { code: inLanguage("code"), shaders: inLanguage("shaders") };
}

/** Honest shaders often have one shape, so a shader is read with its numbers as well as without. */
function readingsOf(file: string, source: string): Token[][] {
  if (isCode(file)) return [tokensOf(source)];
  const tokens = shaderTokensOf(source);
  return [
    tokens,
    tokens.map(({ text, line }) => ({ text: /^\d/.test(text) ? "number" : text, line })),
  ];
}

function textsOf(tokens: Token[]): string[] {
  return tokens.map(({ text }) => text);
}
