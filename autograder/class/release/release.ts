import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { nodeSpawner } from "../../../engine/sandbox/node-worker";
import type { Pack } from "../../../engine/sandbox/pack";
import {
  allAssignments,
  currentCatalog,
  findAssignment,
  loadPack,
  type Catalog,
  useCatalog,
} from "../../catalog";
import { Grader } from "../../runner/grader";
import { DEFAULT_SEED } from "../../runner/result";
import { recordDemos } from "../../server/demos";
import { isStyleCheck } from "../../style/checks";
import { writeStaticSite } from "../../server/static-site";
import { loadSubmission } from "../../workspace/load-submission";
import { writeWhole, writing } from "../../workspace/writing";
import { loadSettings, settingsFor } from "../settings/load";
import { cannotCut, cutExamples, cutFolder, trimPack } from "./cut-folder";
import { proveGrader } from "./prove-grader";
import { secretsOf, splitChecks, type Split } from "./secrets";
import { layOutPackage } from "./student-package";
import { npmTarball } from "./tarball";
import { requireAllChecks } from "./whole-checks";

const SITE = "site";

/** Writes the package and the site, or nothing. Returns what to tell the instructor. */
export async function release(request: { out: string; settings?: string }): Promise<string[]> {
  const { out } = request;
  if (out === "" || statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`"${out}" is not a folder. Choose another --out.`);
  }
  requireFree(path.join(out, SITE));
  const course = loadSettings(request.settings);
  const splits: Split[] = [];
  for (const assignment of allAssignments()) {
    requireAllChecks(loadPack(assignment.game.id));
    const settings = settingsFor(course, assignment);
    const stubResult = await proveGrader(assignment, settings.seed);
    splits.push(await splitChecks(assignment, settings, stubResult));
  }
  await recordDemos();
  useCatalog(catalogWithout(splits));
  const affected = splits.filter(({ cut }) => cut.length > 0);

  const draft = mkdtempSync(path.join(os.tmpdir(), "arcade-release-"));
  try {
    const [site, folder] = [path.join(draft, SITE), path.join(draft, "package")];
    const dist = path.join(folder, "dist");
    const { tarball, executables } = layOutPackage(folder);
    requireFree(path.join(out, tarball));
    writeStaticSite({ out: site, playable: false });
    if (affected.length > 0) {
      for (const split of affected) {
        for (const root of [dist, site]) {
          const checkCode = cutFolder(
            path.join(root, "packs", split.assignment.game.id),
            secretsOf(split),
          );
          trimPack(path.join(root, "packs"), split, checkCode);
          cutExamples(root, split);
        }
      }
      for (const split of splits) await tryOut(dist, split);
    }
    const bytes = await npmTarball(folder, executables);
    writing(out, () => deliver(out, site, tarball, bytes));
    return [
      ...(affected.length > 0 ? affected.flatMap(describeCut) : ["No check is hidden."]),
      "",
      `Wrote ${path.join(out, tarball)}, which students install: npm install ./${tarball}`,
      `Wrote ${path.join(out, SITE)}, for any web host.`,
    ];
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** The catalog that students get, which names no hidden check but those of the Style part. */
function catalogWithout(splits: Split[]): Catalog {
  const catalog = currentCatalog();
  const entries = catalog.entries.map((entry, at) => {
    const { assignment, cut, kept } = splits[at];
    if (cut.length === 0) return entry;
    const skip = [...assignment.skip, ...cut.filter(isStyleCheck).map(({ id }) => id)];
    const checkIds = [...kept.map(({ id }) => id), ...skip];
    return { ...entry, checkIds, assignment: { ...assignment, skip, letters: undefined } };
  });
  return { ...catalog, entries };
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
async function tryOut(dist: string, { assignment, kept, cut }: Split): Promise<void> {
  const { id } = assignment.game;
  const pack = JSON.parse(readFileSync(path.join(dist, "packs", id, "pack.json"), "utf8")) as Pack;
  const isSolved = cut.length > 0;
  const { files, media } = isSolved
    ? loadSubmission(assignment, { solution: true }).setup
    : { ...pack, files: pack.stubs };
  const request = {
    assignment: {
      ...findAssignment(id),
      folder: `${pathToFileURL(path.join(dist, "packs", id)).href}/`,
    },
    setup: { pack, files, media },
    notes: [],
    seed: DEFAULT_SEED,
    stopsAtFailure: true,
  };
  const grader = new Grader(nodeSpawner(path.join(dist, "node", "check-worker.js")));
  const { checks } = await grader
    .grade(request)
    .catch((error: unknown) =>
      Promise.reject(cannotCut(`the other checks of ${id} break (${messageOf(error)})`)),
    )
    .finally(() => grader.close());
  const [left, wanted] = [checks, kept].map((list) => list.map((check) => check.id));
  const odd =
    left.find((it) => !wanted.includes(it)) ??
    wanted.find((it) => !left.includes(it)) ??
    checks.find(({ status }) => isSolved && status !== "passed")?.id;
  if (odd) throw cannotCut(`"${odd}" of ${id} would not be as it should`);
}

function describeCut({ assignment, cut, kept, dependants, tasks }: Split): string[] {
  const has = (checks: Split["cut"], ids: string[]): boolean =>
    checks.some(({ id }) => ids.includes(id));
  const shared = tasks.filter(({ checks }) => has(cut, checks) && has(kept, checks));
  return [
    `${assignment.game.title}: cut out ${count(cut.length, "check")}, and kept ${kept.length}.`,
    dependants.length > 0 &&
      `  These went too, since they need a hidden one: ${dependants.join(", ")}`,
    shared.length > 0 &&
      `  These hints stay, since other checks share them: ${shared.map(({ title }) => title).join("; ")}`,
  ].filter((line) => typeof line === "string");
}
