export interface Location {
  /** A path inside the assignment's folder, with forward slashes. */
  file: string;
  line: number;
}

/** A plain sentence about the student's code, and the place that it is about. */
export interface Problem {
  message: string;
  location?: Location;
  /** Set where the code may be right all the same: why a person must confirm the mark. */
  unsure?: string;
}

/** A mistake that the kit reported, and let the game go on from. */
export interface Forgiven extends Problem {
  /** What it spoils, in the kit's word, such as "sound". */
  topic: string;
  /** When it first happened. 0 is while the files load. */
  tick: number;
}

/** The student's code cannot go on. It costs the checks that ran into it. */
export class StudentFault extends Error {
  readonly location?: Location;
  readonly unsure?: string;

  constructor({ message, location, unsure }: Problem) {
    super(message);
    this.location = location;
    this.unsure = unsure;
  }

  get problem(): Problem {
    const { message, location, unsure } = this;
    return { message, ...(location && { location }), ...(unsure && { unsure }) };
  }
}

/** A wrong call or an unusable file. The message names the cause and the next step. */
export class UserError extends Error {}

export function describeProblem({ message, location }: Problem): string {
  return location ? `${location.file}:${location.line}: ${message}` : message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
