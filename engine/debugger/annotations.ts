import type { Location } from "../core/fault";

/** Offsets into a file as it was saved. */
export interface Span {
  file: string;
  from: number;
  to: number;
}

export interface LineValue extends Location {
  /** As written, such as "this.rect.x". */
  name: string;
  shown: string;
  /** A "test" is a whole condition, and a "result" is what a function gives back. */
  role: "read" | "written" | "test" | "result";
}

/** What a run of the code adds to the editor. */
export interface Annotations {
  current?: Span & Location;
  dimmed: Span[];
  values: LineValue[];
}

const MAX_NAME_LENGTH = 28;

/** What stands before a value. The line itself shows a condition, and the rest of a long name. */
export function labelOf({ name, role }: LineValue): string {
  if (role === "test") return "";
  if (role === "result") return "returns";
  const short = name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1)}…` : name;
  return `${short} ${role === "written" ? "←" : "is"}`;
}
