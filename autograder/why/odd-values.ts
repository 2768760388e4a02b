import type { Location } from "../../engine/core/fault";
import { closest } from "../../engine/core/suggest";
import { count } from "../../engine/core/text";
import { changedBy } from "../../engine/trace/changes";
import type { Site } from "../../engine/trace/site";
import { isObject, type TracedObject, type TraceEvent } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import { lineName, quote, type Clue } from "./clue";
import { typeOf, whyTestIsOdd } from "./odd-tests";
import type { Signal } from "./weights";

/** Notes the first time that each site meets a value which code seldom means to have. */
export class OddValues {
  private readonly found = new Map<string, Clue>();
  /** Reads whose value is at once tested, so that `undefined` is expected there. */
  private readonly tested = new Set<Site | undefined>();
  /** Those that a function declares in its body, whose objects it has mostly made itself. */
  private readonly ownVariables: Set<string | undefined>;
  private readonly variableTypes = new Map<string, string>();
  /** By site, the last value that each field of an object literal had. */
  private readonly fields = new Map<Site, TraceEvent>();
  private readonly lastThrownAway = new Map<Location, TraceEvent>();
  private readonly storedByKey = new WeakMap<TracedObject, TraceEvent>();
  private readonly holders = new WeakMap<TracedObject, TraceEvent>();
  private readonly shared = new WeakMap<TracedObject, TraceEvent>();

  constructor(sites: readonly Site[]) {
    const declared = sites.filter(({ syntax, owner }) => syntax === "VariableDeclarator" && owner);
    this.ownVariables = new Set(declared.flatMap(({ variable }) => variable ?? []));
    for (const { kind, operator, operands = [] } of sites) {
      const comparesWithNothing = operands.some(
        (one) => one?.kind === "constant" && (one.constant ?? null) === null,
      );
      if (kind === "test" && (!operator || operator === "!" || comparesWithNothing)) {
        for (const operand of operands) this.tested.add(operand);
      }
    }
  }

  /** Each on the run on which it was first odd. */
  get firstClues(): Clue[] {
    return [...this.found.values()];
  }

  /** A result is thrown away on every run, and the one nearest to the failure shows what was lost. */
  get clues(): Clue[] {
    return this.firstClues.map((clue) => {
      const last = clue.signal === "thrownAway" && this.lastThrownAway.get(clue.place);
      return last ? { ...clue, reason: whatWasThrownAway(last), at: last.step } : clue;
    });
  }

  add(event: TraceEvent): void {
    const { site, value } = event;
    if (typeof value === "number" && value - value !== 0) this.badNumber(event);
    if (site.kind === "read" && value === undefined) this.undefinedRead(event);
    else if (site.kind === "test") this.test(event);
    else if (site.kind === "call") this.call(event);
    else if (site.kind === "write") this.write(event);
    else if (site.syntax === "ObjectProperty") this.fields.set(site, event);
    if (typeOf(value) === "function") this.uncalled(event);
    if (site.statement?.syntax === "ForInStatement" && isObject(value) && value.kind === "Array") {
      const reason = `This loop goes through the indexes of ${quote(site)}, as text, and not its items.`;
      this.note("keysForItems", event, () => reason);
    }
  }

  /** A method is seldom kept or given back on purpose. */
  private uncalled(event: TraceEvent): void {
    const { kind, syntax, operands = [] } = event.site;
    const [method] = operands;
    const isKept = kind === "write" || kind === "return" || syntax === "ObjectProperty";
    if (!isKept || method?.kind !== "read" || !method.object) return;
    const reason = (): string => `${quote(method)} is a function, and it is not called here.`;
    this.note("uncalled", event, reason);
  }

  private note(signal: Signal, { site, step }: TraceEvent, reason: () => string): void {
    const key = `${signal} ${site.id}`;
    if (!this.found.has(key))
      this.found.set(key, { signal, place: site, reason: reason(), at: step });
  }

  private badNumber(event: TraceEvent): void {
    const { site, value } = event;
    if (site.kind === "read" && (value === value || this.found.has("NaN"))) return;
    if (this.found.has(String(value)) || /Infinity/.test(site.text + site.operands?.[0]?.text))
      return;
    const cause =
      value === value
        ? "as a division by zero gives"
        : "which means that a sum had something other than a number in it";
    const reason = `${quote(site)} is ${value} here, ${cause}. No line before this one had that value.`;
    this.found.set(String(value), {
      signal: "firstNaN",
      place: site,
      reason,
      at: event.step,
      strength: value === value ? 0.5 : 1,
    });
  }

