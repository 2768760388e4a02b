import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { OWN_FOLDER } from "./folders";

/** Copies of files that are about to be replaced, in a new folder of `.arcade/backups`. */
export class Backup {
  /** Set once a file has been kept. */
  folder?: string;

  constructor(private readonly root: string) {}

  /** `file` is a path inside the root. `text` is a version of it that was never saved. */
  keep(file: string, text?: string): void {
    const bytes = text ?? readFileSync(path.join(this.root, file));
    const copy = path.join((this.folder ??= this.newFolder()), file);
    mkdirSync(path.dirname(copy), { recursive: true });
    writeFileSync(copy, bytes, { flush: true });
  }

  private newFolder(): string {
    const backups = path.join(this.root, OWN_FOLDER, "backups");
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    const name = local.toISOString().slice(0, 19).replace(/[T:]/g, "-");
    mkdirSync(backups, { recursive: true });
    for (let number = 1; ; number++) {
      const folder = path.join(backups, number === 1 ? name : `${name}-${number}`);
      if (mkdirSync(folder, { recursive: true }) !== undefined) return folder;
    }
  }
}
