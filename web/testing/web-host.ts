import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeStaticSite } from "../../autograder/publish/site/static-site";
import { fileRoute, serve, type Call } from "../../autograder/server/http";
import { filesBelow } from "../../autograder/system/installation";
import { scratch } from "../../autograder/testing/command";

export const FROGGY_HANDOUT = "packs/froggy/README.md";

/** A web host whose sites can be replaced, and whose network can be cut. */
export async function webHost() {
  const root = scratch();
  let files: string[] = [];
  const host = {
    root,
    isReachable: true,
    /** The addresses asked for, below the host's own. */
    asked: [] as string[],
    /** Requests for these addresses are cut off. */
    drops: undefined as RegExp | undefined,
    /** Writes the static site into a folder. Froggy's handout starts with `name`. */
    publish(folder: string, name: string, { playable = false } = {}) {
      const amend = (site: string) => {
        const handout = path.join(site, FROGGY_HANDOUT);
        writeFileSync(handout, `${name}\n\n${readFileSync(handout, "utf8")}`);
      };
      writeStaticSite({ out: path.join(root, folder), playable, amend });
      host.listFiles();
    },
    listFiles: () => void (files = filesBelow(root)),
  };
  const answer = (call: Call) => {
    const address = call.parts[0].replace(/\/$/, "/index.html");
    if (!host.isReachable || host.drops?.test(address)) return void call.response.destroy();
    host.asked.push(address);
    const [, , send] = fileRoute(/^/, root, files);
    return send({ ...call, parts: [address] });
  };
  return Object.assign(host, await serve([["GET", /^(.*)$/, answer]], 0));
}
