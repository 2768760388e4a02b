import { readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../../engine/core/text";
import { isSource, type Files } from "../../../engine/sandbox/pack";
import { filesBelow } from "../../system/installation";

export function readSources(folder: string): Files {
  const paths = filesBelow(folder).filter(isSource);
  return Object.fromEntries(
    paths.map((file) => [file, decodeText(readFileSync(path.join(folder, file)))]),
  );
}
