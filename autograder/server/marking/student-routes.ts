import { UserError } from "../../../engine/core/fault";
import { assess } from "../../class/marks/record";
import type { GradeRequest } from "../../runner/run-checks";
import type { Entry } from "../../submission/entries";
import { openInnerZips } from "../../submission/inner-zips";
import type { Submission } from "../../submission/submission";
import { Refusal, type Route } from "../http";
import { snapshotOf } from "../../publish/site/site";
import type { Explainer } from "./explainer";
import { parseDrafts, sendBytes } from "./messages";
import type { HandedInFile } from "./protocol";
import type { MarkingSession } from "./session";

export function studentRoutes(session: MarkingSession, explainer: Explainer): Route[] {
  const submissionOf = (key: string): Submission => {
    const submission = session.state.submissionOf(session.state.caseOf(key));
    if (submission) return submission;
    throw new UserError("There is no code to run.");
  };
  const requestOf = (key: string): GradeRequest => {
    const { setup, notes } = submissionOf(key);
    return { assignment: session.state.plan.assignment, seed: session.state.seed, setup, notes };
  };
  const handedIn = (key: string): Entry[][] =>
    (session.state.caseOf(key).person.handIn?.attempts ?? []).map((attempt) => {
      try {
        return openInnerZips(attempt.entries()).entries.filter(({ isSpecial }) => !isSpecial);
      } catch (error) {
        // The student's screen gives the reason.
        if (error instanceof UserError) return [];
        throw error;
      }
    });
  return [
    [
      "GET",
      /^api\/students\/(\w+)$/,
      async ({ parts: [key] }) => {
        await session.recheck(session.state.caseOf(key));
        return session.state.view(key);
      },
    ],
    ["GET", /^api\/students\/(\w+)\/code$/, ({ parts: [key] }) => snapshotOf(submissionOf(key))],
    [
      "GET",
      /^api\/students\/(\w+)\/clip\/(.+)$/,
      ({ parts: [key, id], response }) => explainer.clip(requestOf(key), id, response),
    ],
    [
      "GET",
      /^api\/students\/(\w+)\/suspects\/(.+)$/,
      ({ parts: [key, id], response }) => explainer.suspects(requestOf(key), id, response),
    ],
    [
      "GET",
      /^api\/students\/(\w+)\/files$/,
      ({ parts: [key] }): HandedInFile[] =>
        handedIn(key).flatMap((entries, attempt) =>
          entries.map(({ path, size }, place) => ({ attempt, place, path, size })),
        ),
    ],
    [
      "GET",
      /^api\/students\/(\w+)\/files\/(\d+)\/(\d+)$/,
      ({ parts: [key, attempt, place], response }) => {
        const entry = handedIn(key).at(+attempt)?.at(+place);
        if (!entry) throw new Refusal(404, "There is no such file.");
        sendBytes(response, entry.read());
      },
    ],
    [
      "POST",
      /^api\/students\/(\w+)\/trial$/,
      async ({ parts: [key], body }) => {
        const [{ action }] = parseDrafts(await body());
        const { plan } = session.state;
        const one = session.state.caseOf(key);
        if (action.type !== "repair" || !one.work)
          throw new UserError("There is no code to repair.");
        const { attempt, earlier } = one.work;
        const others = attempt.repairs?.filter(
          (it) => it.file !== action.file || it.line !== action.line,
        );
        const repairs = [...(others ?? []), action];
        const examined = await session.examine({ attempt: { ...attempt, repairs }, earlier });
        if (!examined.result) throw new UserError(examined.problems.join(" "));
        return assess({ ...one, examined }, { ...plan, shared: [] }).record.result;
      },
    ],
  ];
}
