import { readFileSync } from "node:fs";
import path from "node:path";
import { filesBelow, PACKAGE_ROOT } from "../../system/installation";
import type { Contents } from "../layer";

/** Each folder in it is laid out as a course is: `course`, `common`, `overlay`, and one for each kit. */
export const TEMPLATES = path.join(PACKAGE_ROOT, "autograder", "catalog", "new", "templates");

/** What the templates call their assignment and its kit. */
const PLACEHOLDERS = /my-game|My Game|my-kit/g;
const MEDIA = /\.(png|wav)$/;

/** A template's files by their paths in a course, for the assignment `id`. */
export function templateFiles(name: string, id: string, kit = ""): Contents {
  const title = id.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const values: Record<string, string> = { "my-game": id, "My Game": title, "my-kit": kit };
  const named = (text: string): string => text.replace(PLACEHOLDERS, (found) => values[found]);
  return Object.fromEntries(
    filesBelow(path.join(TEMPLATES, name)).map((file) => {
      const bytes = readFileSync(path.join(TEMPLATES, name, file));
      return [named(file), MEDIA.test(file) ? bytes : Buffer.from(named(String(bytes)))];
    }),
  );
}
