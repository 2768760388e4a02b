import { allAssignments, packFile } from "../catalog";
import type { Show } from "../publish/site/protocol";
import { generatedFiles, solvedAssignments } from "../publish/site/site";
import { builtFile, filesBelow } from "../system/installation";
import { fileRoute, Refusal, type Route } from "./http";

/** The same addresses that the static site has as files. The last route takes all that is left. */
export function siteRoutes(show?: Show): Route[] {
  const identity = crypto.randomUUID();
  const generated = generatedFiles({ server: true, playable: solvedAssignments(), show, identity });
  const built = (pattern: RegExp, folder: string): Route =>
    fileRoute(pattern, builtFile(folder), filesBelow(builtFile(folder)));
  return [
    ["GET", /^api\/identity$/, () => identity],
    ...allAssignments().map(({ game: { id } }) =>
      fileRoute(new RegExp(`^packs/${id}/(.+)$`), packFile(id), filesBelow(packFile(id))),
    ),
    built(/^docs\/(.+)$/, "docs"),
    [
      "GET",
      /^(.+\.json)$/,
      ({ parts: [address] }) => {
        const generate = generated.get(address);
        if (!generate) throw new Refusal(404, "There is no such file.");
        return generate();
      },
    ],
    built(/^(.*)$/, "web"),
  ];
}
