import { posix } from "node:path";
import { parse } from "@babel/parser";
import { transform } from "sucrase";
import { didYouMean } from "../../engine/core/suggest";
import { outlineOf, type Import, type Outline } from "../../engine/sandbox/outline";
import { isCode } from "../../engine/sandbox/pack";
import { syntaxProblem, type ParseError } from "../../engine/sandbox/syntax-problem";
import * as api from "../checks/api";
import { API_SPECIFIER, type BuiltChecks } from "./check-modules";
import { fileIn, nameIn, type Layer, type LayerFile, type Place } from "./layer";
import { CourseMistake } from "./mistake";

const CHECKS_FOLDER = "checks/";
const DEMO_FILE = "demo.ts";
const API_NAMES = [...Object.keys(api), "glsl"];

interface Source extends LayerFile {
  layer: Layer;
  place: Place;
  path: string;
}

/** Compiles an assignment's checks and demo, with all that they import. */
export class ChecksBuilder {
  readonly built: BuiltChecks = { modules: {}, definers: [] };
  private readonly exportsByName = new Map<string, string[]>([[API_SPECIFIER, API_NAMES]]);

  constructor(private readonly layers: readonly Layer[]) {
    // No file of checks/ takes another's place: a course's index.ts must not silence ours.
    const files = layers.flatMap((layer) =>
      Object.keys(layer.grading)
        .filter((path) => path.startsWith(CHECKS_FOLDER) && isCode(path))
        .map((path) => this.add(this.find([layer], "grading", path)!)),
    );
    this.built.definers = files.filter((name) => this.exportsByName.get(name)!.includes("default"));
    this.addDemo();
    this.requireUsed(files);
  }

  /** Adds a given file, if there is one, and returns its module's name. */
  addGiven(path: string): string | undefined {
    const source = this.find(this.layers, "exercise", path);
    return source && this.add(source);
  }

  private addDemo(): void {
    const source = this.find(this.layers, "grading", DEMO_FILE);
    if (!source) return;
    this.built.demo = this.add(source);
    if (this.exportsByName.get(source.name)!.includes("playDemo")) return;
    throw new CourseMistake(source.name, 1, "Export a function playDemo(lab) from this file.");
  }

  /** A file whose checks never run would go unnoticed. */
  private requireUsed(files: string[]): void {
    const { modules, definers } = this.built;
    const imported = Object.values(modules).flatMap(({ links }) => Object.values(links));
    const isIdle = (name: string): boolean =>
      !definers.includes(name) && !imported.includes(name) && /\bit\(/.test(modules[name].code);
    const example = "export default function ({ it, expect, lab }: Grading) { ... }";
    const idle = files.find(isIdle);
    if (idle)
      throw new CourseMistake(idle, 1, `Nothing runs these checks. Put them in: ${example}`);
    if (definers.length > 0) return;
    const folder = nameIn(this.layers[0], "grading", CHECKS_FOLDER);
    throw new CourseMistake(folder, undefined, `There are no checks. Add a file with: ${example}`);
  }

  private add(source: Source): string {
    const { name } = source;
    if (this.exportsByName.has(name)) return name;
    const { code, imports, exports } = compileModule(source);
    const links: Record<string, string> = {};
    this.exportsByName.set(name, exports);
    this.built.modules[name] = { code, links };
    // TypeScript drops an import that is unused or brings in only types.
    for (const one of imports.filter(({ specifier }) => code.includes(`require('${specifier}')`))) {
      const target =
        one.specifier === API_SPECIFIER ? API_SPECIFIER : this.add(this.resolve(one, source));
      const offered = this.exportsByName.get(target)!;
      const isLacking = (it: string): boolean => !offered.includes(it) && code.includes(`.${it}`);
      const lacking = offered.includes("*") ? undefined : one.names.find(isLacking);
      if (lacking) {
        const advice = didYouMean(lacking, offered) || ` It has: ${offered.join(", ")}.`;
        throw new CourseMistake(name, one.line, `"${one.specifier}" has no "${lacking}".${advice}`);
      }
      links[one.specifier] = target;
    }
    return name;
  }

  private resolve({ specifier, line }: Import, from: Source): Source {
    const given = `#student/${from.layer.id}/given/`;
    const isGiven = specifier.startsWith(given);
    const path = isGiven
      ? posix.join("given", specifier.slice(given.length))
      : posix.join(posix.dirname(from.path), specifier);
    const place = isGiven ? "exercise" : from.place;
    const isInside =
      place === "exercise" ? path.startsWith("given/") : !/^(\.\.|rigs)\//.test(path);
    if (!isInside || !(isGiven || specifier.startsWith("."))) {
      throw new CourseMistake(
        from.name,
        line,
        `Checks run this file, so it cannot import "${specifier}". Import only "${API_SPECIFIER}", ` +
          `the assignment's own files and "${given}constants". To run the student's code, use a rig.`,
      );
    }
    const layers = path.startsWith(CHECKS_FOLDER)
      ? this.layers.slice(0, this.layers.indexOf(from.layer) + 1)
      : this.layers;
    const stem = path.replace(/\.[jt]s$/, "");
    const found = [".ts", ".js", "/index.ts"]
      .map((ending) => this.find(layers, place, stem + ending))
      .find(Boolean);
    if (found) return found;
    const names = layers.flatMap((it) =>
      Object.keys(it[place]).map((one) => posix.parse(one).name),
    );
    const advice = didYouMean(posix.basename(stem), names) || " Add it, or mend the import.";
    throw new CourseMistake(from.name, line, `There is no file "${specifier}" to import.${advice}`);
  }

  private find(layers: readonly Layer[], place: Place, path: string): Source | undefined {
    const layer = layers.findLast((it) => Object.hasOwn(it[place], path));
    return layer && { ...fileIn(layer, place, path)!, layer, place, path };
  }
}

/** Babel goes first because sucrase lets some syntax errors through. */
function compileModule({ name, text }: LayerFile): Outline & { code: string } {
  try {
    const { program } = parse(text, { sourceType: "module", plugins: ["typescript"] });
    const { code } = transform(text, {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    return { ...outlineOf(program), code };
  } catch (error) {
    const { message, location } = syntaxProblem(name, text, error as ParseError);
    throw new CourseMistake(name, location?.line, message);
  }
}
