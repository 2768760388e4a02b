import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";

export function writeInto(root: string, file: string, content: Uint8Array | string): void {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), content);
}

export function requireFolderFor(file: string): void {
  try {
    accessSync(path.dirname(path.resolve(file)), constants.W_OK);
  } catch {
    throw new UserError(`Cannot write to ${file}: its folder is missing or read-only.`);
  }
}
