import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { filesBelow } from "../../workspace/installation";

const BLOCK = 512;
const LONGEST_NAME = 100;
/** The date that npm itself gives to every file, so that the same files make the same tarball. */
const NPM_EPOCH_SECONDS = 499_162_500;

/** The folder as `npm pack` would write it: a gzipped ustar archive of `package/`. */
export function npmTarball(folder: string, executables: string[]): Uint8Array {
  const blocks = filesBelow(folder).flatMap((file) => {
    const content = readFileSync(path.join(folder, file));
    const mode = executables.includes(file) ? 0o755 : 0o644;
    const padding = Buffer.alloc((BLOCK - (content.length % BLOCK)) % BLOCK);
    return [header(`package/${file}`, content.length, mode), content, padding];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]));
}

function header(file: string, size: number, mode: number): Buffer {
  const [folder, name] = [path.posix.dirname(file), path.posix.basename(file)];
  if (Buffer.byteLength(name) > LONGEST_NAME || Buffer.byteLength(folder) > 155) {
    throw new Error(`${file} is too long a name for a tarball.`);
  }
  const block = Buffer.alloc(BLOCK);
  const number = (value: number, at: number, digits: number): void =>
    void block.write(value.toString(8).padStart(digits, "0"), at);
  block.write(name, 0);
  number(mode, 100, 7);
  number(0, 108, 7);
  number(0, 116, 7);
  number(size, 124, 11);
  number(NPM_EPOCH_SECONDS, 136, 11);
  block.write("        0", 148);
  block.write("ustar\x0000", 257);
  block.write(folder, 345);
  number(
    block.reduce((sum, byte) => sum + byte, 0),
    148,
    6,
  );
  block[154] = 0;
  return block;
}
