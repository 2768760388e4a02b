// `npm run starters` snapshots each exercise. With --check it fails if one is out of date.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fingerprintsOf } from "../../../engine/core/media-index";
import { PLACES } from "../../catalog/layer";
import { ManifestFiles } from "../../catalog/manifest";
import { courseLayer, idsIn, STARTER_FILE, type Starter } from "../../catalog/read-layers";
import { PACKAGE_ROOT, readAssets } from "../../system/installation";
import { assetsFolderOf } from "./artworks";
import { readSources } from "./starter";

for (const id of idsIn(PACKAGE_ROOT, [PLACES.grading])) {
  const { ownMedia } = new ManifestFiles([courseLayer(PACKAGE_ROOT, id)]).fields;
  const starter: Starter = { stubs: {}, given: {} };
  const sources = readSources(path.join(PACKAGE_ROOT, "exercises", id));
  for (const [file, text] of Object.entries(sources)) {
    starter[file.startsWith("given/") ? "given" : "stubs"][file] = text;
  }
  if (ownMedia) starter.fingerprints = fingerprintsOf(readAssets(assetsFolderOf(id)));
  const [target, json] = [
    path.join(PACKAGE_ROOT, PLACES.grading, id, STARTER_FILE),
    `${JSON.stringify(starter, null, 1)}\n`,
  ];
  if (existsSync(target) && readFileSync(target, "utf8") === json) continue;
  if (process.argv.includes("--check")) {
    console.error(`exercises/${id} differs from its snapshot. Run: npm run starters`);
    process.exitCode = 1;
  } else {
    writeFileSync(target, json);
  }
}
