import type { JSX } from "preact";
import { DEMO_FILE } from "../../autograder/publish/site/protocol";
import { parseClip } from "../../engine/core/clip-file";
import { useLoaded } from "../ui/hooks";
import { Message } from "../ui/message";
import { ClipView } from "./clip-view";
import type { FinishedGameProps } from "./finished-game";

/** A clip of the finished game. It holds no code. */
export function Demo({ library, takesFocus, onQuit }: FinishedGameProps): JSX.Element {
  const { value: clip, error } = useLoaded(
    async () => parseClip(await library.text(DEMO_FILE), DEMO_FILE),
    [library],
  );
  if (!clip) return <Message>{error ?? "Loading…"}</Message>;
  return <ClipView clip={clip} library={library} takesFocus={takesFocus} onQuit={onQuit} />;
}
