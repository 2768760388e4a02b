import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { readInput } from "../../system/read-input";
import { writeWhole } from "../../system/writing";
import type { ClassRequest } from "./plan";
import { findInputs, requestSchema, withPaths, type Inputs } from "./stored-request";

/** Part `index` of `of`, counting from 1. */
export interface Shard {
  index: number;
  of: number;
}

const SHARD: StoredFormat<Shard & { request: ClassRequest }> = {
  kind: "shard",
  newestFormat: 1,
  schema: z.object({
    format: z.literal(1),
    index: z.int().min(1),
    of: z.int().min(1).max(1000),
    request: requestSchema,
  }),
  remedy: "Grade that shard again.",
};

/** Says that the shard is finished, and how it was asked for. Its results are in the cache. */
export function writeShard(out: string, shard: Shard, asked: ClassRequest): void {
  const request = withPaths(asked, (place) => path.resolve(place));
  const stored = { kind: SHARD.kind, format: 1, ...shard, request };
  const file = path.join(out, `shard-${shard.index}-of-${shard.of}.json`);
  writeWhole(file, `${JSON.stringify(stored, null, 2)}\n`);
}

/** The request that a full set of shards shares. `moved` says where its files are now. */
export function readShards(folders: string[], moved: Inputs): ClassRequest {
  const shards = folders.flatMap((folder) => {
    const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
    const names = isFolder
      ? readdirSync(folder).filter((name) => /^shard-\d+-of-\d+\.json$/.test(name))
      : [];
    if (names.length === 0) {
      throw new UserError(
        `${folder} holds no finished shard. Give the --out folders of arcade grade --shard.`,
      );
    }
    return names
      .map((name) => path.join(folder, name))
      .map((file) => ({
        file,
        ...parseStored(decodeText(readInput(file, "a shard")), file, SHARD),
      }));
  });

  const [first] = shards;
  // Paths differ from one machine to the next, so only whether they were given is compared.
  const essence = ({ of, request }: typeof first): string =>
    JSON.stringify([
      of,
      {
        ...request,
        download: 0,
        against: request.against?.length,
        roster: !request.roster,
        settings: !request.settings,
      },
    ]);
  const odd = shards.find((shard) => essence(shard) !== essence(first));
  if (odd) {
    throw new UserError(
      `${first.file} and ${odd.file} are from different runs. Give every shard the same flags.`,
    );
  }
  for (let index = 1; index <= first.of; index++) {
    if (shards.some((shard) => shard.index === index)) continue;
    throw new UserError(
      `Shard ${index}/${first.of} is missing or unfinished. Grade it, and give its folder too.`,
    );
  }

  return findInputs(first.request, moved);
}
