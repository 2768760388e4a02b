import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Sound players for the front of PATH. The first that Linux would try has no device. The others
 * note their process id and their file's size, and play until they are stopped.
 */
export function fakePlayers(folder: string): {
  env: Record<string, string>;
  played(): { pid: number; bytes: number; file: string }[];
} {
  const [bin, log] = [path.join(folder, "bin"), path.join(folder, "played")];
  const script = `for file; do :; done\necho $$ $(wc -c < "$file") "$file" >> "${log}"\nexec sleep 60`;
  mkdirSync(bin);
  for (const name of ["pw-play", "paplay", "aplay", "afplay"]) {
    const body = name === "pw-play" ? "exit 1" : script;
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  return {
    env: { PATH: bin + path.delimiter + process.env.PATH },
    played() {
      const lines = existsSync(log)
        ? readFileSync(log, "utf8").matchAll(/(\d+) (\d+) (.*)\n/g)
        : [];
      return [...lines].map(([, pid, bytes, file]) => ({ pid: +pid, bytes: +bytes, file }));
    },
  };
}
