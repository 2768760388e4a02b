const MOST_ITEMS = 20;

/** A value as a student would write it, cut off below `depth` levels. */
export function inspect(value: unknown, depth = 2): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value === "function") return `the function ${value.name}`.trim();
  if (typeof value !== "object" || value === null) return String(value);
  const inner = (item: unknown): string => inspect(item, depth - 1);
  if (Array.isArray(value)) return `[${listed(value, depth, inner)}]`;
  if (value instanceof Set) return `Set {${listed([...value], depth, inner)}}`;
  if (value instanceof Map) {
    return `Map {${listed([...value], depth, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  if (typeof value.toString === "function" && value.toString !== Object.prototype.toString) {
    return String(value);
  }
  const kind =
    value.constructor && value.constructor !== Object ? `${value.constructor.name} ` : "";
  const fields = listed(Object.entries(value), depth, ([key, item]) => `${key}: ${inner(item)}`);
  return fields ? `${kind}{ ${fields} }` : `${kind}{}`;
}

function listed<T>(items: T[], depth: number, show: (item: T) => string): string {
  if (depth <= 0 && items.length > 0) return "...";
  const shown = items.slice(0, MOST_ITEMS).map(show).join(", ");
  return items.length > MOST_ITEMS ? `${shown}, ...` : shown;
}
