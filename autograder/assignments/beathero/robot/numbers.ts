/** A number inside a text. */
export interface WrittenNumber {
  value: number;
  /** The words that go with it, in lower case: "final score". */
  label: string;
  /** Its place among the text's numbers. */
  index: number;
  /** Its line, and the columns that it takes together with the words before it. */
  line: number;
  from: number;
  to: number;
}

/** "1:05", "1m 5s", "1,050" or "-3.5". A hyphen straight after a word is no minus. */
const NUMBER =
  /(?<minus>(?<![\p{L}\d])-)?(?:(?<clock>\d+(?:(?: ?: ?\d\d|:\d)(?!\d))+(?:\.\d+)?|\d+ ?m(?:in)? ?\d+(?= ?s))|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)/gu;
const MOST_CHARACTERS = 300;

export function numbersIn(text: string): WrittenNumber[] {
  const found: WrittenNumber[] = [];
  const lines = text.slice(0, MOST_CHARACTERS).split("\n");
  lines.forEach((words, line) => {
    const matches = [...words.matchAll(NUMBER)];
    const heading = line > 0 && !/\d/.test(lines[line - 1]) ? lines[line - 1] : "";
    let free = 0;
    matches.forEach((match, at) => {
      const before = words.slice(free, match.index);
      const to = match.index + match[0].length;
      const after = words.slice(to, matches[at + 1]?.index);
      const label = labelOf(before) || labelOf(heading) || labelOf(after);
      const from = free + (/\S(?!.* {2})/.exec(before)?.index ?? before.length);
      found.push({ value: valueOf(match), label, index: found.length, line, from, to });
      free = to;
    });
  });
  return found.filter(({ value }) => Number.isFinite(value));
}

function valueOf({ 0: digits, groups }: RegExpExecArray): number {
  const parts = groups?.clock?.split(/[^\d.]+/) ?? [digits.replace(/[-,]/g, "")];
  const size = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  return groups?.minus ? 0 - size : size;
}

function labelOf(words: string): string {
  return (words.toLowerCase().match(/\p{L}+/gu) ?? []).slice(-2).join(" ");
}
