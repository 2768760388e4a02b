import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { CATALOG_FILE, type StoredCatalog } from "../../catalog";
import { buildAssignment, writeFiles } from "../../catalog/build-assignment";
import { PLACES } from "../../catalog/layer";
import { builtInLayer, digestOf, idsIn, STARTER_FILE } from "../../catalog/read-layers";
import { builtFile, filesBelow, PACKAGE_ROOT } from "../../system/installation";

/** Writes `dist/packs/`, from the package as a course. The command and the kits are built first. */
export async function buildPacks(): Promise<void> {
  const layers = idsIn(PACKAGE_ROOT, [PLACES.grading]).map((id) => {
    const layer = builtInLayer(id);
    if (!layer) throw new Error(`${id} has no ${STARTER_FILE}. Run: npm run starters`);
    return layer;
  });
  const hash = createHash("sha256").update(digestOf(layers));
  for (const folder of ["node", "kits"]) {
    for (const file of filesBelow(builtFile(folder)))
      hash.update(readFileSync(builtFile(folder, file)));
  }
  const stored: StoredCatalog = { build: hash.digest("hex"), assignments: [] };
  for (const layer of layers) {
    const { files, ...facts } = await buildAssignment([layer]);
    writeFiles(builtFile("packs", layer.id), files);
    stored.assignments.push(facts);
  }
  stored.assignments.sort((one, other) => one.manifest.order - other.manifest.order);
  writeFiles(builtFile("packs"), { [CATALOG_FILE]: JSON.stringify(stored) });
}
