import { WinnowFilter } from "@dodona/dolos-core";
import type { LayoutFingerprints } from "../../../engine/sandbox/layout";
import { isCode, type Files, type Pack } from "../../../engine/sandbox/pack";
import { withoutStarterCode } from "../../workspace/repository/fingerprints";
import { tokensOf, type Token } from "./tokens";

/** A run of this many tokens, two or three lines, is the least that counts as a match. */
const RUN_LENGTH = 23;
/** One run is kept from every so many that follow each other. */
const WINDOW = 6;
/** About 2,500 lines. It bounds the memory that one submission can take. */
const MAX_FINGERPRINTS = 5000;

/** Each fingerprint is four numbers: its hash, its file's place, its first line and its last. */
export const STRIDE = 4;

export interface Fingerprints {
  files: string[];
  numbers: ArrayLike<number>;
}

/** The hash of every run in what was handed out. No student wrote those. */
export function handedOutRuns({ stubs, given }: Pick<Pack, "stubs" | "given">): Set<number> {
  const everyRun = new WinnowFilter(RUN_LENGTH, 1);
  const code = Object.entries({ ...stubs, ...given }).filter(([file]) => isCode(file));
  const runs = code.flatMap(([, source]) => everyRun.fingerprints(textsOf(tokensOf(source))));
  return new Set(runs.map(({ hash }) => hash));
}

/** `starter` is given for a whole repository, whose handed-out code is known only by digests. */
export function fingerprintsOf(
  code: Files,
  handedOut: ReadonlySet<number>,
  starter?: LayoutFingerprints,
): Fingerprints {
  const filter = new WinnowFilter(RUN_LENGTH, WINDOW);
  const files = Object.keys(code).filter(isCode);
  const numbers: number[] = [];
  for (const [place, file] of files.entries()) {
    const ownLines = starter && withoutStarterCode(code[file], starter).split("\n");
    const tokens = tokensOf(code[file]).filter(({ line }) => ownLines?.[line - 1]?.trim() !== "");
    for (const { hash, start, stop } of filter.fingerprints(textsOf(tokens))) {
      if (handedOut.has(hash) || numbers.length >= MAX_FINGERPRINTS * STRIDE) continue;
      const lines = tokens.slice(start, stop + 1).map(({ line }) => line);
      const [first, last] = [Math.min(...lines), Math.max(...lines)];
      // A run that leaps over a stretch of the starter would show all of that as a match.
      if (starter && last - first > RUN_LENGTH) continue;
      numbers.push(hash, place, first, last);
    }
  }
  return { files, numbers };
}

function textsOf(tokens: Token[]): string[] {
  return tokens.map(({ text }) => text);
}
