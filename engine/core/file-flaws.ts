// What the readers of pictures and sounds share.

/** What is wrong with a file, as the rest of a sentence that starts with its name. */
export interface Flaw {
  flaw: string;
}

export const CUT_SHORT: Flaw = { flaw: "is cut short. Copy or export it again." };
export const DAMAGED: Flaw = { flaw: "is damaged. Copy or export it again." };

export function tagAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function impostor(kind: string): Flaw {
  return { flaw: `is not really a ${kind} file. Renaming is not enough: export it as ${kind}.` };
}