  private undefinedRead(event: TraceEvent): void {
    const { site, object, key, step } = event;
    if (!site.object || this.tested.has(site)) return;
    const owner = quote(site.object);
    const stored = isObject(object) && site.key && this.storedByKey.get(object);
    if (stored) {
      this.note(
        "otherKeys",
        stored,
        () =>
          `This stores under keys such as "${stored.key}", but ${lineName(site, stored.site)} asks for "${key}" and gets undefined.`,
      );
    }
    this.note("missingProperty", event, () => {
      const length = step.events.find((one) => one.site === site.object)?.length;
      if (length !== undefined && !Number.isNaN(Number(key))) {
        return `${quote(site)} is undefined: ${owner} has ${count(length, "item")}, and none at index ${key}.`;
      }
      const what = isObject(object) ? owner : `${owner} is ${show(object)}, which`;
      return `${quote(site)} is undefined: ${what} has nothing called "${key}".`;
    });
  }

  private test(event: TraceEvent): void {
    const reason = whyTestIsOdd(event);
    if (reason) this.note("oddTest", event, () => reason);
  }

  private call(event: TraceEvent): void {
    const { site, value, callee, object, operands = [] } = event;
    const changed = changedBy(event);
    if (changed) this.change(changed, event);
    const { object: source } = site;
    if (
      changed &&
      source &&
      !this.ownVariables.has(source.variable) &&
      !site.isDiscarded &&
      !event.step.events.some((one) => one.isFresh && one.value === changed)
    ) {
      this.note(
        "changesLent",
        event,
        () =>
          `${site.name} changes ${quote(source)} itself, and makes no new one. It stays changed afterwards.`,
      );
    }
    // `MathUtils.clamp` is called for its number, but an object's own method may be called for its effect.
    const isForItsValue = isObject(object)
      ? typeof value === "number" && /^(?:Function|Object)$/.test(object.kind)
      : value !== undefined && typeof value !== "boolean";
    const isPassedOn = value === object || operands.includes(value);
    const isResult = value !== undefined && typeof value !== "boolean" && !isPassedOn;
    if (site.isDiscarded && callee && isResult && !(isObject(object) && object.isForeign)) {
      this.note(
        "resultDropped",
        event,
        () => `${site.name} gives back ${show(value)}, which nothing keeps.`,
      );
    }
    const isComputed = event.isFresh || (!callee && isForItsValue);
    if (
      site.isDiscarded &&
      isComputed &&
      site.name !== "assign" &&
      !/^(?:splice|pop|shift|set\w+)$/.test(site.name ?? "")
    ) {
      this.lastThrownAway.set(site, event);
      this.note("thrownAway", event, () => whatWasThrownAway(event));
    }
    if (value !== undefined || site.isDiscarded || this.tested.has(site)) return;
    const isForeign = isObject(object) && object.isForeign;
    if (callee && !isForeign && !this.isReturned(site)) {
      const reason = (): string =>
        `${site.name} ended without giving a value, so ${quote(site)} is undefined.`;
      const key = `noResult ${callee.site.id}`;
      if (!this.found.has(key))
        this.found.set(key, {
          signal: "noResult",
          place: callee.site,
          reason: reason(),
          at: callee,
        });
    }
    const [word] = operands;
    if (
      callee ||
      typeof word !== "string" ||
      site.name !== "get" ||
      this.found.has(`missingProperty ${site.id}`)
    )
      return;
    this.note(
      "missingProperty",
      event,
      () => `${quote(site)} is undefined: nothing is stored under "${word}".`,
    );
    for (const [field, held] of this.fields) {
      if (field.name === word || !closest(word, [field.name ?? ""])) continue;
      this.note(
        "nearKey",
        held,
        () =>
          `This stores "${field.name}", but ${lineName(site, field)} asks for "${word}" and gets undefined.`,
      );
    }
  }

  private isReturned({ statement, owner }: Site): boolean {
    return statement?.syntax === "ReturnStatement" || statement === owner;
  }

  private write(event: TraceEvent): void {
    const { site, value, object } = event;
    const type = typeOf(value);
    const name = site.variable ?? `${isObject(object) && object.kind}.${site.name}`;
    if (site.name && type !== "nothing") {
      const before = this.variableTypes.get(name);
      if (before && before !== type && !site.isDeclaration) {
        this.note(
          "typeChange",
          event,
          () => `${quote(site)} held a ${before}, and this makes it ${show(value)}.`,
        );
      }
      this.variableTypes.set(name, type);
    }
    if (!isObject(object)) return;
    if (site.key && object.kind !== "Array") this.storedByKey.set(object, event);
    this.change(object, event);
    if (!isObject(value) || value.kind === "Function") return;
    const holder = this.holders.get(value);
    if (holder && holder.object !== object) this.shared.set(value, event);
    this.holders.set(value, event);
  }

  private change(object: TracedObject, { site }: TraceEvent): void {
    const sharing = this.shared.get(object);
    if (!sharing) return;
    const reason = (): string =>
      `${quote(sharing.site)} gets ${show(object)} that something else holds too. When ${lineName(site, sharing.site)} changes it, it changes for both.`;
    this.note("shared", sharing, reason);
  }
}

function whatWasThrownAway({ value }: TraceEvent): string {
  const made = isObject(value) ? show(value).replace(/^an? /, "a new ") : show(value);
  return `This makes ${made}, which nothing keeps.`;
}
