export interface Location {
  /** A path inside the assignment's folder, with forward slashes. */
  file: string;
  line: number;
}

/** A plain sentence about the student's code, and the place that it is about. */
export interface Problem {
  message: string;
  location?: Location;
}

/** The student's code cannot go on. It costs the checks that ran into it. */
export class StudentFault extends Error {
  readonly location?: Location;

  constructor({ message, location }: Problem) {
    super(message);
    this.location = location;
  }

  get problem(): Problem {
    return { message: this.message, ...(this.location && { location: this.location }) };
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
