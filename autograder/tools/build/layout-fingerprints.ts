// `npx tsx autograder/tools/build/layout-fingerprints.ts <id> <starter>` writes an assignment's
// layout-fingerprints.json from the untouched starter. Run it after changing `harmless`, too.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PLACES } from "../../catalog/layer";
import { FINGERPRINTS_FILE, LAYOUT_FILE, readLayoutRules } from "../../catalog/layout";
import { entriesAt } from "../../submission/disk";
import { fingerprintStarter } from "../../submission/repository/fingerprints";
import { PACKAGE_ROOT } from "../../system/installation";

const [id, starter] = process.argv.slice(2);
if (!starter)
  throw new Error("Give an assignment that has a layout.yaml, and the starter's folder.");
const folder = path.join(PACKAGE_ROOT, PLACES.grading, id);
const name = path.join(folder, LAYOUT_FILE);
const rules = readLayoutRules({ name, text: readFileSync(name, "utf8") });
const fingerprints = fingerprintStarter(entriesAt(starter), rules);
writeFileSync(path.join(folder, FINGERPRINTS_FILE), `${JSON.stringify(fingerprints, null, 2)}\n`);
