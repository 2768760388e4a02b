import { cpSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { messageOf, UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import {
  allAssignments,
  currentCatalog,
  findAssignment,
  loadPack,
  useCatalog,
  type CatalogEntry,
} from "../../catalog";
import { withGraders } from "../../runner/node-grader";
import { DEFAULT_SEED } from "../../runner/result";
import { recordDemos } from "../site/demos";
import { writeStaticSite } from "../site/static-site";
import { loadSubmission } from "../../submission/load-submission";
import { writeWhole, writing } from "../../system/writing";
import { loadSettings, settingsFor } from "../../class/settings/load";
import { localZone, parseTime } from "../../class/settings/time";
import { cannotCut } from "./cut-checks";
import { proveGrader } from "./prove-grader";
import { splitChecks, type Split } from "./split";
import { cutExamples, writeForStudents } from "./student-assignment";
import { layOutPackage } from "./student-package";
import { npmTarball } from "./tarball";
import { requireAllChecks } from "../../catalog/whole-checks";

export interface ReleaseRequest {
  out: string;
  settings?: string;
  /** The ids of the assignments to hand out. All of them if left out. */
  only?: string[];
}

const SITE = "site";

/** Writes the package and the site, or nothing. Returns what to tell the instructor. */
export async function release({ out, only, settings }: ReleaseRequest): Promise<string[]> {
  if (out === "" || statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`"${out}" is not a folder. Choose another --out.`);
  }
  requireFree(path.join(out, SITE));
  const course = loadSettings(settings);
  const chosen = only?.map(findAssignment) ?? allAssignments();
  useEntries(currentCatalog().entries.filter(({ assignment }) => chosen.includes(assignment)));
  await recordDemos();

  const draft = mkdtempSync(path.join(os.tmpdir(), "arcade-release-"));
  try {
    const [splits, entries]: [Split[], CatalogEntry[]] = [[], []];
    for (const assignment of allAssignments()) {
      requireAllChecks(loadPack(assignment.game.id));
      const own = settingsFor(course, assignment);
      const split = await splitChecks(assignment, own, await proveGrader(assignment, own.seed));
      const due = own.due ? parseTime(own.due, course.timezone ?? localZone()) : undefined;
      entries.push(
        await writeForStudents(path.join(draft, "packs", assignment.game.id), split, due),
      );
      splits.push(split);
    }
    useEntries(entries);
    const affected = splits.filter(({ cut }) => cut.length > 0);
    for (const split of affected) await tryOut(split);

    const [site, folder] = [path.join(draft, SITE), path.join(draft, "package")];
    const { tarball, executables } = layOutPackage(folder);
    requireFree(path.join(out, tarball));
    const amend = (root: string): void => affected.forEach((split) => cutExamples(root, split));
    writeStaticSite({ out: site, playable: false, amend });
    amend(path.join(folder, "dist"));
    const bytes = await npmTarball(folder, executables);
    writing(out, () => deliver(out, site, tarball, bytes));
    return [
      `Released ${allAssignments()
        .map(({ game }) => game.title)
        .join(", ")}.`,
      ...(affected.length > 0 ? affected.flatMap(describeCut) : ["No check is hidden."]),
      "",
      `Wrote ${path.join(out, tarball)}, which students install: npm install ./${tarball}`,
      `Wrote ${path.join(out, SITE)}, for any web host.`,
    ];
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** The package and the site are copies of whatever is in the catalog. */
function useEntries(entries: CatalogEntry[]): void {
  useCatalog({ ...currentCatalog(), entries });
}

/** Neither gets its name until both are whole, so that half a release cannot be handed out. */
function deliver(out: string, site: string, tarball: string, bytes: Uint8Array): void {
  mkdirSync(out, { recursive: true });
  const draft = mkdtempSync(path.join(out, ".arcade-release-"));
  try {
    cpSync(site, path.join(draft, SITE), { recursive: true });
    writeWhole(path.join(draft, tarball), bytes);
    for (const name of [SITE, tarball]) requireFree(path.join(out, name));
    for (const name of [SITE, tarball]) renameSync(path.join(draft, name), path.join(out, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function requireFree(place: string): void {
  if (!lstatSync(place, { throwIfNoEntry: false })) return;
  throw new UserError(`${place} is there already. Move it away, or choose another --out folder.`);
}

/** The cut copy must have just the checks that stay, and the solution must still pass them. */
async function tryOut({ assignment: whole, kept }: Split): Promise<void> {
  const assignment = findAssignment(whole.game.id);
  const { id } = assignment.game;
  const { setup } = loadSubmission(assignment, { solution: true });
  const [{ checks }] = await withGraders([DEFAULT_SEED], (seed, grader) =>
    grader.grade({ assignment, setup, notes: [], seed }),
  ).catch((error: unknown) =>
    Promise.reject(cannotCut(`the other checks of ${id} break (${messageOf(error)})`)),
  );
  const wanted = kept.map((check) => check.id).filter((it) => !assignment.skip.includes(it));
  const odd =
    checks.find((check) => !wanted.includes(check.id) || check.status !== "passed")?.id ??
    wanted.find((it) => !checks.some((check) => check.id === it));
  if (odd) throw cannotCut(`"${odd}" of ${id} would not be as it should`);
}

function describeCut({ assignment, cut, kept, dependants, tasks }: Split): string[] {
  const has = (checks: Split["cut"], ids: string[]): boolean =>
    checks.some(({ id }) => ids.includes(id));
  const shared = tasks.filter(({ checks }) => has(cut, checks) && has(kept, checks));
  return [
    `${assignment.game.title}: cut out ${count(cut.length, "check")}: ${cut.map(({ id }) => id).join(", ")}`,
    dependants.length > 0 &&
      `  These went too, since they need a hidden one: ${dependants.join(", ")}`,
    shared.length > 0 &&
      `  These hints stay, since other checks share them: ${shared.map(({ title }) => title).join("; ")}`,
  ].filter((line) => typeof line === "string");
}
