import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { CATALOG_FILE, findAssignment, loadPack, packFile, stringifyCatalog } from "../../catalog";
import { GRADING_FILES } from "../../catalog/assignment";
import { builtFile, filesBelow } from "../../system/installation";
import { writeWhole } from "../../system/writing";
import { proveGrader } from "../release/prove-grader";
import { requireAllChecks } from "../../catalog/whole-checks";
import { applySettings, isHidden } from "../../class/settings/apply";
import { loadSettings, settingsFor } from "../../class/settings/load";
import { localZone } from "../../class/settings/time";
import { COURSE_FILE, type Course } from "./course";
import { fetchingSetup, NODE_TARBALL, RUN_SCRIPT, unpackingSetup } from "./scripts";

export interface ZipRequest {
  assignment: string;
  out: string;
  settings?: string;
  /** The path of a Node tarball to carry. */
  node?: string;
}

const MADE_ON_UNIX = 3;
const MAX_NODE_MB = 200;

/** Writes the zip. Returns what to tell the instructor. */
export async function makeGradescopeZip(request: ZipRequest): Promise<string[]> {
  const assignment = findAssignment(request.assignment);
  const { id, title } = assignment.game;
  requireAllChecks(loadPack(id));
  requireReplaceable(request.out);
  const node = request.node === undefined ? undefined : readNode(request.node);
  const all = loadSettings(request.settings);
  const settings = settingsFor(all, assignment);
  const { maxScore, checks } = applySettings(
    await proveGrader(assignment, settings.seed),
    settings,
  );
  const course: Course = {
    assignment: id,
    zone: all.timezone ?? localZone(),
    hasGraceDays: all.graceDays !== undefined,
    settings: { ...settings, adjustments: [], manual: [] },
  };
  writeWhole(request.out, zipOf(course, node));

  const hidden = checks.filter((check) => isHidden(check, settings)).length;
  return [
    `Wrote ${request.out}. Upload it under Configure Autograder, and never give it to students.`,
    `Set ${title}'s autograder points to ${maxScore}.`,
    request.settings !== undefined &&
      !(id in all.assignments) &&
      `${request.settings} says nothing about ${id}.`,
    hidden > 0 &&
      `${count(hidden, "check stays", "checks stay")} hidden until you publish grades there.`,
    settings.due &&
      !all.timezone &&
      `The due date was read in this computer's zone, ${course.zone}.`,
    course.hasGraceDays &&
      "Gradescope cannot count grace days, so it reports lateness and takes nothing off. " +
        "For final marks, run arcade grade on its export.",
    settings.manual.length > 0 &&
      'What "manual" lists is left out. Mark it there, or run arcade grade on its export.',
    settings.adjustments.length > 0 &&
      "Adjustments are left out. Make them there, or run arcade grade on its export.",
  ].filter((line) => typeof line === "string");
}

function zipOf(course: Course, node: Uint8Array | undefined): Uint8Array {
  const built = [
    ...filesBelow(builtFile("node")).map((file) => `node/${file}`),
    "quickjs.wasm",
    "THIRD-PARTY-NOTICES.txt",
  ];
  const pictures = filesBelow(packFile(course.assignment, "assets"))
    .filter((file) => /^[^/]+\.png$/.test(file))
    .map((file) => `assets/${file}`);
  const entry = (content: string | Uint8Array, mode = 0o644): Zippable[string] => [
    typeof content === "string" ? strToU8(content) : content,
    { os: MADE_ON_UNIX, attrs: (0o100000 | mode) * 2 ** 16, ...(content === node && { level: 0 }) },
  ];
  const setup = node
    ? unpackingSetup(createHash("sha256").update(node).digest("hex"))
    : fetchingSetup();
  const files: Zippable = {
    "setup.sh": entry(setup, 0o755),
    run_autograder: entry(RUN_SCRIPT, 0o755),
    "package.json": entry('{ "type": "module" }\n'),
    [COURSE_FILE]: entry(JSON.stringify(course, null, 2)),
    [`dist/packs/${CATALOG_FILE}`]: entry(stringifyCatalog([findAssignment(course.assignment)])),
    ...Object.fromEntries(
      [...GRADING_FILES, ...pictures].map((file) => [
        `dist/packs/${course.assignment}/${file}`,
        entry(readFileSync(packFile(course.assignment, file))),
      ]),
    ),
    ...(node && { [NODE_TARBALL]: entry(node) }),
    ...Object.fromEntries(
      built.map((file) => [`dist/${file}`, entry(readFileSync(builtFile(file)))]),
    ),
  };
  return zipSync(files, { mtime: new Date(2000, 0, 1, 12) });
}

function readNode(file: string): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new UserError(`There is no file ${file}. Check the path after --node.`);
  const bytes = stats.size <= MAX_NODE_MB * 2 ** 20 ? readFileSync(file) : undefined;
  if (bytes?.[0] === 0x1f && bytes[1] === 0x8b) return bytes;
  throw new UserError(
    `${file} is not a .tar.gz of at most ${MAX_NODE_MB} MB. Give Node's download whose name ends in linux-x64.tar.gz.`,
  );
}

/** Only a zip that this command wrote may be written over. */
function requireReplaceable(out: string): void {
  if (out === "") throw new UserError("Give --out the name of a file, such as autograder.zip.");
  if (!existsSync(out) || isOurs(out)) return;
  throw new UserError(
    `${out} is there already, and is not from this command. Choose another name.`,
  );
}

function isOurs(zip: string): boolean {
  const marks = [COURSE_FILE, "dist/node/gradescope-run.js"];
  try {
    const found = unzipSync(readFileSync(zip), { filter: ({ name }) => marks.includes(name) });
    return Object.keys(found).length === marks.length;
  } catch {
    return false;
  }
}
