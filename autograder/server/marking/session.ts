import { mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../../../engine/core/fault";
import type { Draft } from "../../class/marking/decision";
import { DecisionStore, type Marking } from "../../class/marking/store";
import { inForce } from "../../class/marking/topics";
import { WorkDigests } from "../../class/marking/work-digest";
import { CACHE_FOLDER, ResultCache } from "../../class/marks/cache";
import { Examiner, type Examined } from "../../class/marks/examiner";
import type { Case } from "../../class/marks/record";
import { LAST_RUN_FILE } from "../../class/run/last-run";
import { planClass, type ClassRequest } from "../../class/run/plan";
import { applySettings } from "../../class/settings/apply";
import { GraderPool } from "../../runner/node-grader";
import { DEFAULT_SEED } from "../../runner/result";
import { writing } from "../../system/writing";
import { ClassState } from "./class-state";
import { Turns } from "./turns";

export interface SessionOptions {
  out: string;
  marker: string;
  jobs: number;
  /** Gives the folder's last request, with its course in use. */
  openRun: () => Promise<ClassRequest>;
  onProgress?: (done: number, total: number) => void;
}

/** What has been read of the download, the roster and the settings, until one of them changes. */
interface Reading {
  request: ClassRequest;
  stamp: string;
  digests: WorkDigests;
  examined: Map<string, Examined>;
  examiner?: Examiner;
}

/** A class as `arcade grade` would find it now. It holds nothing that is not also on the disk. */
export class MarkingSession {
  state!: ClassState;
  /** Why the state is behind the files, if it is. */
  trouble?: string;
  version = 0;
  marking: Marking = { decisions: [], unreadable: [] };
  private readonly store: DecisionStore;
  private readonly graders: GraderPool;
  private readonly turns = new Turns();
  private reading?: Reading;

  private constructor(
    readonly options: SessionOptions,
    id: string,
  ) {
    this.store = new DecisionStore(options.out, id);
    this.graders = new GraderPool(options.jobs);
  }

  static async open(options: SessionOptions): Promise<MarkingSession> {
    const session = new MarkingSession(options, (await options.openRun()).assignment);
    try {
      session.store.readAll();
      await session.catchUp(options.onProgress);
      return session;
    } catch (error) {
      session.close();
      throw error;
    }
  }

  /** Takes in whatever has changed on the disk, such as another marker's decisions. */
  refresh(): Promise<void> {
    return this.turns.take(async () => {
      const trouble = await this.catchUp().then(() => undefined, messageOf);
      if (trouble !== this.trouble) this.version++;
      this.trouble = trouble;
    });
  }

  async decide(drafts: Draft[]): Promise<void> {
    this.store.add(drafts, this.options.marker);
    await this.refresh();
  }

  /** A file deep in a folder can change with no sign at its top. */
  async recheck({ person }: Case): Promise<void> {
    if (!this.state.plan.marking.digests.recheck(person.handIn?.attempts ?? [])) return;
    this.reading = undefined;
    await this.refresh();
  }

  examine({ attempt, earlier }: NonNullable<Case["work"]>): Promise<Examined> {
    const { examiner } = this.state;
    return this.turns.take(async () => {
      const all = await this.graders.map([attempt], (it, grader) =>
        examiner.examine(it, earlier, grader),
      );
      return all[0];
    });
  }

  close(): void {
    this.graders.close();
  }

  private async catchUp(onProgress?: SessionOptions["onProgress"]): Promise<void> {
    const { out } = this.options;
    const marking = this.store.read();
    const isFresh = this.reading && this.reading.stamp === stampOf(out, this.reading.request);
    if (isFresh && !this.trouble && isSame(marking, this.marking)) return;
    const reading = isFresh ? this.reading! : await this.startReading();
    const plan = planClass(reading.request, marking.decisions, reading.digests);
    const { assignment, pack, settings } = plan;
    const seed = settings.seed ?? DEFAULT_SEED;
    const examiner = (reading.examiner ??= new Examiner({
      ...{ assignment, pack, seed },
      cache: new ResultCache(assignment.game.id, out, [out]),
    }));
    const [stubs] = await this.graders.map([examiner], (it, grader) => it.gradeStubs(grader));
    const queue = [...plan.cases, ...plan.setAside].filter(({ work }) => work);
    let done = 0;
    await this.graders.map(queue, async (one, grader) => {
      const [key, { attempt, earlier }] = [workKeyOf(one), one.work!];
      one.examined =
        reading.examined.get(key) ?? (await examiner.examine(attempt, earlier, grader));
      if (one.examined.how !== "grader fault") reading.examined.set(key, one.examined);
      onProgress?.(++done, queue.length);
    });
    const blank = applySettings(stubs, settings);
    this.state = new ClassState({ request: reading.request, plan, examiner, blank, seed });
    [this.reading, this.marking] = [reading, marking];
    this.version++;
  }

  private async startReading(): Promise<Reading> {
    const { out, openRun } = this.options;
    const request = await openRun();
    writing(out, () => mkdirSync(path.join(out, CACHE_FOLDER), { recursive: true }));
    const digests = new WorkDigests(request.assignment);
    return { request, stamp: stampOf(out, request), digests, examined: new Map() };
  }
}

function stampOf(out: string, { download, roster, settings }: ClassRequest): string {
  return [path.join(out, LAST_RUN_FILE), download, roster, settings]
    .map((file) => file && statSync(file, { throwIfNoEntry: false })?.ctimeMs)
    .join();
}

function isSame(one: Marking, other: Marking): boolean {
  const [these, those] = [one, other].map((it) => [...it.decisions, ...it.unreadable]);
  return these.length === those.length && these.every((it, at) => it === those[at]);
}

/** Equal for as long as the same files are graded. */
function workKeyOf({ work, topics }: Case): string {
  const changes = (["zip", "file", "asset", "repair"] as const).flatMap((type) =>
    inForce(topics, type).map(({ id }) => id),
  );
  return JSON.stringify([work!.attempt.source, work!.earlier.length, changes]);
}
