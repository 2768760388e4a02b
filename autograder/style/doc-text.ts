/** What a doc comment says, however its tags are laid out. */
export interface Doc {
  hasPurpose: boolean;
  hasTodo: boolean;
  /** Each `@param` name, and whether a description follows it. */
  params: Map<string, boolean>;
  returns: "described" | "bare" | "absent";
  inherits: boolean;
}

/** Any tag can start a line. In mid-line only these do, since prose may hold an `@`. */
const TAG_START = /(?<=^|\n)(?=@\w)|(?<=\s)(?=@(?:param|returns?)\b)/;
const PARAM_TAGS = ["param", "params", "parameter", "arg", "argument"];
const RETURN_TAGS = ["returns", "return", "yields", "yield"];
const PURPOSE_TAGS = ["", "description", "desc", "summary", "brief", "purpose"];
/** A TODO runs to the end of its line, and on through lines that carry on its sentence. */
const TODO = /(?:\b(?:TODO|FIXME)\b|^(?:[Tt]odo|ToDo)(?=:|$)).*(?:(?<![.!?])\n[a-z@].*)*/gm;
const PARAM_NAME = String.raw`(?:\.\.\.)?[\p{ID_Continue}$]+(?:(?:\[\])?\.[\p{ID_Continue}$]+)*`;
const PARAM_NAMES = new RegExp(
  String.raw`^[-:\s]*(?:\[\s*(${PARAM_NAME})[^\]]*\]+|[\x60'"]?(${PARAM_NAME}(?:,\s*${PARAM_NAME}(?=[,\s:]))*))`,
  "u",
);

export function isDocComment(comment: string): boolean {
  return comment.startsWith("/**") && comment !== "/**/";
}

export function readDoc(comment: string): Doc {
  const text = comment
    .slice(3, -2)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[\s*]+/, "").trimEnd())
    .join("\n");
  const doc: Doc = {
    hasPurpose: false,
    hasTodo: text.search(TODO) >= 0,
    params: new Map(),
    returns: "absent",
    inherits: /@inheritdoc\b/i.test(text),
  };
  for (const section of text.split(TAG_START)) {
    const written = /^@(\w+):?/.exec(section);
    const tag = written?.[1].toLowerCase() ?? "";
    const body = section.slice(written?.[0].length).trim();
    if (PURPOSE_TAGS.includes(tag)) doc.hasPurpose ||= saysSomething(body);
    else if (PARAM_TAGS.includes(tag)) readParam(body, doc.params);
    else if (RETURN_TAGS.includes(tag) && doc.returns !== "described") {
      doc.returns = saysSomething(withoutType(body)) ? "described" : "bare";
    }
  }
  return doc;
}

function readParam(body: string, params: Map<string, boolean>): void {
  const afterType = withoutType(body);
  const match = PARAM_NAMES.exec(afterType);
  if (!match) {
    // In `@param {x, y} where to go`, the braces were the name.
    if (afterType !== body) params.set("", saysSomething(afterType));
    return;
  }
  const names = (match[1] ?? match[2]).split(",");
  const rest = withoutType(afterType.slice(match[0].length).trim());
  // In `@param x, across`, what looks like a second name is the description.
  const described = saysSomething(rest) || names.length > 1;
  for (const written of names) {
    const [name] = written.replace("...", "").trim().split(/[.[]/);
    params.set(name, described || (params.get(name) ?? false));
  }
}

function withoutType(text: string): string {
  if (!/^\{(?!@)/.test(text)) return text;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "{") depth++;
    if (text[index] === "}" && --depth === 0) return text.slice(index + 1).trim();
  }
  return text;
}

function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text.replace(TODO, ""));
}
