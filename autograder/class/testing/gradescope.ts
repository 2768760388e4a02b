import { execFile, execFileSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "../../testing/command";

/** Shell scripts that stand in for programs, by name. */
export type Tools = Record<string, string>;

/** Gradescope's own machine. */
export const OLD_NODE: Tools = { node: "exit 1", uname: "echo x86_64" };

/** None of these can reach a network. A test that wants a download brings its own tool. */
const BASIC_TOOLS = "awk bash cat chmod gzip ln mkdir mktemp node rm sha256sum tar uname".split(
  " ",
);

export function findProgram(name: string) {
  if (name === "node") return process.execPath;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.join(folder, name)).find(existsSync);
}

/** Runs a script below `root` as Gradescope does, with only the basic tools and these on PATH. */
export function runScript(root: string, script: string, tools: Tools = {}) {
  const bin = scratch();
  for (const [name, body] of Object.entries(tools)) {
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  for (const name of BASIC_TOOLS) {
    const program = findProgram(name);
    if (program && !(name in tools)) symlinkSync(program, path.join(bin, name));
  }
  chmodSync(path.join(root, script), 0o755);
  const env = { PATH: bin, AUTOGRADER_ROOT: root };
  return new Promise<{ code: unknown; said: string }>((resolve) =>
    execFile(path.join(root, script), { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, said: stdout + stderr }),
    ),
  );
}

/** The path of a tarball that is laid out as Node's own, and starts the Node that runs the tests. */
export function standInNode() {
  const folder = scratch({ "node-v22/bin/node": `#!/bin/sh\nexec "${process.execPath}" "$@"\n` });
  chmodSync(path.join(folder, "node-v22", "bin", "node"), 0o755);
  execFileSync("tar", ["-czf", "node.tar.gz", "node-v22"], { cwd: folder });
  return path.join(folder, "node.tar.gz");
}
