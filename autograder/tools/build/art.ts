// `npm run art [id...]`: writes each game's pictures and sounds from their generators.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bytesOf } from "../art/artwork";
import { artworkOf, assetsFolderOf, illustratedAssignments } from "./artworks";

const known = illustratedAssignments();
const asked = process.argv.slice(2);
const unknown = asked.find((id) => !known.includes(id));
if (unknown !== undefined) {
  console.error(`No assignment "${unknown}" has an art folder. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

for (const id of asked.length > 0 ? asked : known) {
  const pieces = Object.entries(await artworkOf(id));
  for (const [path, piece] of pieces) {
    const file = join(assetsFolderOf(id), path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytesOf(piece));
  }
  console.log(`Wrote ${pieces.length} files to ${assetsFolderOf(id)}`);
}
