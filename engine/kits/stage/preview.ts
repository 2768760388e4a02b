// Unlike `inspect`, this runs no getter and no toString of the student's: a trace must change nothing.

import { describe } from "./inspect";

/** Instrumented functions have this in their text. */
export const TRACE_PREFIX = "$trace$";

const MAX_ITEMS = 6;
const foreignClasses = new WeakMap<object, boolean>();

export function className(thing: object): string {
  if (typeof thing === "function") return "Function";
  return classOf(thing)?.name || "Object";
}

/** Whether the kit or a given file made its class, so that it may change with no traced line. */
export function isForeign(thing: object): boolean {
  const kind = typeof thing === "function" ? thing : classOf(thing);
  if (!kind || kind === Object) return false;
  let foreign = foreignClasses.get(kind);
  if (foreign === undefined) foreignClasses.set(kind, (foreign = !isTraced(kind)));
  return foreign;
}

export function preview(value: unknown, depth = 1): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "number") return String(Math.round(value * 1000) / 1000);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) {
    return `[${listed(value, depth, (item) => preview(item, depth - 1))}]`;
  }
  const name = className(value);
  if (value instanceof Set || value instanceof Map) return `${name} of ${value.size}`;
  if (isForeign(value)) {
    const { toString } = value;
    if (toString !== Object.prototype.toString && !isTraced(toString)) return String(value);
  }
  const fields = listed(Object.keys(value), depth, (key) => {
    const field = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${field && "value" in field ? preview(field.value, depth - 1) : "..."}`;
  });
  const kind = name === "Object" ? describe(value)?.[0] : name;
  return `${kind ? `${kind} ` : ""}{${fields}}`;
}

function listed<T>(items: T[], depth: number, show: (item: T) => string): string {
  if (depth <= 0 && items.length > 0) return "...";
  return items.slice(0, MAX_ITEMS).map(show).join(", ") + (items.length > MAX_ITEMS ? ", ..." : "");
}

function classOf(thing: object): { name: string } | undefined {
  const kind: unknown = Object.getPrototypeOf(thing)?.constructor;
  return typeof kind === "function" ? kind : undefined;
}

function isTraced(code: object): boolean {
  return Function.prototype.toString.call(code).includes(TRACE_PREFIX);
}
