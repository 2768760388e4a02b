import type { NodePath } from "@babel/traverse";
import type { Node } from "@babel/types";
import type { Check } from "../../runner/scorecard";
import { propertyOf, Script } from "./script";
import type { Secrets } from "./secrets";

interface Cutting {
  text: string;
  /** The checks whose definition was in the file. */
  found: Check[];
  /** Titles, rules and hints that are in it still. */
  leaks: string[];
}

const QUOTES = ['"', "'", "`"];

/** Cuts hidden checks out of one built file. Undefined if it holds none of them. */
export function cutChecks(source: string, secrets: Secrets): Cutting | undefined {
  const words = secretWords(secrets);
  const titles = [...secrets.cut, ...secrets.kept, ...secrets.keptTasks].map(({ title }) => title);
  const isOurs = /\b(rule|hints):/.test(source) && titles.some((it) => mayQuote(source, it));
  if (!isOurs && !mayHold(source, words)) return undefined;
  const script = new Script(source);
  const inLoops = cutWholeLoops(script, secrets);
  const found = secrets.cut.filter(
    (check) => cutDefinition(script, check, secrets) || inLoops.includes(check),
  );
  const text = found.length > 0 ? script.text() : source;
  const suspects = words.filter((word) => mayHold(text, [word]));
  const strings = suspects.length > 0 ? new Script(text).strings : undefined;
  return { text, found, leaks: suspects.filter((word) => strings?.has(word)) };
}

/** What no visible check or task says too. */
function secretWords({ cut, kept, cutTasks, keptTasks }: Secrets): string[] {
  const wordsOf = (checks: Check[], tasks: Secrets["cutTasks"]): string[] => [
    ...checks.flatMap(({ title, rule }) => [title, rule]),
    ...tasks.flatMap(({ hints }) => hints),
  ];
  const open = new Set([...wordsOf(kept, keptTasks), ...keptTasks.map(({ title }) => title)]);
  return wordsOf(cut, cutTasks).filter((word) => !open.has(word));
}

/** Spares the libraries a parse. A bundler may escape any character that is not plain. */
function mayHold(source: string, words: string[]): boolean {
  return words.some((word) => piecesOf(word).every((piece) => source.includes(piece)));
}

/** A short title such as "Spacing" is also part of many a library's own words. */
function mayQuote(source: string, title: string): boolean {
  const [start] = piecesOf(title);
  return mayHold(source, [title]) && QUOTES.some((quote) => source.includes(quote + start));
}

function piecesOf(word: string): string[] {
  return word.split(/[^\w .,*-]/);
}

/** An `it` whose id is a template goes if every check that the template could name is hidden. */
function cutWholeLoops(script: Script, { cut, kept }: Secrets): Check[] {
  return script.objects.flatMap(({ node, parentPath: call }) => {
    const template = propertyOf(node, "rule") && propertyOf(node, "id");
    if (template?.type !== "TemplateLiteral" || !call?.isCallExpression()) return [];
    if (template.expressions.length === 0) return [];
    const pieces = template.quasis.map(({ value }) => value.raw.replace(/[^\w-]/g, "\\$&"));
    const fits = ({ id }: Check): boolean => new RegExp(`^${pieces.join(".*")}$`).test(id);
    if (kept.some(fits) || !cut.some(fits)) return [];
    script.cut(call);
    return cut.filter(fits);
  });
}

/** Cuts the call, or the row of a table, that spells out the check's title or else its id. */
function cutDefinition(script: Script, check: Check, { kept }: Secrets): boolean {
  const isOwn = (key: "id" | "title"): boolean => !kept.some((other) => other[key] === check[key]);
  const byTitle = isOwn("title") ? (script.strings.get(check.title) ?? []) : [];
  const byId = isOwn("id") ? (script.strings.get(check.id) ?? []).filter(isValueOfId) : [];
  const pieces = [...byTitle, ...byId].flatMap((string) => definitionAround(string) ?? []);
  for (const piece of pieces) script.cut(piece);
  return pieces.length > 0;
}

function isValueOfId({ node, parentPath }: NodePath): boolean {
  const object: Node | undefined = parentPath?.parent;
  return object !== undefined && propertyOf(object, "id") === node;
}

function definitionAround(string: NodePath): NodePath | undefined {
  const holder = string.parentPath?.isObjectProperty() ? string.parentPath.parentPath : string;
  const outer = holder?.parentPath;
  if (!holder || !outer || propertyOf(holder.node, "hints")) return undefined;
  if (outer.isCallExpression()) return isResultUnused(outer) ? outer : undefined;
  if (holder.isObjectExpression()) return holder.listKey === "elements" ? holder : undefined;
  return outer.isArrayExpression() && outer.listKey === "elements" ? outer : undefined;
}

function isResultUnused({ parentPath }: NodePath): boolean {
  return /^(ExpressionStatement|SequenceExpression|ArrowFunctionExpression)$/.test(
    parentPath?.type ?? "",
  );
}
