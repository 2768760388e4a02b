import type { HandIn } from "../intake/download";
import { exactKey, Index, namesAgree } from "../intake/identity";
import { firstOf } from "./directory";
import { headingKey } from "./headings";
import type { Enrolled } from "./roster";

/**
 * Finds the members of the Moodle team that handed something in. A team's folder has the group's
 * number, which may be some participant's too, so only the worksheet's Group column can tell.
 * Undefined if the roster is no worksheet of teams.
 */
export function teamFinder(roster: Enrolled[]): ((handIn: HandIn) => Enrolled[]) | undefined {
  const groupOf = (row: Enrolled): string => row.worksheet?.group ?? "";
  if (!roster.some(groupOf)) return undefined;
  const byGroup = new Index(roster, (row) => [exactKey(groupOf(row))]);
  // A folder's name has lost the group's punctuation.
  const byLooseGroup = new Index(roster, (row) => [headingKey(groupOf(row))]);
  const byParticipant = new Index(roster, ({ ids }) => [ids.moodle]);
  return ({ name, ids }) => {
    const alike = byLooseGroup.find(headingKey(name));
    const isOneGroup = new Set(alike.map(groupOf)).size === 1;
    // Older Moodles have a folder for each member: "Team Red-Ada Example", with her own number.
    const member = byParticipant.find(ids.moodle).filter((row) => {
      const names = [row.name, "Participant"].map((it) => headingKey(groupOf(row) + it));
      return (
        names.includes(headingKey(name)) || (!row.isNamed && name.startsWith(`${groupOf(row)}-`))
      );
    });
    return firstOf(byGroup.find(exactKey(name)), isOneGroup ? alike : [], member);
  };
}

/** A group's files have the group's name, with the id of one of its members. */
export function isCanvasGroupWork(people: { handIn?: HandIn; enrolled?: Enrolled }[]): boolean {
  const areOwnNames = people.flatMap(({ handIn, enrolled }) =>
    handIn?.ids.canvas && handIn.name !== handIn.ids.canvas && enrolled?.isNamed
      ? [namesAgree(handIn.name, enrolled.name)]
      : [],
  );
  return areOwnNames.filter((isOwn) => !isOwn).length > areOwnNames.length / 2;
}
