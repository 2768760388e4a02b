import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { findAssignment, packFile } from "../../catalog";
import { GRADING_FILES } from "../../catalog/assignment";
import type { FailureFrame } from "../../runner/failure-frame";
import type { Result } from "../../runner/result";
import type { GradeRequest } from "../../runner/run-checks";
import { builtFile, filesBelow } from "../../system/installation";
import { writing } from "../../system/writing";

export const CACHE_FOLDER = "arcade-cache";

interface Cached {
  result: Result;
  /** Of every failure, or else left out. With them, a report need not play the game again. */
  frames?: FailureFrame[];
}

const CACHED: StoredFormat<Cached & { checksum: string }> = {
  kind: "cached result",
  newestFormat: 1,
  schema: z.object({
    checksum: z.string(),
    result: z.custom<Result>(),
    frames: z.array(z.custom<FailureFrame>()).optional(),
  }),
  remedy: "It is graded again.",
};

/**
 * A file for each result, named by a digest of all that decides it: the grader's own code, the
 * course, the student's files and the seed. Points and lateness are applied afterwards, on every run.
 */
export class ResultCache {
  private readonly grader: string;

  /** It reads from all of the folders, and writes to `out`. */
  constructor(
    id: string,
    private readonly out: string,
    private readonly readFrom: readonly string[],
  ) {
    const hash = createHash("sha256");
    const code = filesBelow(builtFile("node")).map((file) => builtFile("node", file));
    const pack = GRADING_FILES.map((file) => packFile(id, file));
    for (const file of [...code, builtFile("quickjs.wasm"), ...pack]) {
      hash.update(readFileSync(file));
    }
    hash.update(JSON.stringify({ ...findAssignment(id), folder: undefined }));
    this.grader = hash.digest("hex");
  }

  keyOf({ setup: { files, media, repository, unsureIfUnmet }, seed, notes }: GradeRequest): string {
    return digest([this.grader, seed, notes, files, media, repository, unsureIfUnmet]);
  }

  /** One that is missing, damaged or of another format is simply not there. */
  get(key: string): Result | undefined {
    return this.read(key)?.result;
  }

  framesOf(key: string): FailureFrame[] | undefined {
    return this.read(key)?.frames;
  }

  put(key: string, result: Result, frames?: FailureFrame[]): void {
    const stored = { kind: CACHED.kind, format: 1, checksum: digest(result), result, frames };
    const file = path.join(this.out, CACHE_FOLDER, `${key}.json`);
    // One that is cut short fails its checksum, so there is no need to wait for the disk.
    writing(file, () => writeFileSync(file, JSON.stringify(stored)));
  }

  private read(key: string): Cached | undefined {
    for (const folder of this.readFrom) {
      try {
        const text = readFileSync(path.join(folder, CACHE_FOLDER, `${key}.json`), "utf8");
        const { checksum, result, frames } = parseStored(text, key, CACHED);
        if (checksum !== digest(result)) continue;
        if (folder !== this.out) this.put(key, result, frames);
        return { result, frames };
      } catch {
        continue;
      }
    }
    return undefined;
  }
}

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
