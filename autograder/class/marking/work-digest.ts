import { createHash } from "node:crypto";
import { UserError } from "../../../engine/core/fault";
import { isSource } from "../../../engine/sandbox/pack";
import type { Entry } from "../../submission/entries";
import { withoutProjectFiles } from "../../submission/find-root";
import { openInnerZips } from "../../submission/inner-zips";
import { couldBeCode, originalName, textOf } from "../../submission/likeness";
import type { Attempt } from "../intake/download";

/** Digests of work, which stay the same however a download names, wraps or zips its files. */
export class WorkDigests {
  private readonly bySource = new Map<string, string>();

  /** @param id the assignment's */
  constructor(private readonly id: string) {}

  of(attempts: Attempt[]): string {
    return digestOf(attempts.map((attempt) => this.ofOne(attempt)).join());
  }

  /** Reads them again, and says whether any has changed. */
  recheck(attempts: Attempt[]): boolean {
    const before = attempts.map(({ source }) => this.bySource.get(source));
    for (const { source } of attempts) this.bySource.delete(source);
    return attempts.some((it, at) => this.ofOne(it) !== (before[at] ?? this.ofOne(it)));
  }

  private ofOne(attempt: Attempt): string {
    if (!this.bySource.has(attempt.source)) {
      const digest = unlessRefused(() => {
        const entries = withoutProjectFiles(openInnerZips(attempt.entries()).entries, this.id);
        return digestOf(entries.flatMap(contentDigest).sort().join());
      });
      this.bySource.set(attempt.source, digest);
    }
    return this.bySource.get(attempt.source)!;
  }
}

function contentDigest(entry: Entry): string[] {
  if (couldBeCode(entry) || isSource(originalName(entry.path)))
    return [unlessRefused(() => digestOf(textOf(entry)))];
  return /\.(png|wav)$/i.test(entry.path) ? [unlessRefused(() => digestOf(entry.read()))] : [];
}

function unlessRefused(read: () => string): string {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return "refused";
    throw error;
  }
}

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
