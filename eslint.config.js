import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const tests = ["**/*.{test,e2e}.ts", "**/testing/**"];
const studentCode = ["exercises/**", "solutions/**", "autograder/assignments/*/variants/**"];

const layer = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join("|")})(/|$)`,
  message: "Imports go one way: web -> autograder -> engine.",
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

export default defineConfig(
  { ignores: ["dist", "docs/sample-class"] },
  js.configs.recommended,
  tseslint.configs.recommended,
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
  restrictImports(["engine/{core,kits,glsl}/**"], [aboveEngine, noNode], tests),
  restrictImports(["autograder/**"], [layer("web", "exercises", "solutions")]),
  restrictImports(["web/**"], [layer("exercises", "solutions")]),
  restrictImports(["autograder/**"], [layer("web", "exercises", "solutions"), noAssignment], tests),
  restrictImports(["web/**"], [layer("exercises", "solutions"), noAssignment], tests),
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
