import { fromBase64 } from "@exodus/bytes/base64.js";
import { inflateSync, strFromU8 } from "fflate";

export function bytesOf(name: string): Uint8Array {
  return fromBase64(document.getElementById(name)?.textContent ?? "");
}

export function readPacked(name: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(inflateSync(bytesOf(name)));
}

export function readPart<T>(name: string): T {
  return JSON.parse(strFromU8(readPacked(name))) as T;
}
