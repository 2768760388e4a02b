import { spawn } from "node:child_process";
import { once } from "node:events";
import { allAssignments, loadPack } from "../../catalog";
import { ARCADE, scratch } from "../../testing/command";

/** A workspace with every assignment's stubs, and these files over them. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const stubs = allAssignments().flatMap(({ game: { id } }) =>
    Object.entries(loadPack(id).stubs).map(([file, text]) => [`exercises/${id}/${file}`, text]),
  );
  return scratch({ ...Object.fromEntries(stubs), ...files });
}

/** Runs a built command that serves a page, until it has printed its address. */
export async function serving(args: string[], cwd = scratch()) {
  const child = spawn(process.execPath, [ARCADE, ...args, "--no-open"], { cwd });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    const hear = (text: string) => {
      const address = /(http:\S+)\s/.exec((output += text))?.[1];
      if (address) resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", hear);
    void closed.then(() => reject(new Error(`It ended without an address:\n${output}`)));
  });
  const ended = async () => ({ code: (await closed)[0], output });
  return { url, ended, stop: (signal: NodeJS.Signals = "SIGINT") => (child.kill(signal), ended()) };
}
