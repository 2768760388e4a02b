import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import path from "node:path";

/** What `npm run` adds would let a copy lean on this repository's own packages. */
function newcomersEnv(): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (/^(npm_(package|lifecycle)_|npm_config_local_prefix$|INIT_CWD$|NODE_PATH$)/i.test(name))
      continue;
    const folders = value.split(path.delimiter).filter((one) => !/node_modules.\.bin$/.test(one));
    env[name] = name.toUpperCase() === "PATH" ? folders.join(path.delimiter) : value;
  }
  return env;
}

/** On Windows `npm` is a batch file, which only a shell can start: Node runs its script instead. */
export function npmCommand(...args: string[]): string[] {
  if (process.platform !== "win32") return ["npm", ...args];
  const script = path.join(path.dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return [process.execPath, script, ...args];
}

export function start(
  [program, ...args]: string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): ChildProcessWithoutNullStreams {
  const child = spawn(program, args, { cwd, env: { ...newcomersEnv(), ...env } });
  child.stdin.end();
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8");
  return child;
}

/** Resolves with what the command printed, and rejects on any exit code but the expected one. */
export function run(
  command: string[],
  cwd: string,
  expectedCode = 0,
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  const child = start(command, cwd, env);
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => (stderr += text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => {
      if (code === expectedCode) resolve(stdout);
      else reject(new Error(`${command.join(" ")} ended with ${code}:\n${stdout}${stderr}`));
    });
  });
}
