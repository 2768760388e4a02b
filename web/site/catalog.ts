import { assignmentIn, type Assignment } from "../../autograder/catalog/assignment";

let assignments: Assignment[] = [];

/** Takes the site's list. A Worker has another address than the page, so folders become absolute. */
export function setAssignments(listed: readonly Assignment[]): void {
  assignments = listed.map((it) => ({ ...it, folder: new URL(it.folder, location.href).href }));
}

export function allAssignments(): Assignment[] {
  return assignments;
}

export function findAssignment(id: string): Assignment {
  return assignmentIn(assignments, id);
}
