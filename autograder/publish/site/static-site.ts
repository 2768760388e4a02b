import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import { allAssignments, packFile } from "../../catalog";
import { isIgnoredName } from "../../system/ignored-names";
import { builtFile } from "../../system/installation";
import { writing } from "../../system/writing";
import { addOfflineFiles } from "./offline";
import { OWN_FOLDERS } from "./offline-protocol";
import { SITE_FILE, TYPES_FILE } from "./protocol";
import { generatedFiles, solvedAssignments } from "./site";

interface StaticSiteOptions {
  out: string;
  /** Includes the solutions' code, so that the finished games can be played. */
  playable: boolean;
  /** Changes the files before they are listed for the offline copy. */
  amend?: (folder: string) => void;
}

/** Writes the workbench as files for any web host. An earlier site in `out` is replaced. */
export function writeStaticSite({ out, playable, amend }: StaticSiteOptions): void {
  const solved = playable ? solvedAssignments() : [];
  if (playable && solved.length === 0) {
    throw new UserError("This copy has no solutions. Leave out --with-solutions.");
  }
  requireFreeOrOurs(out);
  writing(out, () => {
    // The earlier site stays whole until the new one is. A killed run's draft may hold solutions.
    const draft = path.join(out, ".arcade-draft");
    rmSync(draft, { recursive: true, force: true });
    try {
      fill(draft, solved);
      amend?.(draft);
      addOfflineFiles(draft);
      // These go first: they mark the folder as ours even if the rest is cut short.
      const names = new Set([SITE_FILE, TYPES_FILE, ...OWN_FOLDERS, ...readdirSync(draft)]);
      for (const name of names) {
        const [fresh, place] = [path.join(draft, name), path.join(out, name)];
        if (OWN_FOLDERS.includes(name)) rmSync(place, { recursive: true, force: true });
        if (existsSync(fresh)) renameSync(fresh, place);
      }
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  });
}

function fill(out: string, solved: string[]): void {
  for (const [address, generate] of generatedFiles({ server: false, playable: solved })) {
    mkdirSync(path.dirname(path.join(out, address)), { recursive: true });
    writeFileSync(path.join(out, address), JSON.stringify(generate()));
  }
  cpSync(builtFile("web"), out, { recursive: true });
  for (const { game } of allAssignments()) {
    cpSync(packFile(game.id), path.join(out, "packs", game.id), {
      recursive: true,
      filter: (source) => path.basename(source) !== "tiny",
    });
  }
  cpSync(builtFile("docs"), path.join(out, "docs"), { recursive: true });
  // Without this, GitHub Pages turns the handouts into pages of its own.
  writeFileSync(path.join(out, ".nojekyll"), "");
}

function requireFreeOrOurs(out: string): void {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(out).every(isIgnoredName))) return;
  const has = (file: string): boolean => existsSync(path.join(out, file));
  if (stats.isDirectory() && has(SITE_FILE) && has(TYPES_FILE)) return;
  throw new UserError(`${out} already holds something else. Choose a new or empty folder.`);
}
