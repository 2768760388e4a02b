import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { UserError } from "../../engine/core/fault";
import { scratch } from "../testing/command";
import { withField, withLink, zipOf } from "../testing/zip";
import { entriesAt } from "./disk";
import { MAX_ENTRIES, zipEntries, type Entry } from "./entries";

const texts = (entries: Entry[]) =>
  Object.fromEntries(entries.map((it) => [it.path, Buffer.from(it.read()).toString()]));
const unzip = (zip: Uint8Array) => texts(zipEntries(zip, "work.zip"));
const FILES = { "a.ts": "let a = 1;\n".repeat(50), "b/c.ts": "c" };

describe("reading a zip", () => {
  it("gives back any files that were put in, packed or stored", () => {
    const name = fc.stringMatching(/^[a-zé]{1,6}(\/[a-z ]{1,6})?\.ts$/);
    const files = fc.dictionary(name, fc.string({ maxLength: 3000, size: "large" }), {
      noNullPrototype: true,
    });
    fc.assert(
      fc.property(files, fc.constantFrom(0 as const, 6 as const), (it, level) => {
        expect(unzip(zipOf(it, level))).to.eql(it);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("reads a zip64 that another program streamed, with a comment", () => {
    const zip = readFileSync(new URL("samples/streamed-zip64.zip", import.meta.url));
    expect(unzip(zip)).to.eql({
      "work/first.ts": "// first.ts\n",
      "work/second.ts": "// second.ts\n",
    });
  });

  it("never gives wrong content or an odd error, whichever byte is damaged", () => {
    const zip = zipOf(FILES);
    let refused = 0;
    for (let at = 0; at < zip.length; at++) {
      try {
        const contents = Object.values(unzip(zip.with(at, zip[at] ^ 0x55)));
        expect(Object.values(FILES)).to.include.members(contents);
      } catch (error) {
        expect(error, `byte ${at}`).to.be.instanceOf(UserError);
        refused++;
      }
    }
    expect(refused).to.be.above(50);
  });

  it("refuses a zip that is cut short, even just after a zip inside it", () => {
    const zip = zipOf({ "inner.zip": zipOf(FILES) }, 0);
    for (let length = 0; length < zip.length; length++) {
      expect(() => unzip(zip.subarray(0, length))).to.throw(UserError, "cut short");
    }
  });

  it("mends backslashes, decomposed accents and names in the DOS code page", () => {
    const dos = Buffer.from(
      zipOf({ "ZoX.ts": "2" }).toString("latin1").replaceAll("ZoX", "Zo\x89"),
      "latin1",
    );
    expect(unzip(zipOf({ ".\\Zoe\u0308\\a.ts": "1" }))).to.eql({ "Zoë/a.ts": "1" });
    expect(unzip(dos)).to.eql({ "Zoë.ts": "2" });
  });

  it("leaves out packages and hidden files, however many there are", () => {
    const packages = Array.from({ length: MAX_ENTRIES + 1 }, (_, n) => [`node_modules/${n}`, ""]);
    const ignored = { "__MACOSX/._a.ts": "", ".git/a.ts": "", "b/Thumbs.db": "", "a.ts~": "" };
    expect(unzip(zipOf({ ...FILES, ...ignored, ...Object.fromEntries(packages) }, 0))).to.eql(
      FILES,
    );
  });

  const many = () =>
    Object.fromEntries(Array.from({ length: MAX_ENTRIES + 1 }, (_, n) => [`${n}.ts`, ""]));
  const refusals: [string, () => Uint8Array, string][] = [
    ["a wrong CRC", () => withField(zipOf(FILES), "a.ts", "crc", 1), "is damaged at a.ts"],
    [
      "a size that is too small",
      () => withField(zipOf(FILES), "a.ts", "size", 20),
      "damaged at a.ts",
    ],
    [
      "a size that is too large",
      () => withField(zipOf(FILES), "a.ts", "size", 9999),
      "damaged at a.ts",
    ],
    ["a huge size", () => withField(zipOf(FILES), "a.ts", "size", 2 ** 31), "limit of 500 MB"],
    ["a password", () => withField(zipOf(FILES), "a.ts", "flags", 1), "is encrypted"],
    ["an unknown method", () => withField(zipOf(FILES), "a.ts", "method", 14), "method 14"],
    ["a path that climbs out", () => zipOf({ "b/../../a.ts": "" }), "leads outside"],
    ["a climb by backslashes", () => zipOf({ "..\\a.ts": "" }), "leads outside"],
    ["an absolute path", () => zipOf({ "C:\\work\\a.ts": "" }), "leads outside"],
    ["a link that climbs out", () => withLink(FILES, "b/link", "../../x"), "a link (b/link)"],
    ["an absolute link", () => withLink(FILES, "b/link", "/x"), "a link (b/link)"],
    ["an endless path", () => zipOf({ ["a/".repeat(600) + "a"]: "" }), "over 1000 characters"],
    ["too many files", () => zipOf(many(), 0), "more than 5000 files"],
  ];
  for (const [what, make, message] of refusals) {
    it(`refuses ${what}`, () => expect(() => unzip(make())).to.throw(UserError, message));
  }

  it("lists a link that stays inside, and never follows it", () => {
    const link = zipEntries(withLink(FILES, "b/link", "../a.ts"), "work.zip").at(-1)!;
    expect(() => link.read()).to.throw(UserError, "is a link");
  });
});

describe("reading a folder", () => {
  it("gives the same files as its zip", () => {
    const files = { ...FILES, "Zoe\u0308.ts": "z", ".git/x": "", "node_modules/y.ts": "" };
    expect(texts(entriesAt(scratch(files)))).to.eql(unzip(zipOf(files)));
  });

  it("opens no link and no named pipe", function () {
    if (process.platform === "win32") this.skip();
    const folder = scratch();
    symlinkSync(path.join(scratch(FILES), "a.ts"), path.join(folder, "link.ts"));
    execFileSync("mkfifo", [path.join(folder, "pipe.ts")]);
    const entries = entriesAt(folder);
    expect(entries).to.have.lengthOf(2);
    for (const entry of entries) expect(() => entry.read()).to.throw(UserError, "a link or a pipe");
    expect(() => entriesAt(path.join(folder, "pipe.ts"))).to.throw(
      UserError,
      "not a folder or a zip",
    );
  });

  it("reads a file whose name is not UTF-8", function () {
    if (process.platform !== "linux") this.skip();
    const folder = scratch();
    writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from("/Zo\x89.ts", "latin1")]), "z");
    expect(texts(entriesAt(folder))).to.eql({ "Zoë.ts": "z" });
  });
});
