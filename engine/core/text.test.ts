import { expect } from "chai";
import fc from "fast-check";
import { decodeText, printable } from "./text";

describe("text files", () => {
  it("read the same in every encoding and with any line ends", () => {
    const line = fc.string({ unit: fc.constantFrom(..."abc {}é€語\t"), maxLength: 8 });
    const property = fc.property(
      fc.array(line, { maxLength: 4 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      (lines, end) => {
        const all = ["// a first line that is plainly written in Latin letters", ...lines];
        for (const text of [all.join(end), `\uFEFF${all.join(end)}`]) {
          const wide = Buffer.from(text, "utf16le");
          for (const bytes of [Buffer.from(text), wide, Buffer.from(wide).swap16()]) {
            expect(decodeText(bytes)).to.equal(all.join("\n"));
          }
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("fall back to Windows-1252", () => {
    expect(decodeText(new Uint8Array([0x93, 0x63, 0xe9, 0x80, 0x94]))).to.equal("“cé€”");
  });

  it("cannot steer a terminal once made printable", () => {
    expect(printable("a\u001b[2J\r\u009bb\nc")).to.equal("a\ufffd[2J\ufffd\ufffdb\nc");
  });
});
