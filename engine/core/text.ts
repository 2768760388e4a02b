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

/** A message in pieces, where `asCode` makes those that stand between backticks. */
export function withCode<T>(message: string, asCode: (code: string) => T): (string | T)[] {
  return message.split(/`([^`\n]+)`/).map((piece, at) => (at % 2 === 1 ? asCode(piece) : piece));
}

/** "1 tick", "3 ticks". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}
