import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { sameBytes } from "../../engine/core/media";
import { decodeText } from "../../engine/core/text";
import { MAX_SOURCE_BYTES } from "../../engine/sandbox/limits";
import { isSource } from "../../engine/sandbox/pack";
import { Backup, backupFolders } from "../workspace/backup";
import { entriesAt } from "../submission/disk";
import { filesBelow } from "../system/installation";
import type { EarlierVersion } from "../publish/site/protocol";

/** Added to the name of a backup of text that was never saved. */
export const UNSAVED_ENDING = ".unsaved";

/** The versions of the files in one `exercises/<id>`, kept among the workspace's backups. */
export class WorkHistory {
  /** Each code file as it last was, since another program gives no warning before it saves. */
  private lastSeen = new Map<string, Uint8Array>();

  constructor(
    private readonly workspace: string,
    private readonly folder: string,
  ) {}

  /** Keeps each version that has been replaced or deleted since the last look. */
  keepReplaced(): void {
    const code = (existsSync(this.folder) ? entriesAt(this.folder) : []).filter(
      (entry) =>
        isSource(entry.path.toLowerCase()) && !entry.isSpecial && entry.size <= MAX_SOURCE_BYTES,
    );
    const now = new Map(code.map((entry) => [path.join(this.folder, entry.path), entry.read()]));
    for (const [file, old] of this.lastSeen) {
      const bytes = now.get(file);
      if (!bytes || !sameBytes(old, bytes)) this.keep(file, old);
    }
    this.lastSeen = now;
  }

  /** Notes what we ourselves have just written, or with no bytes, removed. */
  see(file: string, bytes?: Uint8Array): void {
    if (bytes && isSource(file.toLowerCase())) this.lastSeen.set(file, bytes);
    else this.lastSeen.delete(file);
  }

  /** Makes no second copy of what is already the file's newest backup. */
  keep(file: string, bytes: Uint8Array): void {
    const inWorkspace = path.relative(this.workspace, file);
    const newest = backupFolders(this.workspace)
      .map((backup) => path.join(backup, inWorkspace))
      .find((copy) => existsSync(copy));
    if (bytes.length === 0 || (newest && sameBytes(readFileSync(newest), bytes))) return;
    new Backup(this.workspace).keep(inWorkspace, bytes);
  }

  /** The newest first, with those of `arcade reset`. Paths are as on disk. */
  versions(): EarlierVersion[] {
    return backupFolders(this.workspace).flatMap((backup) => {
      const copies = path.join(backup, path.relative(this.workspace, this.folder));
      return filesBelow(copies)
        .reverse()
        .map((name) => {
          const copy = path.join(copies, name);
          const bytes = readFileSync(copy);
          const isUnsaved = name.endsWith(UNSAVED_ENDING);
          return {
            path: isUnsaved ? name.slice(0, -UNSAVED_ENDING.length) : name,
            content: name.startsWith("assets/") ? bytes.toString("base64") : decodeText(bytes),
            keptAt: statSync(copy).mtime.toISOString(),
            ...(isUnsaved && { isUnsaved }),
          };
        });
    });
  }
}
