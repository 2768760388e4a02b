import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { sameBytes } from "../../engine/core/media";
import { decodeText } from "../../engine/core/text";
import type { Assignment } from "../assignments/assignment";
import { Backup } from "../workspace/backup";
import { entriesAt } from "../workspace/disk";
import { findStudentFiles } from "../workspace/find-files";
import { loadPack } from "../workspace/installation";
import { requireAllowed } from "./file-rules";
import type { ChangeOutcome, WorkChange } from "./protocol";

/** A student's `exercises/<id>`, as the page may change it. */
export class WorkFolder {
  private readonly workspace: string;

  constructor(
    private readonly assignment: Assignment,
    private readonly folder: string,
  ) {
    this.workspace = path.dirname(path.dirname(folder));
  }

  apply(change: WorkChange): ChangeOutcome {
    requireAllowed(change, this.assignment);
    if (change.type === "save") return this.save(change);
    const backup = new Backup(this.workspace);
    if (change.type === "keep") {
      backup.keep(path.relative(this.workspace, this.locate(change.path)), change.text);
    } else this.replace(change, backup);
    return { keptIn: backup.folder && path.relative(this.workspace, backup.folder) };
  }

  private save(change: Extract<WorkChange, { type: "save" }>): ChangeOutcome {
    const file = this.locate(change.path);
    const bytes = read(file);
    const now = bytes && decodeText(bytes);
    if (now === change.text) return {};
    // Nothing is lost by writing a file that has gone.
    if (now !== undefined && now !== change.base) return { conflict: true };
    write(file, bytes?.includes("\r\n") ? change.text.replaceAll("\n", "\r\n") : change.text);
    return {};
  }

  /** Every copy is made before any file is touched. */
  private replace(change: Extract<WorkChange, { type: "replace" }>, backup: Backup): void {
    const contents = (
      record: typeof change.files,
      prefix: string,
      encoding: BufferEncoding,
    ): { file: string; bytes?: Buffer }[] =>
      Object.entries(record).map(([name, content]) => ({
        file: this.locate(prefix + name),
        bytes: content === null ? undefined : Buffer.from(content, encoding),
      }));
    const all = [
      ...contents(change.files, "", "utf8"),
      ...contents(change.assets, "assets/", "base64"),
    ];
    for (const { file, bytes } of all) {
      const old = read(file);
      if (old && !(bytes && sameBytes(old, bytes)))
        backup.keep(path.relative(this.workspace, file));
    }
    for (const { file, bytes } of all) {
      if (bytes) write(file, bytes);
      else rmSync(file, { force: true });
    }
  }

  /** The file that the grader reads under this name, whatever its letter case on disk. */
  private locate(name: string): string {
    const { id } = this.assignment.game;
    const entries = entriesAt(this.folder);
    const entry =
      findStudentFiles(entries, id, loadPack(id)).found.get(name) ??
      entries.find((one) => one.path === name) ??
      entries.find((one) => one.path.toLowerCase() === name.toLowerCase());
    let file = this.folder;
    for (const step of (entry?.path ?? name).split("/")) {
      file = path.join(file, step);
      if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new UserError(`${file} is a link, which the checks do not follow. Use a real file.`);
      }
    }
    return file;
  }
}

function read(file: string): Buffer | undefined {
  return lstatSync(file, { throwIfNoEntry: false }) && readFileSync(file);
}

/** By way of another file, so that a full disk cannot leave half of one. */
function write(file: string, content: string | Uint8Array): void {
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.saving`);
  mkdirSync(path.dirname(file), { recursive: true });
  rmSync(draft, { force: true });
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
