import { UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import { count } from "../../../engine/core/text";
import { findAssignment } from "../../assignments";
import type { Assignment } from "../../assignments/assignment";
import { loadPack } from "../../workspace/installation";
import { assignExceptions } from "../marks/exceptions";
import { readInput } from "../files";
import { GraceLedger, ledgerBeside } from "../marks/grace-ledger";
import { readDownload, type Download } from "../intake/download";
import { siteTime } from "../intake/labels";
import { timeAttempts } from "../marks/lateness";
import { joinPeople } from "../roster/people";
import type { Case } from "../marks/record";
import { requireAllChecks } from "../release/whole-checks";
import { findColumn, type GradeColumn } from "../roster/column";
import { parseRoster, type Roster } from "../roster/roster";
import { loadSettings, settingsFor } from "../settings/load";
import type { AssignmentSettings } from "../settings/schema";
import { isZone, localZone, parseTime, TIME_ADVICE, ZONE_ADVICE } from "../settings/time";

/** What the instructor typed. A flag wins over the settings file. */
export interface ClassRequest {
  assignment: string;
  download: string;
  roster?: string;
  settings?: string;
  column?: string;
  due?: string;
  timezone?: string;
  seed?: number;
}

/** All that can be known, or refused, before anyone's code runs. */
export interface Plan {
  assignment: Assignment;
  pack: Pack;
  settings: AssignmentSettings;
  site: Download["site"];
  cases: Case[];
  sheet?: { roster: Roster; column: GradeColumn };
  ledger?: GraceLedger;
  warnings: string[];
}

export function planClass(request: ClassRequest): Plan {
  const assignment = findAssignment(request.assignment);
  const { id } = assignment.game;
  const pack = loadPack(id);
  requireAllChecks(pack);
  const course = loadSettings(request.settings);
  const settings = { ...settingsFor(course, assignment) };
  settings.seed = request.seed ?? settings.seed;
  settings.due = request.due ?? settings.due;

  if (request.timezone !== undefined && !isZone(request.timezone)) {
    throw new UserError(`--timezone ${request.timezone} is not a time zone. ${ZONE_ADVICE}`);
  }
  const statedZone = request.timezone ?? course.timezone;
  const zone = statedZone ?? localZone();
  const due = settings.due === undefined ? undefined : parseTime(settings.due, zone);
  if (settings.due !== undefined && !due) {
    throw new UserError(`--due ${settings.due} is not a time. ${TIME_ADVICE}`);
  }

  const roster =
    request.roster === undefined
      ? undefined
      : parseRoster(readInput(request.roster, "the roster"), request.roster);
  const sheet = roster && {
    roster,
    column: findColumn(roster, assignment.game, request.column ?? settings.column),
  };
  const { site, handIns, passedOver } = readDownload(request.download, {
    id,
    wanted: Object.keys(pack.stubs),
    zone,
  });
  const people = joinPeople(handIns, { id, roster: roster?.students, aliases: course.aliases });
  const { exceptions, warnings } = assignExceptions(people, settings);
  const { graceDays } = course;
  const ledger =
    graceDays === undefined
      ? undefined
      : new GraceLedger(ledgerBeside(request.settings!), id, people);

  const cases = people.map((person): Case => {
    const spent = ledger?.spentElsewhere(person);
    const graceLeft = typeof spent === "number" ? Math.max(0, graceDays! - spent) : spent;
    const rules = { ...settings, due, zone, graceLeft, exceptions: exceptions.get(person)! };
    const attempts = person.handIn?.attempts;
    if (attempts) attempts[0].submittedAt ??= siteTime(person.enrolled?.submitted ?? "", zone);
    const timing = attempts && timeAttempts(attempts, rules);
    return { person, exceptions: rules.exceptions, timing };
  });

  const attempts = cases.flatMap(({ timing }) => timing?.attempt ?? []);
  const untimed = attempts.filter((it) => !it.submittedAt && it.markedLate === undefined).length;
  const late = cases.filter(({ timing }) => timing?.lateDays || timing?.attempt.markedLate).length;
  const hasLateRule = settings.late !== undefined || graceDays !== undefined;
  const cautions = [
    request.settings !== undefined &&
      !(id in course.assignments) &&
      `${request.settings} says nothing about ${id}.`,
    roster?.students.every(({ isNamed }) => !isNamed) &&
      people.some(({ problem }) => problem) &&
      `${request.roster} has no names to match. Export it again with first and last names.`,
    passedOver.length > 0 && `Not taken for submissions: ${passedOver.join(", ")}.`,
    due &&
      !statedZone &&
      attempts.some((it) => it.submittedAt) &&
      `Times were read in this computer's zone, ${zone}. To change that, use --timezone.`,
    due &&
      untimed > 0 &&
      `The download has no time for ${count(untimed, "submission")}, so no lateness was counted.`,
    !due && hasLateRule && "There is no due date, so no lateness was counted. Give one with --due.",
    late > 0 &&
      !hasLateRule &&
      `${count(late, "submission")} came late and lost nothing. To change that, set "late" in a --settings file.`,
  ];
  warnings.push(...cautions.filter((caution) => typeof caution === "string"));
  return { assignment, pack, settings, site, cases, sheet, ledger, warnings };
}
