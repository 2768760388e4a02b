import { UserError } from "../../../engine/core/fault";
import type { Assets } from "../../../engine/core/media";
import type { RepositoryFacts } from "../../../engine/core/repository";
import type { Layout } from "../../../engine/sandbox/layout";
import type { Entry } from "../entries";
import { baseName, folderOf, stemOf, textOf } from "../likeness";
import { cutIntoCells, SPRITESHEET } from "./spritesheets";

interface RepositoryAssets extends Pick<RepositoryFacts, "mediaNames" | "data"> {
  assets: Assets;
  /** Why files that the code names were not read. */
  leftOut: string[];
}

const MAX_FILE_BYTES = 8 * 2 ** 20;
const MAX_FILES = 100;

/** Reads the pictures, sounds and JSON files that `code` names, and cuts up its spritesheets. */
export function readAssets(entries: Entry[], code: string, layout: Layout): RepositoryAssets {
  const found: RepositoryAssets = { assets: {}, mediaNames: {}, data: {}, leftOut: [] };
  const words = code.toLowerCase();
  const quoted = new Set(words.split(/["'`]/));
  // Code may put a path together from a folder and a bare name.
  const isNamed = ({ path }: Entry): boolean =>
    words.includes(baseName(path).toLowerCase()) ||
    (quoted.has(stemOf(path)) &&
      words.includes(folderOf(path).slice(layout.assetFolder.length).toLowerCase()));
  const named = entries.filter((entry) => /\.(png|wav|json)$/i.test(entry.path) && isNamed(entry));
  for (const entry of named.slice(0, MAX_FILES)) {
    const { path } = entry;
    try {
      if (/\.json$/i.test(path)) found.data[path] = readJson(entry);
      else {
        const name = (found.mediaNames[path] = nameOf(path));
        found.assets[name + path.slice(-4).toLowerCase()] = entry.read(MAX_FILE_BYTES);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      delete found.mediaNames[path];
      found.leftOut.push(error.message);
    }
  }
  return found;

  function nameOf(path: string): string {
    const inside = path.slice(layout.assetFolder.length).replace(/\.\w+$/, "");
    return inside.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");
  }

  function readJson(entry: Entry): RepositoryFacts["data"][string] {
    let value: unknown;
    try {
      value = JSON.parse(textOf(entry));
    } catch {
      return { flaw: `${entry.path} is not valid JSON. Look for a missing or extra comma.` };
    }
    const sheet = SPRITESHEET.safeParse(value).data;
    if (!sheet) return { value };

    const address = new URL(sheet.spriteSheetImage, `file:///${encodeURI(folderOf(entry.path))}`);
    const picturePath = decodeURI(address.pathname.slice(1));
    const picture = entries.find(({ path }) => path.toLowerCase() === picturePath.toLowerCase());
    if (!picture) return { flaw: `There is no picture ${picturePath}, which ${entry.path} names.` };
    const cells = cutIntoCells(picture.read(MAX_FILE_BYTES), sheet);
    if (!cells) throw new UserError(`${picture.path} is damaged, or is not a PNG file.`);

    const role = sheet.animations.find(({ name }) => Object.hasOwn(layout.sheetNames, name));
    let stem = role ? `${layout.sheetNames[role.name]}-sheet` : nameOf(entry.path);
    while (Object.hasOwn(found.assets, `${stem}-0.png`)) stem += "_";
    for (const [index, png] of cells) found.assets[`${stem}-${index}.png`] = png;
    const pictures = Object.fromEntries(cells.map(([index]) => [index, `${stem}-${index}`]));
    return { value: { ...sheet, pictures } };
  }
}
