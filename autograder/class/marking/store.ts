import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../../engine/core/fault";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { writeAllWhole } from "../../system/writing";
import { readInput } from "../../system/read-input";
import { decisionSchema, type Decision, type Draft } from "./decision";

export const MARKING_FOLDER = "marking";

const REMEDY = "Put back a good copy, or move it out of that folder to go on without it.";
const DECISION: StoredFormat<Decision> = {
  kind: "marking decision",
  newestFormat: 1,
  schema: decisionSchema,
  remedy: REMEDY,
};

export interface Marking {
  /** Oldest first. */
  decisions: Decision[];
  /** A sentence for each file that cannot be used. */
  unreadable: string[];
}

/**
 * A file for each decision, under a name that no other has. Nothing is ever written over, so markers
 * need no lock, and two copies are put together by putting their files in one folder.
 */
export class DecisionStore {
  private readonly folder: string;
  private readonly known = new Map<string, { stamp: string; content: Decision | string }>();

  constructor(
    out: string,
    private readonly assignment: string,
  ) {
    this.folder = path.join(out, MARKING_FOLDER);
  }

  /** A file that has not changed is not read again, and gives the same object. */
  read(): Marking {
    const byId = new Map<string, { file: string; decision: Decision }>();
    const unreadable: string[] = [];
    for (const file of jsonFilesBelow(this.folder)) {
      const content = this.contentOf(file);
      if (typeof content === "string") {
        unreadable.push(content);
        continue;
      }
      const twin = byId.get(content.id);
      if (!twin) byId.set(content.id, { file, decision: content });
      else if (!isDeepStrictEqual(twin.decision, content))
        unreadable.push(`${file} and ${twin.file} are one decision, but differ. Keep one of them.`);
    }
    const decisions = Array.from(byId.values(), ({ decision }) => decision);
    const order = ({ time, id }: Decision): string => `${time} ${id}`;
    return { decisions: decisions.sort((a, b) => (order(a) < order(b) ? -1 : 1)), unreadable };
  }

  /** A mark that was worked out without one of the decisions could be wrong. */
  readAll(): Decision[] {
    const { decisions, unreadable } = this.read();
    if (unreadable.length > 0) throw new UserError(unreadable.slice(0, 10).join("\n"));
    return decisions;
  }

  /** They are on the disk when this returns. */
  add(drafts: Draft[], marker: string): void {
    const time = new Date().toISOString();
    const who = marker
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^a-z0-9]/g, "")
      .slice(0, 20);
    const files = drafts.map((draft) => {
      const parts = [time.replace(/[-:]|\.\d+/g, ""), who, randomBytes(6).toString("hex")];
      const id = parts.filter(Boolean).join("-");
      const { assignment } = this;
      const decision = { kind: DECISION.kind, format: 1, id, assignment, marker, time, ...draft };
      const text = `${JSON.stringify(decisionSchema.parse(decision), null, 2)}\n`;
      return [path.join(this.folder, `${id}.json`), text] as const;
    });
    writeAllWhole(files);
  }

  private contentOf(file: string): Decision | string {
    const stats = statSync(file, { throwIfNoEntry: false });
    const stamp = `${stats?.ctimeMs} ${stats?.size}`;
    if (this.known.get(file)?.stamp !== stamp)
      this.known.set(file, { stamp, content: this.parse(file) });
    return this.known.get(file)!.content;
  }

  private parse(file: string): Decision | string {
    try {
      const decision = parseStored(decodeText(readInput(file, "a decision")), file, DECISION);
      if (decision.assignment === this.assignment) return decision;
      return `${file} is about ${decision.assignment}, not ${this.assignment}. Move it to that assignment's folder.`;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      return `${file} cannot be read (${(error as NodeJS.ErrnoException).code}). ${REMEDY}`;
    }
  }
}

/** A colleague's folder may have been dropped in whole. A name with a dot is git's, or half written. */
function jsonFilesBelow(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const place = path.join(folder, entry.name);
      if (entry.isDirectory()) return jsonFilesBelow(place);
      return /\.json$/i.test(entry.name) ? [place] : [];
    })
    .sort();
}
