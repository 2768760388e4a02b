// A course's copy of the manuals and declarations, so that an editor needs nothing installed.
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { isCode } from "../../../engine/sandbox/pack";
import { builtFile, PACKAGE_ROOT, readAssets } from "../../system/installation";
import { packagedCatalog } from "..";
import { COMPILER_OPTIONS } from "../compiler-options";
import { PLACES, type Contents, type Place } from "../layer";
import { builtInLayer, isFolder } from "../read-layers";
import { TEMPLATES } from "./templates";

export const REFERENCE_FOLDER = "arcade-reference";
const STAMP_FILE = "stamp";

const TSCONFIG = {
  compilerOptions: {
    ...COMPILER_OPTIONS,
    skipLibCheck: true,
    // A solution lies over its exercise, and a course over the built-in assignments.
    rootDirs: ["..", "."].flatMap((root) =>
      [PLACES.solution, PLACES.exercise, PLACES.grading].map((place) => `${root}/${place}`),
    ),
    paths: {
      "arcade-workbench/checks": ["./types/autograder/checks/index.d.ts"],
      "arcade-workbench/*": ["./types/engine/kits/*/index.d.ts"],
      "#stage": ["./types/engine/kits/stage/index.d.ts"],
      "#internals/*": ["./types/engine/kits/*/internals.d.ts"],
      "#student/*": ["../solutions/*", "../exercises/*", "./solutions/*", "./exercises/*"],
    },
  },
  include: [...Object.values(PLACES).map((place) => `../${place}`), "./types/globals.d.ts"],
  exclude: [`../${PLACES.grading}/*/variants`],
};

/** Brings the folder up to date in a course that uses it, such as one that git has just cloned. */
export async function refreshReference(course: string): Promise<void> {
  const textOf = (file: string): string =>
    existsSync(path.join(course, file)) ? readFileSync(path.join(course, file), "utf8") : "";
  const stamp = textOf(`${REFERENCE_FOLDER}/${STAMP_FILE}`);
  const isUsed = stamp !== "" || textOf("tsconfig.json").includes(`${REFERENCE_FOLDER}/`);
  if (!isUsed || stamp === stampOf(course) || !existsSync(TEMPLATES)) return;
  try {
    await writeReference(course);
  } catch (error) {
    // A course that is read-only, or that another command is refreshing, can still be graded with.
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
  }
}

export async function writeReference(course: string): Promise<void> {
  const { writeFiles } = await import("../build-assignment");
  const folder = path.join(course, REFERENCE_FOLDER);
  const manuals = Object.entries(readAssets(path.join(PACKAGE_ROOT, "docs"))).filter(([file]) =>
    /^[^/]+\.md$/.test(file),
  );
  rmSync(folder, { recursive: true, force: true });
  writeFiles(path.join(folder, "types"), readAssets(builtFile("authoring-types")));
  writeFiles(path.join(folder, "docs"), Object.fromEntries(manuals));
  writeFiles(folder, {
    ...builtInCode(course),
    ".gitignore": "*\n",
    "tsconfig.json": `${JSON.stringify(TSCONFIG, null, 2)}\n`,
    [STAMP_FILE]: stampOf(course),
  });
}

function stampOf(course: string): string {
  return `${[packagedCatalog().build, ...overlaidIds(course)].join(" ")}\n`;
}

function overlaidIds(course: string): string[] {
  return packagedCatalog()
    .entries.map(({ assignment }) => assignment.game.id)
    .filter((id) => Object.values(PLACES).some((place) => isFolder(path.join(course, place, id))));
}

/** Of the built-in assignments that the course lies over, since its files may import theirs. */
function builtInCode(course: string): Contents {
  const layers = overlaidIds(course).flatMap((id) => builtInLayer(id) ?? []);
  const files = layers.flatMap((layer) =>
    (Object.keys(PLACES) as Place[]).flatMap((place) =>
      Object.entries(layer[place])
        .filter(([file]) => isCode(file))
        .map(([file, bytes]) => [`${PLACES[place]}/${layer.id}/${file}`, bytes] as const),
    ),
  );
  return Object.fromEntries(files);
}
