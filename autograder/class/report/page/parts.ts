import { fromBase64 } from "@exodus/bytes/base64.js";
import { inflateSync, strFromU8 } from "fflate";

function bytesOf(name: string): Uint8Array {
  return fromBase64(document.getElementById(name)?.textContent ?? "");
}

export function readPart<T>(name: string): T {
  return JSON.parse(strFromU8(inflateSync(bytesOf(name)))) as T;
}

/** From names of parts to pictures. One that is damaged is left out. */
export async function readPictures(
  parts: Record<string, string>,
): Promise<Map<string, ImageBitmap>> {
  const pictures = new Map<string, ImageBitmap>();
  await Promise.allSettled(
    Object.entries(parts).map(async ([name, part]) => {
      pictures.set(name, await createImageBitmap(new Blob([new Uint8Array(bytesOf(part))])));
    }),
  );
  return pictures;
}
