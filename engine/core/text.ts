/** A text file's content with LF line ends and no byte order mark, however an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r{1,2}\n|\r/g, "\n");
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Some versions of Node decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252_FROM_0X80 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

function decodeWindows1252(bytes: Uint8Array): string {
  const afterMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  return new TextDecoder("latin1")
    .decode(bytes.subarray(afterMark))
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_FROM_0X80[control.charCodeAt(0) - 0x80]);
}

/** Without a mark, UTF-16 shows as a zero in every other byte of mostly Latin text. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 512);
  const zeros = [0, 0];
  start.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (zeros[1] > start.length / 4) return "utf-16le";
  return zeros[0] > start.length / 4 ? "utf-16be" : undefined;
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
