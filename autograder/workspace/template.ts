import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { allAssignments, currentCatalog, loadPack, packFile } from "../catalog";
import { COMPILER_OPTIONS } from "../catalog/compiler-options";
import { builtFile, filesBelow } from "../system/installation";
import { OWN_FOLDER } from "../system/folders";

/** Runs as `node arcade`, since Node adds the ending. */
const LAUNCHER = "arcade.js";

/** File contents by path in the workspace, with forward slashes. */
export type Contents = Record<string, Uint8Array | string>;

/** What `init` keeps up to date: all but the student's own files. */
export function givenFiles(): Contents {
  const files: Contents = {
    "README.md": readme(),
    [LAUNCHER]: launcher(),
    "tsconfig.json": json(tsconfig()),
    ...copyOf(builtFile("docs"), "docs"),
    ...copyOf(builtFile("types"), `${OWN_FOLDER}/types`),
  };
  for (const { game } of allAssignments()) {
    const folder = `exercises/${game.id}`;
    // The JSON files in a pack's folder are the build's, and no part of the exercise.
    for (const [file, bytes] of Object.entries(copyOf(packFile(game.id), folder))) {
      if (!file.endsWith(".json")) files[file] = bytes;
    }
    for (const [file, text] of Object.entries(loadPack(game.id).given)) {
      files[`${folder}/${file}`] = text;
    }
  }
  return files;
}

/** Written once, and the student's from then on. */
export function settingsFiles(): Contents {
  return {
    "package.json": json({ private: true, type: "module", scripts: { start: "node arcade.js" } }),
    ".gitignore": `node_modules/\n${OWN_FOLDER}/backups/\n*.zip\n`,
  };
}

function copyOf(source: string, target: string): Contents {
  return Object.fromEntries(
    filesBelow(source).map((file) => [`${target}/${file}`, readFileSync(path.join(source, file))]),
  );
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function tsconfig(): object {
  return {
    compilerOptions: {
      ...COMPILER_OPTIONS,
      paths: { "arcade-workbench/*": [`./${OWN_FOLDER}/types/kits/*/index.d.ts`] },
    },
    include: ["exercises", `${OWN_FOLDER}/types/globals.d.ts`],
  };
}

function launcher(): string {
  const command = JSON.stringify(pathToFileURL(builtFile("node", "arcade.js")).href);
  const { courseFolder } = currentCatalog();
  const course = courseFolder
    ? `process.argv.splice(2, 0, "--course", ${JSON.stringify(courseFolder)});\n`
    : "";
  return `// Starts the Arcade Workbench that made this folder. Run it as: node arcade
${course}import(${command}).catch((error) => {
  console.error(error.message);
  console.error("Arcade Workbench has moved. From where it is now, run arcade init on this folder.");
  process.exitCode = 2;
});
`;
}

function readme(): string {
  const [{ game: first }] = allAssignments();
  const rows = allAssignments().map(
    ({ game, summary }) => `- [${game.title}](exercises/${game.id}/README.md). ${summary}`,
  );
  return `# Your games

${rows.join("\n")}

Open this whole folder in your editor, so that it can complete names and underline mistakes.
Then open a terminal here and run:

\`\`\`sh
node arcade
\`\`\`

That is the dashboard. It checks your code each time you save, and its keys are on the screen.
Wherever a handout says \`arcade\`, type \`node arcade\`:

\`\`\`sh
node arcade play ${first.id}     # play your game
node arcade check ${first.id}    # see every check
node arcade hint            # when you are stuck
node arcade pack ${first.id}     # make the zip to hand in
node arcade --help
\`\`\`

Read the files in each \`given/\` folder, but do not change them: the grader uses its own copies.
\`node arcade init .\` brings back any that are lost or changed, and keeps your work.
[For students](docs/students.md) has the rest.
`;
}
