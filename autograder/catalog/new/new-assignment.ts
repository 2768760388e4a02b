import { existsSync, lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import { didYouMean } from "../../../engine/core/suggest";
import { MARKER_FILE } from "../../system/folders";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";
import { isWithin } from "../../system/is-within";
import { writeAllWhole } from "../../system/writing";
import { packagedCatalog } from "..";
import { PLACES, type Contents } from "../layer";
import { CONSTANTS_FILE } from "../manifest";
import { builtInLayer, isFolder } from "../read-layers";
import { isTool, trustCourse } from "../trust";
import { REFERENCE_FOLDER, writeReference } from "./reference";
import { templateFiles, TEMPLATES } from "./templates";

const DEFAULT_KIT = "pygame";
const MAX_ID_LENGTH = 40;

/** Paths are inside the course. */
export interface NewAssignment {
  isBuiltIn: boolean;
  written: string[];
  /** Files that were there already. */
  kept: string[];
  manual: string;
}

/** Starts an assignment in a course, which is made if need be. No file of the user's is changed. */
export async function newAssignment(
  course: string,
  id: string,
  kit?: string,
): Promise<NewAssignment> {
  if (!existsSync(TEMPLATES)) {
    throw new UserError("This copy was released for students. Use the instructor's copy.");
  }
  requireId(id);
  requireSuitable(course);
  const ours = packagedCatalog().entries.find(({ assignment }) => assignment.game.id === id);
  if (ours && kit !== undefined && kit !== ours.assignment.kit) {
    throw new UserError(
      `${id} is built in, on the kit ${ours.assignment.kit}. Leave out --kit, or choose a new id.`,
    );
  }
  const own = ours ? overlayFiles(course, id) : assignmentFiles(course, id, kit ?? DEFAULT_KIT);
  const files = { ...templateFiles("course", id), ...own };
  const written = Object.keys(files).filter((file) => !isTaken(course, file));
  writeAllWhole(written.map((file) => [path.join(course, file), files[file]] as const));
  await writeReference(course);
  trustCourse(course);
  const kept = Object.keys(own).filter((file) => !written.includes(file));
  return {
    isBuiltIn: ours !== undefined,
    written,
    kept,
    manual: `${REFERENCE_FOLDER}/docs/authoring.md`,
  };
}

function assignmentFiles(course: string, id: string, kit: string): Contents {
  const kits = readdirSync(builtFile("kits"));
  if (!kits.includes(kit)) {
    const advice = didYouMean(kit, kits) || ` Choose from: ${kits.join(", ")}.`;
    throw new UserError(`There is no kit "${kit}".${advice}`);
  }
  // Filling the gaps would mix the sample's stubs and checks into a real assignment.
  const taken = Object.values(PLACES).find((place) => isTaken(course, `${place}/${id}`));
  if (taken !== undefined) {
    throw new UserError(
      `${path.join(course, taken, id)} already exists, so nothing was changed. Choose another id.`,
    );
  }
  return { ...templateFiles("common", id, kit), ...templateFiles(kit, id) };
}

function overlayFiles(course: string, id: string): Contents {
  const copies = Object.entries(builtInLayer(id)!.exercise)
    .filter(([file]) => ["README.md", CONSTANTS_FILE].includes(file))
    .map(([file, bytes]) => [`${PLACES.exercise}/${id}/${file}`, bytes] as const);
  // The sample must not come back to a course that has deleted it.
  const isBegun = Object.values(PLACES).some((place) => isTaken(course, `${place}/${id}`));
  return { ...Object.fromEntries(copies), ...(isBegun ? {} : templateFiles("overlay", id)) };
}

function requireId(id: string): void {
  if (/^[a-z][a-z0-9-]*$/.test(id) && id.length <= MAX_ID_LENGTH) return;
  throw new UserError(
    `"${id}" cannot be an id. Start with a small letter, and use up to ${MAX_ID_LENGTH} ` +
      "small letters, digits and hyphens, such as space-race.",
  );
}

function requireSuitable(course: string): void {
  if (existsSync(course) && !isFolder(course)) {
    throw new UserError(`${course} is a file. Give --course a folder, which may be new.`);
  }
  if (isWithin(course, PACKAGE_ROOT) || isTool(course)) {
    throw new UserError(
      `${course} is inside Arcade Workbench itself, where an update could harm your work. ` +
        "Give --course a folder outside it.",
    );
  }
  if (isTaken(course, MARKER_FILE)) {
    throw new UserError(
      `${course} is a student's workspace, and a course holds solutions. Give --course another folder.`,
    );
  }
}

/** A link that leads nowhere takes its name too. */
function isTaken(course: string, file: string): boolean {
  return lstatSync(path.join(course, file), { throwIfNoEntry: false }) !== undefined;
}
