import { UserError } from "../../engine/core/fault";

/** Long enough for any browser to have begun the download. */
const ADDRESS_LIFE_MS = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  const part = typeof content === "string" ? content : new Uint8Array(content);
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

/** Asks the student for a file. `accept` lists the endings, such as ".png,.wav". */
export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}

export async function readChosen(file: File, mostBytes: number): Promise<Uint8Array> {
  if (file.size <= mostBytes) return new Uint8Array(await file.arrayBuffer());
  throw new UserError(`${file.name} is over ${mostBytes / 2 ** 20} MB. Choose a smaller file.`);
}
