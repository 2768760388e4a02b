import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from "yaml";
import * as z from "zod";
import { messageOf } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";
import type { LayerFile } from "./layer";
import { CourseMistake } from "./mistake";

type Path = readonly PropertyKey[];

/** One of a course's YAML files, whose mistakes are told with their line. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(private readonly file: LayerFile) {
    this.document = parseDocument(file.text, { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) throw this.notYaml(error, this.lines.linePos(error.pos[0]).line);
  }

  read<T>(schema: z.ZodType<T>): T {
    const { data, error } = schema.safeParse(this.data(), { error: plainWords });
    if (!error) return data;
    // A misspelt key is also why the right one is missing.
    const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
    if (issue.code === "unrecognized_keys") {
      throw this.mistake([...issue.path, issue.keys[0]], issue.message);
    }
    const key = issue.path.findLast((step) => typeof step === "string");
    throw this.mistake(issue.path, key ? `"${key}": ${issue.message}` : issue.message);
  }

  mistake(path: Path, cause: string): CourseMistake {
    return new CourseMistake(this.file.name, this.lines.linePos(this.offsetOf(path)).line, cause);
  }

  private data(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: -1 }) ?? undefined;
    } catch (error) {
      throw this.notYaml(error);
    }
  }

  private notYaml(error: unknown, line?: number): CourseMistake {
    const advice = "Check the indents, and put quotes around a text that holds a colon.";
    return new CourseMistake(
      this.file.name,
      line,
      `This is not YAML: ${messageOf(error)}. ${advice}`,
    );
  }

  private offsetOf(path: Path): number {
    if (path.length === 0) return 0;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    return isNode(node) && node.range ? node.range[0] : this.offsetOf(path.slice(0, -1));
  }
}

const KINDS: Record<string, string> = {
  string: "a text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: 'a list, such as [a, b], or lines that start with "- "',
  object: 'lines of the form "key: value"',
  record: 'lines of the form "key: value"',
};

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    const advice = didYouMean(issue.keys[0], known) || ` Choose from: ${known.join(", ")}.`;
    return `There is no key "${issue.keys[0]}".${advice}`;
  }
  if (issue.code !== "invalid_type") return undefined;
  const kind = KINDS[issue.expected] ?? issue.expected;
  return issue.input === undefined ? `It is missing. Add it, as ${kind}.` : `It must be ${kind}.`;
}
