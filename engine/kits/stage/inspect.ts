const MAX_ITEMS = 20;

/** A kit's name for one of its own things, and the fields to print. Undefined for anything else. */
type Describer = (thing: object) => [name: string, fields: object] | undefined;

const describers: Describer[] = [];

/** Has `console.log` show what a kit keeps out of sight. It must run none of the student's code. */
export function describeWith(describer: Describer): void {
  describers.push(describer);
}

export function describe(thing: object): ReturnType<Describer> {
  return describers.map((describer) => describer(thing)).find(Boolean);
}

/** A value as a student would write it, cut off below `depth` levels. Messages do without `isPrinted`'s detail. */
export function inspect(value: unknown, depth = 2, isPrinted = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value === "function") return `the function ${value.name}`.trim();
  if (typeof value !== "object" || value === null) return String(value);
  const inner = (item: unknown): string => inspect(item, depth - 1, isPrinted);
  if (Array.isArray(value)) return `[${listed(value, depth, inner)}]`;
  if (value instanceof Set) return `Set {${listed([...value], depth, inner)}}`;
  if (value instanceof Map) {
    return `Map {${listed([...value], depth, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  const [name, shown = value] = (isPrinted && describe(value)) || [];
  if (
    !name &&
    typeof value.toString === "function" &&
    value.toString !== Object.prototype.toString
  ) {
    return String(value);
  }
  const className = value.constructor === Object ? "" : value.constructor?.name;
  const kind = name || className ? `${name ?? className} ` : "";
  const fields = listed(
    Object.entries(shown),
    name && shown !== value ? 1 : depth,
    ([key, item]) => `${key}: ${inner(item)}`,
  );
  return fields ? `${kind}{ ${fields} }` : `${kind}{}`;
}

function listed<T>(items: T[], depth: number, show: (item: T) => string): string {
  if (depth <= 0 && items.length > 0) return "...";
  const shown = items.slice(0, MAX_ITEMS).map(show).join(", ");
  return items.length > MAX_ITEMS ? `${shown}, ...` : shown;
}
