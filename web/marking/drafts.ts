// A decision names all that the marker saw on its topic. Whatever they did not see makes a clash.
import type { Action, Draft } from "../../autograder/class/marking/decision";
import { isAboutAllAttempts, subjectOf, type Topic } from "../../autograder/class/marking/topics";
import type { StudentView } from "../../autograder/server/marking/protocol";

export function topicFor({ topics }: StudentView, action: Action): Topic | undefined {
  return topics.find(({ subject }) => subject === subjectOf(action));
}

/** @param handIn for an owner: which of the student's submissions it is about */
export function draftOf(view: StudentView, action: Action, handIn = view.handIns.at(0)): Draft {
  const idsOf = (topic?: Topic): string[] => topic?.decisions.map(({ id }) => id) ?? [];
  if (action.type === "owner") {
    const { student, work, topic } = handIn!;
    return { student, work, action, replaces: idsOf(topic) };
  }
  const replaces = idsOf(topicFor(view, action));
  if (action.type === "shared comment") return { action, replaces };
  const work = isAboutAllAttempts(action.type) ? view.work.all : view.work.graded;
  return { student: view.row.student, work, action, replaces };
}

/** Says an earlier decision again, about the work as it is now. */
export function keeping(view: StudentView, topic: Topic, action: Action): Draft {
  const { id } = topic.decisions[0];
  return draftOf(
    view,
    action,
    view.handIns.find((it) => it.topic?.decisions[0].id === id),
  );
}

export function withdrawing(view: StudentView, topic: Topic): Draft {
  const { action } = topic.decisions[0];
  const lean =
    "base64" in action
      ? { ...action, base64: "" }
      : action.type === "file"
        ? { ...action, text: "" }
        : action;
  return { ...keeping(view, topic, lean), isWithdrawn: true };
}

/** Whether anything stands on a topic. */
export function isStanding({ decisions }: Topic): boolean {
  return decisions.some(({ isWithdrawn }) => !isWithdrawn);
}
