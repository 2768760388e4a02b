// `npx tsx autograder/build/layout-fingerprints.ts <id> <starter>` writes an assignment's
// layout-fingerprints.json from the untouched starter. Run it after changing `harmless`, too.
import { writeFileSync } from "node:fs";
import { entriesAt } from "../workspace/disk";
import { fingerprintStarter } from "../workspace/repository/fingerprints";
import { fingerprintsPath, readLayoutRules } from "./layout";

const [id, starter] = process.argv.slice(2);
const rules = starter === undefined ? undefined : readLayoutRules(id);
if (!rules) throw new Error("Give an assignment that has a layout.yaml, and the starter's folder.");
const fingerprints = fingerprintStarter(entriesAt(starter), rules);
writeFileSync(fingerprintsPath(id), `${JSON.stringify(fingerprints, null, 2)}\n`);
