import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { findAssignment } from "../site/catalog";
import type { GameShow } from "../../autograder/publish/site/protocol";
import { Console, useLogs } from "../player/console";
import { GameView } from "../player/game-view";
import { startLiveGame, type LiveGame } from "../player/live-game";
import { requestCode, sameCode, type Code, type Library } from "../site/library";
import { followDisk, request } from "../site/request";
import { useOwned } from "../ui/hooks";

interface ShownGameProps {
  show: GameShow;
  library: Library;
  onQuit: () => void;
  /** Set once the player has quit. It is called when the command has the recording. */
  onLeft?: () => void;
}

const MS_BETWEEN_RECORDINGS = 2000;

/** The game of the command behind the page. It starts again when its files are saved. */
export function ShownGame({ show, library, onQuit, onLeft }: ShownGameProps): JSX.Element {
  const { game: usual } = findAssignment(show.assignment);
  const game = { ...usual, controls: show.controls ?? usual.controls };
  const running = useRef<Code>(undefined);
  const readCode = (): Promise<Code> => requestCode(`api/work/${game.id}`);
  const loadCode = async (): Promise<Code> => (running.current = await readCode());
  const player = useOwned(() => startLiveGame({ ...show, game, library, loadCode, onQuit }), []);

  useEffect(() => {
    const restartIfChanged = (code: Code): void => {
      const isStale = running.current ? !sameCode(code, running.current) : player.frameSource.fault;
      if (isStale) player.act("restart");
    };
    return followDisk(game.id, () => {
      readCode().then(restartIfChanged, ({ message }: Error) => player.report({ message }));
    });
  }, []);

  useEffect(() => {
    if (!show.records) return onLeft?.();
    if (onLeft) return void sendRecording(player).then(onLeft);
    const timer = setInterval(() => void sendRecording(player), MS_BETWEEN_RECORDINGS);
    const onClosing = (): void => {
      const { recording } = player.frameSource;
      if (recording.ticks > 0) navigator.sendBeacon("api/recording", JSON.stringify(recording));
    };
    addEventListener("pagehide", onClosing);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", onClosing);
    };
  }, [onLeft]);

  const hasOutput = useLogs(player).length + player.problems.value.length > 0;
  return (
    <>
      <GameView player={player} takesFocus />
      {hasOutput && <Console player={player} />}
    </>
  );
}

async function sendRecording(player: LiveGame): Promise<void> {
  const { recording } = player.frameSource;
  if (recording.ticks === 0) return;
  await request("api/recording", { method: "POST", body: JSON.stringify(recording) }).catch(
    ({ message }: Error) => player.report({ message: `The recording was not saved. ${message}` }),
  );
}
