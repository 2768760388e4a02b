import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What `decodeText` puts for a byte that is no UTF-8, such as an accent in an old code page. */
export const UNREADABLE_CHARACTER = "\ufffd";

/** A text file's content with LF line ends. It is UTF-8, unless a byte order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r{1,2}\n|\r/g, "\n");
}

/** Text that a terminal shows and does not obey: control characters become a visible mark. */
export function printable(text: string): string {
  return text
    .replaceAll("\t", "  ")
    .replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Breaks a line at spaces, into lines of at most `width`. A longer word stays whole. */
export function wrapLine(
  line: string,
  width: number,
  measure: (text: string) => number = ({ length }) => length,
): string[] {
  const [first, ...words] = line.split(" ");
  const lines = [first];
  let used = measure(first);
  for (const word of words) {
    used += 1 + measure(word);
    if (used <= width) lines[lines.length - 1] += ` ${word}`;
    else {
      lines.push(word);
      used = measure(word);
    }
  }
  return lines;
}

/** "1 tick", "3 ticks". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}
