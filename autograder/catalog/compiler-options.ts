/** How an editor type-checks a game's code, in a student's workspace and in a course alike. */
export const COMPILER_OPTIONS = {
  target: "ES2023",
  lib: ["ES2023"],
  module: "ESNext",
  moduleResolution: "Bundler",
  types: [],
  strict: true,
  noEmit: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
};
