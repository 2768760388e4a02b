import { useEffect, useRef } from "preact/hooks";
import { nameOf } from "../player/inspector";
import type { Player } from "../player/player";
import { boxOf } from "../stage/geometry";
import type { Debugging } from "./debugging";
import { TimelineMarks } from "./timeline-marks";

/** Joins a game or clip to the stepper for as long as it is on screen, and passes on what is picked in it. */
export function PlayerLink({ debugging, player }: { debugging: Debugging; player: Player }): null {
  const picked = player.picked.value;
  const heard = useRef(picked);
  useEffect(() => {
    const { frame } = player;
    const { command, point } = picked;
    if (picked === heard.current || !frame || !command) return;
    heard.current = picked;
    const box = boxOf(command);
    const { x, y } = point ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    debugging.askCommand({
      ...{ tick: frame.tick, index: frame.commands.findIndex((one) => one === command) },
      ...{ command, name: nameOf(command), screen: player.game.screen },
      pixel: { x: Math.floor(x), y: Math.floor(y) },
    });
  }, [picked]);
  useEffect(() => {
    player.timelineMarks.value = <TimelineMarks debugging={debugging} player={player} />;
    if (!("clip" in player.frameSource)) return;
    debugging.clipPlayer.value = player;
    return () => {
      if (debugging.clipPlayer.peek() === player) debugging.clipPlayer.value = undefined;
    };
  }, [player]);
  return null;
}
