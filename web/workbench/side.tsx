import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../ui/button";
import { Divider } from "../ui/divider";
import { Icon } from "../ui/icon";
import type { Bench } from "./bench";
import { GamePane } from "./game-pane";
import type { Layout, Pane } from "./panes";
import { ResultsPane } from "./results-pane";

interface SideProps {
  bench: Bench;
  layout: Layout;
  shows: Pane[];
}

const NAMES = { game: "game", results: "checks" };

/** The game and the checks. Each folds to a strip. */
export function Side({ bench, layout, shows }: SideProps): JSX.Element {
  const { panes } = bench;
  const { screen } = bench.work.assignment.game;
  const result = bench.checker.progress.value.graded?.result;
  const folds = layout !== "narrow";
  const [hasGame, hasResults] = [shows.includes("game"), shows.includes("results")];

  const foldButton = (pane: "game" | "results"): ComponentChildren =>
    folds && (
      <IconButton
        icon="fold"
        label={`Fold the ${NAMES[pane]}`}
        onClick={() => panes.toggle(pane)}
      />
    );
  const strip = (pane: "game" | "results", face: string): ComponentChildren =>
    folds && (
      <button class="strip" data-landing onClick={() => panes.toggle(pane)}>
        <Icon name="plus" /> <span class="unseen">Unfold: </span> {face}
      </button>
    );
  return (
    <div class="side" hidden={!folds && !hasGame && !hasResults}>
      <div
        class="slot game-slot"
        hidden={!folds && !hasGame}
        style={{ "--shape": screen.width / screen.height }}
      >
        {hasGame ? <GamePane bench={bench} tools={foldButton("game")} /> : strip("game", "Game")}
      </div>
      {hasGame && hasResults && (
        <Divider
          label="Size of the game"
          isUpright={layout === "short" || layout === "tall"}
          onResize={(share) => panes.resize(layout, "game", share)}
        />
      )}
      <div class="slot results-slot" hidden={!folds && !hasResults}>
        <ResultsPane bench={bench} hidden={!hasResults} tools={foldButton("results")} />
        {!hasResults &&
          strip(
            "results",
            result ? `Checks: ${result.score} of ${result.maxScore} points` : "Checks",
          )}
      </div>
    </div>
  );
}
