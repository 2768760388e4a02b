import { DateTime } from "luxon";
import { parse } from "yaml";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import type { Entry } from "../../submission/entries";
import { exactKey } from "./identity";
import type { Label } from "./labels";

export const METADATA_FILE = "submission_metadata.yml";

const MAX_METADATA_BYTES = 500 * 2 ** 20;

const optional = z
  .string()
  .trim()
  .optional()
  .transform((text) => (text && !/^(~|null)$/.test(text) ? text : undefined));
const submitter = z.object({ ":name": optional, ":sid": optional, ":email": optional });
const submissionSchema = z.object({
  ":submitters": z.array(submitter).min(1),
  ":created_at": z.string(),
});

/** A label for each submitter, by the name of the submission's folder. */
export function readMetadata(file: Entry, zone: string): Map<string, Label[]> {
  const labels = new Map<string, Label[]>();
  for (const [folder, text] of sections(file.read(MAX_METADATA_BYTES))) {
    labels.set(folder, labelsOf(folder, text, zone));
  }
  if (labels.size > 0) return labels;
  throw new UserError(`${METADATA_FILE} lists no submissions. Export them from Gradescope again.`);
}

export function namelessLabel(folder: string): Label {
  const problem = `${METADATA_FILE} does not say whose ${folder} is. Export the submissions again.`;
  return { site: "Gradescope", name: folder, ids: {}, student: folder, attempt: folder, problem };
}

/**
 * Each submission's submitters and time. The rest of the file is every past result in full:
 * too much to parse at once, and not always valid YAML.
 */
function sections(bytes: Uint8Array): Map<string, string> {
  const found = new Map<string, string>();
  let [folder, indent, isWanted] = ["", "", false];
  for (const line of linesOf(bytes)) {
    const heading = /^(submission_\d+):/.exec(line)?.[1];
    if (heading) [folder, indent, isWanted] = [heading, "", false];
    if (heading) found.set(folder, "");
    if (!folder || !line.startsWith(" ")) continue;
    indent ||= /^ +/.exec(line)![0];
    if (line.startsWith(`${indent}:`)) isWanted = /^ +:(submitters|created_at):/.test(line);
    if (isWanted) found.set(folder, `${found.get(folder)}${line}\n`);
  }
  return found;
}

function* linesOf({ buffer, byteOffset, length }: Uint8Array): Generator<string> {
  const bytes = Buffer.from(buffer, byteOffset, length);
  for (let start = 0; start < length;) {
    const end = bytes.indexOf(0x0a, start) + 1 || length;
    yield bytes
      .toString("utf8", start, end)
      .replace(/^\ufeff/, "")
      .trimEnd();
    start = end;
  }
}

function labelsOf(folder: string, text: string, zone: string): Label[] {
  let submission: z.infer<typeof submissionSchema>;
  try {
    submission = submissionSchema.parse(parse(text, { schema: "failsafe", logLevel: "error" }));
  } catch {
    return [namelessLabel(folder)];
  }
  const stamp = submission[":created_at"];
  const iso = stamp.replace(/^(\S+) (\S+) ?/, "$1T$2").replace("UTC", "Z");
  const time = DateTime.fromISO(iso, { zone });
  return submission[":submitters"].map(({ ":name": name, ":sid": number, ":email": email }) => ({
    site: "Gradescope",
    name: name ?? email ?? folder,
    ids: { number, email },
    // A name alone does not show that two submissions are one student's.
    student: `Gradescope ${exactKey(email ?? `${number ?? folder} ${name}`)}`,
    attempt: folder,
    ...(time.isValid
      ? { submittedAt: time }
      : { problem: `The time "${stamp}" cannot be read. Export the submissions again.` }),
  }));
}
