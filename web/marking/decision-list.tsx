import type { JSX } from "preact";
import type { Decision, Draft } from "../../autograder/class/marking/decision";
import type { Topic } from "../../autograder/class/marking/topics";
import { Icon } from "../ui/icon";
import { Time } from "../ui/time";
import { isStanding, keeping, withdrawing } from "./drafts";
import type { Screen } from "./screen";
import { describeAction } from "./words";

/** These have places of their own on the screen. */
const SHOWN_ELSEWHERE = ["comment", "shared comment", "manual"];

export function DecisionList(screen: Screen): JSX.Element | null {
  const { marking, view } = screen;
  const topics = view.topics.filter(
    (topic) => isSettled(topic) && !SHOWN_ELSEWHERE.includes(topic.decisions[0].action.type),
  );
  if (topics.length === 0) return null;
  return (
    <section aria-label="Decisions">
      <h3>Decisions</h3>
      {topics.map((topic) => (
        <Line key={topic.decisions[0].id} {...screen} decision={topic.decisions.at(-1)!}>
          <button onClick={() => marking.saveOrTell(withdrawing(view, topic))}>Withdraw</button>
        </Line>
      ))}
    </section>
  );
}

export function isSettled(topic: Topic): boolean {
  return isStanding(topic) && !topic.isClash && !topic.isOutdated;
}

/** Clashes, and marking of work that has changed since. Nothing here counts until someone chooses. */
export function Disputes(screen: Screen): JSX.Element {
  const { marking, view } = screen;
  const outdated = view.topics.filter(({ isClash, isOutdated }) => isOutdated && !isClash);
  const keep = (topic: Topic, { action, isWithdrawn }: Decision = topic.decisions[0]): Draft =>
    isWithdrawn ? withdrawing(view, topic) : keeping(view, topic, action);
  return (
    <>
      {view.topics
        .filter(({ isClash }) => isClash)
        .map((topic) => (
          <div class="dispute" role="group" aria-label="A clash">
            <p class="reason">
              <Icon name="warning" /> These clash: neither marker had seen the other's. Choose one.
            </p>
            {topic.decisions.map((decision) => (
              <Line key={decision.id} {...screen} decision={decision}>
                <button onClick={() => marking.saveOrTell(keep(topic, decision))}>Use this</button>
              </Line>
            ))}
          </div>
        ))}
      {outdated.length > 0 && (
        <div class="dispute" role="group" aria-label="Marked before the work changed">
          <p class="reason">
            <Icon name="warning" /> The work has changed since this was decided. Does it still hold?{" "}
            {outdated.length > 1 && (
              <button onClick={() => marking.saveOrTell(...outdated.map((it) => keep(it)))}>
                Keep all
              </button>
            )}
          </p>
          {outdated.map((topic) => (
            <Line key={topic.decisions[0].id} {...screen} decision={topic.decisions[0]}>
              <button onClick={() => marking.saveOrTell(keep(topic))}>Keep</button>
              <button onClick={() => marking.saveOrTell(withdrawing(view, topic))}>Withdraw</button>
            </Line>
          ))}
        </div>
      )}
    </>
  );
}

function Line(
  props: Screen & { decision: Decision; children: JSX.Element | JSX.Element[] },
): JSX.Element {
  const { decision, view, mask, children } = props;
  return (
    <div class="decision">
      <p>{decision.isWithdrawn ? "Withdrawn." : mask(describeAction(decision.action, view))}</p>
      <Signature {...decision} />
      {children}
    </div>
  );
}

export function Signature({ marker, time }: Pick<Decision, "marker" | "time">): JSX.Element {
  return (
    <small class="quiet">
      <bdi>{marker}</bdi>, <Time iso={time} />
    </small>
  );
}
