import { UserError } from "../../../engine/core/fault";
import { refOf } from "../../class/marking/class-marking";
import { mistakeOf, mistakesIn } from "../../class/marking/mistake";
import { digestOf } from "../../class/marking/work-digest";
import type { Examiner } from "../../class/marks/examiner";
import { assess, fullMark, type Assessment, type Case } from "../../class/marks/record";
import { headingKey } from "../../class/roster/headings";
import type { ClassRequest, Plan } from "../../class/run/plan";
import type { Result } from "../../runner/result";
import type { Submission } from "../../submission/submission";
import { Refusal } from "../http";
import type { ClassView, Row, StudentView } from "./protocol";

const SECTION_HEADINGS = ["section", "sections", "labsection", "lab", "tutorial", "group"];
const MAX_COMMENTS_OFFERED = 500;

interface Parts {
  request: ClassRequest;
  /** Its cases are examined. */
  plan: Plan;
  examiner: Examiner;
  /** The result of the untouched stubs. */
  blank: Result;
  seed: number;
}

interface Student extends Assessment {
  one: Case;
  row: Row;
}

/** The class at one moment, in the shapes that the page shows. */
export class ClassState {
  readonly request: ClassRequest;
  readonly plan: Plan;
  readonly examiner: Examiner;
  readonly seed: number;
  private readonly blank: Result;
  private readonly students = new Map<string, Student>();
  private readonly mistakes = new Map<string, number>();

  constructor(parts: Parts) {
    ({
      request: this.request,
      plan: this.plan,
      examiner: this.examiner,
      seed: this.seed,
      blank: this.blank,
    } = parts);
    const { plan, blank } = parts;
    const rules = { ...plan, blank, column: plan.sheet?.column, shared: plan.marking.shared };
    for (const one of [...plan.cases, ...plan.setAside]) {
      const assessment = assess(one, rules);
      const row = this.rowOf(one, assessment);
      this.students.set(row.key, { ...assessment, one, row });
      for (const mistake of mistakesIn(assessment.record.result?.checks))
        this.mistakes.set(mistake, (this.mistakes.get(mistake) ?? 0) + 1);
    }
  }

  overview(): Pick<ClassView, "rows" | "checks" | "comments"> {
    const students = [...this.students.values()];
    const uses = new Map<string, number>();
    for (const { text } of students.flatMap(({ record }) => record.marking?.comments ?? []))
      uses.set(text, (uses.get(text) ?? 0) + 1);

    return {
      rows: students.map(({ row }) => row),
      checks: this.blank.checks.map(({ id, title }) => ({ id, title })),
      comments: [...uses.keys()]
        .sort((a, b) => uses.get(b)! - uses.get(a)!)
        .slice(0, MAX_COMMENTS_OFFERED),
    };
  }

  caseOf(key: string): Case {
    return this.student(key).one;
  }

  view(key: string): StudentView {
    const { one, ...student } = this.student(key);
    const { marking, pack } = this.plan;
    const attempts = one.person.handIn?.attempts ?? [];
    const graded = attempts.filter((attempt) => attempt === one.timing?.attempt);
    const failed = student.record.result?.checks.filter(({ status }) => status === "failed") ?? [];
    const setup = this.submissionOf(one)?.setup;
    return {
      ...student,
      maxScore: fullMark(this.blank, this.plan.settings),
      work: { graded: marking.digests.of(graded), all: marking.digests.of(attempts) },
      handIns: marking.handInsOf(one.person).map((handIn) => ({
        student: refOf(handIn, handIn.attempts),
        work: marking.digests.of(handIn.attempts),
        topic: marking.ownerTopicsOf(handIn).at(0),
      })),
      attempts: attempts.map((attempt) => ({
        source: attempt.source,
        submittedAt: attempt.submittedAt?.toISO() ?? null,
        isGraded: graded.includes(attempt),
      })),
      files: setup?.files ?? {},
      stubs: setup?.repository ? {} : pack.stubs,
      sameMistake: Object.fromEntries(
        failed.map(({ id, message }) => [id, this.mistakes.get(mistakeOf(id, message))!]),
      ),
    };
  }

  /** Undefined where there is nothing that could be graded. */
  submissionOf({ work, examined }: Case): Submission | undefined {
    try {
      return work && examined?.how !== "refused" ? this.examiner.load(work.attempt) : undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`The work can no longer be read. ${error.message}`);
    }
  }

  private student(key: string): Student {
    const student = this.students.get(key);
    if (student) return student;
    throw new Refusal(404, "That student is no longer in the class. Choose another.");
  }

  private rowOf(one: Case, { record }: Assessment): Row {
    const { person, topics } = one;
    const student = refOf(person, person.handIn?.attempts);
    let key = digestOf(JSON.stringify(student));
    while (this.students.has(key)) key = digestOf(key);
    const headings = this.plan.sheet?.roster.sheet.header.map(headingKey) ?? [];
    const column = SECTION_HEADINGS.map((it) => headings.indexOf(it)).find((at) => at >= 0) ?? -1;
    const assigning = topics.find(({ decisions }) => decisions[0].action.type === "assign");
    const others = topics.filter((topic) => topic !== assigning).flatMap((it) => it.decisions);
    const isSetAside = this.plan.setAside.includes(one);
    return {
      key,
      student,
      isEnrolled: person.enrolled !== undefined,
      stage: isSetAside ? "set aside" : record.isOnlyUnmarked ? "to mark" : record.status,
      mark: isSetAside ? null : record.mark,
      section: person.enrolled?.cells[column]?.trim() || null,
      assigned: {
        markers: (assigning?.decisions ?? []).flatMap(({ action, isWithdrawn }) =>
          action.type === "assign" && !isWithdrawn ? action.marker : [],
        ),
        decisions: assigning?.decisions.map(({ id }) => id) ?? [],
      },
      markers: [...new Set(others.map(({ marker }) => marker))],
      failed:
        record.result?.checks.filter((it) => it.status === "failed").map(({ id }) => id) ?? [],
    };
  }
}
