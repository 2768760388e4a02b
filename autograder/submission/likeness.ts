// Ways to tell, from its name or its text, which of the assignment's files a stray file is.
import { decodeText } from "../../engine/core/text";
import { MAX_SOURCE_BYTES } from "../../engine/sandbox/limits";
import { isCode, type Files } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** "" or a path that ends in a slash. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function stemOf(path: string): string {
  return baseName(path).split(".")[0].toLowerCase();
}

/** The name, in lower case, before a browser, a course site or an editor added to it. */
export function originalName(path: string): string {
  return baseName(path)
    .toLowerCase()
    .replace(/(\.([jt]s|[fv]shader|glsl))\.(txt|ts)$/, "$1")
    .replace(/^copy of |( ?\(\d+\)|[- ]\d+| (- )?copy)+(?=\.\w+$)/g, "")
    .replace(/\.js$/, ".ts");
}

/** Whether `path` has the wanted name's ending and its stem as a word, as in Ada_Frog_final.ts. */
export function hasStemOf(path: string, wanted: string): boolean {
  const name = originalName(path);
  const ending = wanted.slice(wanted.lastIndexOf("."));
  const words = name.slice(0, -ending.length).split(/[^\p{L}\p{N}]+/u);
  const isWord = (word: string): boolean => word.replace(/\d+$/, "") === stemOf(wanted);
  return name.endsWith(ending) && !isTestOrTypes(name) && words.some(isWord);
}

export function isGiven(path: string): boolean {
  return path.toLowerCase().startsWith("given/");
}

export function isTestOrTypes(path: string): boolean {
  return /\.(test|spec|config|d)\.[jt]s$/i.test(path);
}

export function isBackup(path: string): boolean {
  return /(^|[^a-z])(old|backups?|bak|orig|original|starter|dist|build)([^a-z]|$)/i.test(path);
}

export function couldBeCode({ path, size }: Entry): boolean {
  const name = originalName(path);
  return size <= MAX_SOURCE_BYTES && (isCode(name) || /^[^.]*(\.txt)?$/.test(name));
}

/** A file's text, or "" if it is not one that could be code. */
export function textOf(entry: Entry): string {
  return entry.isSpecial || entry.size > MAX_SOURCE_BYTES ? "" : decodeText(entry.read());
}

/** An editor that only re-indents a file has not changed it. */
export function sameCode(text: string, other: string | undefined): boolean {
  return text.replace(/\s/g, "") === other?.replace(/\s/g, "");
}

export function importsOf(text: string): string[] {
  const imports = text.matchAll(/^(?![ \t]*\/\/).*?\b(?:from|import) *["']([^"'\n]+)["']/gm);
  return Array.from(imports, (match) => match[1]);
}

/** Whether a file of any name exports the stub's class or, for a lone stub, uses its kit. */
export function readsLike(entry: Entry, wanted: string, stubs: Files): boolean {
  if (!couldBeCode(entry) || isTestOrTypes(entry.path)) return false;
  const exported = /^export (?:default )?class (\w+)/m.exec(stubs[wanted])?.[1];
  if (exported)
    return new RegExp(`^export (default )?class ${exported}\\b`, "m").test(textOf(entry));
  const kit = importsOf(stubs[wanted]).find((specifier) => !specifier.startsWith("."));
  return Object.keys(stubs).length === 1 && importsOf(textOf(entry)).some((name) => name === kit);
}
