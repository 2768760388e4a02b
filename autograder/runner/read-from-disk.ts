import { readFile } from "node:fs/promises";
import type { ReadText } from "./load-checks";

export const readFromDisk: ReadText = (url) => readFile(url, "utf8");
