import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckResult } from "../../autograder/runner/result";
import { ChecksPanel } from "../checks/checks-panel";
import { Suspects } from "../checks/suspects";
import { Console, useLogs } from "../player/console";
import { Standing } from "../ui/standing";
import { Tabs } from "../ui/tabs";
import type { Bench } from "./bench";

interface ResultsPaneProps {
  bench: Bench;
  hidden: boolean;
  tools: ComponentChildren;
}

/** The checks and the console. */
export function ResultsPane({ bench, hidden, tools }: ResultsPaneProps): JSX.Element {
  const [current, setCurrent] = useState<"checks" | "console">("checks");
  const { graded, request, isChecking, problem } = bench.checker.progress.value;
  const player = (bench.showing.value === "recording" && bench.replay.value) || bench.game;
  const lines = useLogs(player).length + player.problems.value.length;
  const suspectsFor = (check: CheckResult): JSX.Element | undefined => {
    if (!request || isChecking) return undefined;
    const { files, pack } = request.setup;
    // Before the first save there is no line of the student's to suspect.
    if (Object.entries(files).every(([path, text]) => pack.stubs[path] === text)) return undefined;
    return (
      <Suspects
        explainer={bench.explainer}
        request={request}
        check={check}
        onJump={bench.goTo}
        onStep={bench.stepThrough}
      />
    );
  };
  return (
    <section class="results" aria-label="Checks and console" hidden={hidden}>
      <div class="tab-row">
        <Tabs
          label="Results"
          current={current}
          onChoose={setCurrent}
          tabs={[
            { id: "checks", face: "Checks" },
            { id: "console", face: <>Console {lines > 0 && <span class="badge">{lines}</span>}</> },
          ]}
        />
        <div class="verdict">
          {isChecking ? <b>Checking…</b> : graded && !problem && <Standing {...graded.result} />}
        </div>
        {tools}
      </div>
      <ChecksPanel
        hidden={current !== "checks"}
        assignment={bench.work.assignment}
        checker={bench.checker}
        onJump={bench.goTo}
        onWatch={bench.watch}
        suspectsFor={suspectsFor}
      />
      {current === "console" && (
        <Console player={player} onJump={bench.goTo} onGo={bench.goToPrinted} />
      )}
    </section>
  );
}
