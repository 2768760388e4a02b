import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { OWN_FOLDER } from "../system/folders";
import { writeWhole, writing } from "../system/writing";

/** Copies of files that are about to be replaced, in a new folder of `.arcade/backups`. */
export class Backup {
  /** Set once a file has been kept. */
  folder?: string;

  constructor(private readonly root: string) {}

  /** `file` is a path inside the root. `content` is a version of it other than the one on disk. */
  keep(file: string, content?: string | Uint8Array): void {
    const bytes = content ?? readFileSync(path.join(this.root, file));
    this.folder ??= writing(backupsOf(this.root), () => this.newFolder());
    writeWhole(path.join(this.folder, file), bytes);
  }

  private newFolder(): string {
    const backups = backupsOf(this.root);
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    const name = local.toISOString().slice(0, 19).replace(/[T:]/g, "-");
    mkdirSync(backups, { recursive: true });
    for (let number = 1; ; number++) {
      const folder = path.join(backups, number === 1 ? name : `${name}-${number}`);
      // Others on the machine must not read a copy of what they could not read in its place.
      if (mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined) return folder;
    }
  }
}

/** The folders of earlier backups, the newest first. */
export function backupFolders(root: string): string[] {
  const backups = backupsOf(root);
  if (!existsSync(backups)) return [];
  const { compare } = new Intl.Collator("en", { numeric: true });
  return readdirSync(backups, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(backups, name))
    .sort((one, other) => compare(other, one));
}

function backupsOf(root: string): string {
  return path.join(root, OWN_FOLDER, "backups");
}
