// What the build cuts from the site because no page would run it.
import type { Plugin } from "vite";

/** Pixi would bring its asset loader along for the sake of sprite sheets, which no game has. */
export const withoutSpriteSheets: Plugin = {
  name: "without-sprite-sheets",
  enforce: "pre",
  load: { filter: { id: /pixi\.js.lib.spritesheet.init\.mjs$/ }, handler: () => "" },
};

/** For a Worker's build: a finished game comes compiled, so its Worker needs no Babel or sucrase. */
export function withoutCompiler(): Plugin {
  let isForFinishedGames = false;
  return {
    name: "without-compiler",
    enforce: "pre",
    options({ input }) {
      isForFinishedGames = typeof input === "string" && input.endsWith("finished-game-worker.ts");
    },
    load: {
      filter: { id: /engine[\\/]sandbox[\\/]compile\.ts$/ },
      handler: () =>
        isForFinishedGames
          ? "export function compile(file) { throw new Error(`${file} came uncompiled.`); }"
          : undefined,
    },
  };
}
