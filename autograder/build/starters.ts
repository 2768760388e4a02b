// `npm run starters` snapshots each exercise. With --check it fails if one is out of date.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fingerprintsOf } from "../../engine/core/media-index";
import { ASSIGNMENTS } from "../assignments";
import { PACKAGE_ROOT, readAssets } from "../workspace/installation";
import { assetsFolderOf } from "./artworks";
import { readSources, starterPath, type Starter } from "./starter";

for (const { game, ownMedia } of ASSIGNMENTS) {
  const starter: Starter = { stubs: {}, given: {} };
  const sources = readSources(path.join(PACKAGE_ROOT, "exercises", game.id));
  for (const [file, text] of Object.entries(sources)) {
    starter[file.startsWith("given/") ? "given" : "stubs"][file] = text;
  }
  if (ownMedia) starter.fingerprints = fingerprintsOf(readAssets(assetsFolderOf(game.id)));
  const [target, json] = [starterPath(game.id), `${JSON.stringify(starter, null, 1)}\n`];
  if (existsSync(target) && readFileSync(target, "utf8") === json) continue;
  if (process.argv.includes("--check")) {
    console.error(`exercises/${game.id} differs from its snapshot. Run: npm run starters`);
    process.exitCode = 1;
  } else {
    writeFileSync(target, json);
  }
}
