import { UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import { allAssignments, findAssignment, loadPack } from "../../catalog";
import type { Assignment } from "../../catalog/assignment";
import { assignExceptions } from "../marks/exceptions";
import { readInput } from "../../system/read-input";
import { GraceLedger, ledgerBeside } from "../marks/grace-ledger";
import { readDownload, type Download } from "../intake/download";
import type { IsEnrolled } from "../intake/canvas";
import { idKey, Index, lastingIds, namesAgree } from "../intake/identity";
import { isExcusedIn, requireLettersFor } from "../marks/cells";
import { worksheetReader } from "../marks/worksheet";
import { ClassMarking } from "../marking/class-marking";
import type { Decision } from "../marking/decision";
import { WorkDigests } from "../marking/work-digest";
import { chooseWork } from "../marks/choose-work";
import { joinPeople, type Person } from "../roster/people";
import type { Case } from "../marks/record";
import { requireAllChecks } from "../../catalog/whole-checks";
import { findColumn } from "../roster/column";
import type { GradeColumn } from "../roster/grade-column";
import { parseRoster, type Roster } from "../roster/roster";
import { hasHiddenChecks } from "../settings/apply";
import { loadSettings, settingsFor } from "../settings/load";
import type { AssignmentSettings, CourseSettings } from "../settings/schema";
import { isZone, localZone, parseTime, TIME_ADVICE, ZONE_ADVICE } from "../settings/time";
import { cautionsFor, requireTimes } from "./cautions";

/** What the instructor typed. A flag wins over the settings file. */
export interface ClassRequest {
  assignment: string;
  /** The name of the course that `--course` gave, so that a later command can ask for it. */
  course?: string;
  download: string;
  roster?: string;
  settings?: string;
  column?: string;
  due?: string;
  timezone?: string;
  seed?: number;
  /** Earlier terms' downloads, to look for similar code in. */
  against?: string[];
  /** Also overwrite marks in the roster that no run wrote. */
  replace?: boolean;
}

/** All that can be known, or refused, before anyone's code runs. */
export interface Plan {
  assignment: Assignment;
  pack: Pack;
  settings: AssignmentSettings;
  site: Download["site"];
  cases: Case[];
  /** The submissions that a marker has said are nobody's. */
  setAside: Case[];
  marking: ClassMarking;
  sheet?: { roster: Roster; column: GradeColumn };
  ledger?: GraceLedger;
  warnings: string[];
}

/** @param digests of the work, where some are known already */
export function planClass(
  request: ClassRequest,
  decisions: Decision[] = [],
  digests?: WorkDigests,
): Plan {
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
  if (sheet) requireLettersFor(sheet.column, assignment, settings);
  const { site, handIns, passedOver } = readDownload(request.download, {
    id,
    wanted: Object.keys(pack.stubs),
    zone,
    isEnrolled: roster?.site === "Canvas" ? enrolmentIn(roster) : undefined,
  });
  const marking = new ClassMarking(decisions, handIns, digests ?? new WorkDigests(id));
  const people = joinPeople(handIns, {
    id,
    roster: roster?.students,
    aliases: course.aliases,
    ownersOf: (handIn) => marking.ownersOf(handIn),
  });
  const nobodys = handIns
    .filter((handIn) => marking.ownersOf(handIn)?.length === 0)
    .map((handIn): Person => ({ name: handIn.name, ids: handIn.ids, handIn }));
  const { exceptions, warnings } = assignExceptions(people, settings);
  warnings.push(...marking.join([...people, ...nobodys]));
  const { graceDays } = course;
  const dues = deadlinesOf(course, zone).set(id, due?.toISO());
  const ledger =
    graceDays === undefined
      ? undefined
      : new GraceLedger(
          ledgerBeside(request.settings!),
          { assignment: id, graceDays, dues },
          people,
        );

  const readRow = worksheetReader(roster?.students.flatMap((it) => it.worksheet ?? []) ?? [], zone);
  const caseFor = (person: Person): Case => {
    const { handIn, enrolled } = person;
    const theirs = exceptions.get(person) ?? { adjustments: [] };
    const worksheet = enrolled?.worksheet && readRow(enrolled.worksheet);
    const graceLeft = ledger && (isAnonymous(person) ? "anonymous" : ledger.available(person));
    if (handIn) handIn.attempts[0].submittedAt ??= worksheet?.submittedAt;
    const isExcused = enrolled && sheet && isExcusedIn(enrolled.cells, sheet.column);
    const rules = { ...settings, due, zone, worksheet, isExcused, exceptions: theirs };
    const chosen = chooseWork(person, { ...rules, graceLeft }, { marking, id, pack });
    return { person, exceptions: theirs, ...chosen, unsubmitted: handIn && worksheet?.problem };
  };
  const [cases, setAside] = [people.map(caseFor), nobodys.map(caseFor)];
  if (nobodys.length > 0) {
    const sources = nobodys.map(({ handIn }) => handIn!.attempts[0].source);
    warnings.push(`Set aside by a marker as nobody's: ${sources.join("; ")}.`);
  }
  if (settings.manual.length > 0 && assignment.letters && !settings.letters) {
    warnings.push(
      'The letter comes from the checks alone, and "manual" adds only to the points. To have it ' +
        'move the letter, set "letters", or set a student\'s letter on the marking page.',
    );
  }

  if (request.settings !== undefined && !(id in course.assignments)) {
    warnings.push(`${request.settings} says nothing about ${id}.`);
  }
  if (passedOver.length > 0) warnings.push(`Not taken for submissions: ${passedOver.join(", ")}.`);
  const circumstances = {
    cases,
    roster,
    hasDue: due !== undefined,
    hasLateRule: settings.late !== undefined || graceDays !== undefined,
    isWithheld: hasHiddenChecks(settings),
    assumedZone: statedZone ? undefined : zone,
  };
  requireTimes(circumstances, settings);
  warnings.push(...cautionsFor(circumstances));
  return { assignment, pack, settings, site, cases, setAside, marking, sheet, ledger, warnings };
}

function enrolmentIn({ students }: Roster): IsEnrolled {
  const byId = new Index(students, ({ ids }) => [idKey(ids.canvas ?? "")]);
  return ({ name, ids }) => byId.find(ids.canvas).some((row) => namesAgree(row.name, name));
}

/** Those in the settings, in their order there, and then the rest. */
function deadlinesOf(
  { assignments }: CourseSettings,
  zone: string,
): Map<string, string | undefined> {
  const ids = [...Object.keys(assignments), ...allAssignments().map(({ game }) => game.id)];
  return new Map(ids.map((id) => [id, parseTime(assignments[id]?.due ?? "", zone)?.toISO()]));
}

/** Whether nothing shows who this is from one assignment to the next. */
function isAnonymous({ ids, handIn, enrolled }: Person): boolean {
  return (
    lastingIds(ids).length === 0 && (enrolled ? !enrolled.isNamed : Boolean(handIn?.isAnonymous))
  );
}
