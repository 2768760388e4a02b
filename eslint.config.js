import path from "node:path";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const tests = ["**/*.{test,e2e}.ts", "**/testing/**"];
const studentCode = ["exercises/**", "solutions/**", "autograder/assignments/*/variants/**"];

// A folder imports only those before it in its list, so there is no circle between folders.
const ORDER = {
  engine: "core glsl kits sandbox trace debugger terminal",
  autograder:
    "system checks style catalog submission runner why audit workspace class publish server cli tools",
  "autograder/class": "settings intake roster similarity marking marks report run",
  "autograder/publish": "site release gradescope",
  web: "ui stage workers site offline work editor player checks debugger workbench pages marking",
};

const layer = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join("|")})(/|$)`,
  message: "Imports go one way: see ORDER in eslint.config.js.",
});
const noAssignment = {
  regex: "^\\..*/assignments(/|$)",
  message: "The tool knows no assignment by name: ask the catalog.",
};
const noNode = { regex: "^node:", message: "This code also runs in a browser or the sandbox." };
const restrictImports = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});
const aboveEngine = layer("autograder", "web", "exercises", "solutions");
const outside = {
  engine: [aboveEngine],
  autograder: [layer("web", "exercises", "solutions"), noAssignment],
  web: [layer("exercises", "solutions"), noAssignment],
};
const withoutNode = ["engine/core", "engine/glsl", "engine/kits"];

/** What a folder may not import: what its parent may not, and the folders after it. */
function barredFrom(folder) {
  const [parent, name] = [path.posix.dirname(folder), path.posix.basename(folder)];
  if (parent === ".") return outside[name];
  const siblings = ORDER[parent].split(" ");
  const later = siblings.slice(siblings.indexOf(name) + 1);
  return [
    ...barredFrom(parent),
    ...(later.length > 0 ? [layer(...later)] : []),
    ...(withoutNode.includes(folder) ? [noNode] : []),
  ];
}
const orderedFolders = Object.entries(ORDER).flatMap(([parent, names]) =>
  names.split(" ").map((name) => `${parent}/${name}`),
);

export default defineConfig(
  { ignores: ["dist", "docs/sample-class"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.cjs"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: [...tests, "**/samples/**", "autograder/assignments/*/variants/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  // Chai's `expect(x).to.be.true` is an expression.
  { files: tests, rules: { "@typescript-eslint/no-unused-expressions": "off" } },
  // A stub names what the student will need before anything uses it.
  { files: ["**/exercises/**"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
  restrictImports(["engine/**"], [aboveEngine]),
  restrictImports(["autograder/**"], [layer("web", "exercises", "solutions")]),
  restrictImports(["web/**"], [layer("exercises", "solutions")]),
  ...[...Object.keys(outside), ...orderedFolders].map((folder) =>
    restrictImports([`${folder}/**`], barredFrom(folder), [...tests, "**/templates/**"]),
  ),
  // An assignment's files are at most three folders down, and none may climb out.
  ...["", "*/", "*/*/"].map((folders, depth) =>
    restrictImports(
      [`autograder/assignments/*/${folders}*.ts`],
      [
        {
          regex: `^(?!\\.|arcade-workbench/checks$|#student/[^/]+/given/)|^(\\.\\./){${depth + 1}}`,
          message:
            "An assignment imports only arcade-workbench/checks, its given files and its own.",
        },
      ],
      [...tests, "autograder/assignments/*/{art,rigs}/**"],
    ),
  ),
  restrictImports(studentCode, [
    {
      regex: "^(?!\\.\\.?/|arcade-workbench/[a-z]+$)|^\\.\\./\\.\\./",
      message: "Student code imports only its kit and its own folder.",
    },
  ]),
  {
    files: ["engine/{core,kits,glsl}/**"],
    ignores: tests,
    rules: { "no-restricted-globals": ["error", "window", "document", "process", "Buffer"] },
  },
);
