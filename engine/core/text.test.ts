import { expect } from "chai";
import fc from "fast-check";
import { decodeText, printable } from "./text";

describe("text files", () => {
  it("read the same in UTF-8 and UTF-16, and with any line ends", () => {
    const line = fc.string({ unit: fc.constantFrom(..."abc {}é€語\t"), maxLength: 8 });
    const property = fc.property(
      fc.array(line, { maxLength: 4 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      (lines, end) => {
        const marked = `\uFEFF${lines.join(end)}`;
        const wide = Buffer.from(marked, "utf16le");
        const narrow = [marked, lines.join(end)].map((text) => Buffer.from(text));
        for (const bytes of [...narrow, wide, Buffer.from(wide).swap16()]) {
          expect(decodeText(bytes)).to.equal(lines.join("\n"));
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("lose only the stray byte of an old code page", () => {
    const bytes = Buffer.concat([Buffer.from('Départ "caf'), Buffer.from('é";', "latin1")]);
    expect(decodeText(bytes)).to.equal('Départ "caf\ufffd";');
  });

  it("cannot steer a terminal once made printable", () => {
    expect(printable("a\u001b[2J\r\u009bb\nc")).to.equal("a\ufffd[2J\ufffd\ufffdb\nc");
  });
});
