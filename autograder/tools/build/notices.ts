import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "rolldown";
import { decodeText } from "../../../engine/core/text";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const HEADING = `Arcade Workbench's built files hold copies of the software and fonts below.
Each comes with its own licence.`;
const RULE = `\n\n${"=".repeat(80)}\n`;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party-?notice)/i;

interface PackageFacts {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** Gathers the licences of all that goes into the bundles which are built with its plugin. */
export class Notices {
  private readonly folders = new Set<string>();
  private readonly merged: string[] = [];

  /** Fonts and WebAssembly are assets, not modules. Their paths are relative to `root`. */
  plugin(root: string): Plugin {
    return {
      name: "notices",
      generateBundle: (_, bundle) => {
        for (const output of Object.values(bundle)) {
          const sources = output.type === "chunk" ? output.moduleIds : output.originalFileNames;
          for (const source of sources) this.add(path.resolve(root, source.replace("\0", "")));
        }
      },
    };
  }

  /** Notes the package that a file belongs to, if it is not ours. */
  add(file: string): void {
    const [folder] = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? [];
    if (folder && existsSync(path.join(folder, "package.json"))) this.folders.add(folder);
  }

  /** Takes in the `text` of another build's notices. */
  merge(text: string): void {
    this.merged.push(...text.trimEnd().split(RULE).slice(1));
  }

  text(): string {
    const notices = new Set([...[...this.folders].map(noticeOf), ...this.merged]);
    return `${[HEADING, ...[...notices].sort()].join(RULE)}\n`;
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => decodeText(readFileSync(path.join(folder, file))).trim();
  const { name, version, license, author } = JSON.parse(read("package.json")) as PackageFacts;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => entry.name)
    .sort()
    .map(read);
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but names no licence. Do without it.`);
    const by = typeof author === "object" ? author.name : (author ?? "its authors");
    texts.push(`By ${by}. The package names this licence and carries no copy of its text.`);
  }
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
