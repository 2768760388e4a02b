import { lstatSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { sameBytes } from "../../engine/core/media";
import { decodeText } from "../../engine/core/text";
import type { Assignment } from "../catalog/assignment";
import { Backup } from "../workspace/backup";
import { entriesAt } from "../submission/disk";
import type { Entry } from "../submission/entries";
import { findStudentFiles } from "../submission/find-files";
import { loadPack } from "../catalog";
import { writeAllWhole, writeWhole } from "../system/writing";
import { isAllowed, requireAllowed } from "./file-rules";
import {
  restoring,
  type ChangeOutcome,
  type EarlierVersion,
  type WorkChange,
} from "../publish/site/protocol";
import { UNSAVED_ENDING, WorkHistory } from "./work-history";

/** A student's `exercises/<id>`, as the page may change it. */
export class WorkFolder {
  private readonly workspace: string;
  private readonly history: WorkHistory;

  constructor(
    readonly assignment: Assignment,
    readonly folder: string,
  ) {
    this.workspace = path.dirname(path.dirname(folder));
    this.history = new WorkHistory(this.workspace, folder);
    this.noticeChanges();
  }

  /** Call when another program may have saved. */
  noticeChanges(): void {
    try {
      this.history.keepReplaced();
    } catch {
      // The work must still open on a full disk. The next change tries again, and says why it failed.
    }
  }

  apply(change: WorkChange): ChangeOutcome {
    requireAllowed(change, this.assignment);
    this.history.keepReplaced();
    return change.type === "save" ? this.save(change) : this.replace(change);
  }

  /** Those that the page may put back, under the names that it knows the files by. */
  earlierVersions(): EarlierVersion[] {
    this.noticeChanges();
    const found = this.studentFiles(entriesAt(this.folder));
    const names = new Map([...found].map(([name, entry]) => [entry.path, name]));
    return this.history
      .versions()
      .map((version) => ({ ...version, path: names.get(version.path) ?? version.path }))
      .filter((version) => isAllowed({ type: "replace", ...restoring(version) }, this.assignment));
  }

  private save(change: Extract<WorkChange, { type: "save" }>): ChangeOutcome {
    const file = this.locate(change.path);
    const old = read(file);
    const now = old && decodeText(old);
    if (now === change.text) return {};
    // Nothing is lost by writing a file that has gone.
    if (now !== undefined && now !== change.base) return { conflict: true };
    const text = old?.includes("\r\n") ? change.text.replaceAll("\n", "\r\n") : change.text;
    const bytes = Buffer.from(text);
    if (old) this.history.keep(file, old);
    // The new one too: another editor may save over it once this command has stopped.
    this.history.keep(file, bytes);
    writeWhole(file, bytes);
    this.history.see(file, bytes);
    return {};
  }

  /** Every copy is made, in one folder, before any file is touched. */
  private replace(change: Extract<WorkChange, { type: "replace" }>): ChangeOutcome {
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
    const backup = new Backup(this.workspace);
    for (const { file, bytes } of contents(change.unsaved ?? {}, "", "utf8")) {
      backup.keep(path.relative(this.workspace, file) + UNSAVED_ENDING, bytes);
    }
    for (const { file, bytes } of all) {
      const old = read(file);
      if (old && !(bytes && sameBytes(old, bytes)))
        backup.keep(path.relative(this.workspace, file));
    }
    const written = all.flatMap(({ file, bytes }) => (bytes ? [[file, bytes] as const] : []));
    // A stub needs no copy: "Start again" brings it back.
    const stubs = Object.values(loadPack(this.assignment.game.id).stubs);
    for (const [file, bytes] of written) {
      if (!stubs.includes(bytes.toString())) this.history.keep(file, bytes);
    }
    writeAllWhole(written);
    for (const { file, bytes } of all) {
      if (!bytes) rmSync(file, { force: true });
      this.history.see(file, bytes);
    }
    return { keptIn: backup.folder && path.relative(this.workspace, backup.folder) };
  }

  private studentFiles(entries: Entry[]): Map<string, Entry> {
    const { id } = this.assignment.game;
    return findStudentFiles(entries, id, loadPack(id)).found;
  }

  /** The file that the grader reads under this name, whatever its letter case on disk. */
  private locate(name: string): string {
    const entries = entriesAt(this.folder);
    const entry =
      this.studentFiles(entries).get(name) ??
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
