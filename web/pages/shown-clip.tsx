import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ClipShow } from "../../autograder/publish/site/protocol";
import { parseClip } from "../../engine/core/clip-file";
import { ClipView } from "../player/clip-view";
import type { Library } from "../site/library";

interface ShownClipProps {
  show: ClipShow;
  library: Library;
  onQuit: () => void;
}

/** The clip of the command behind the page. */
export function ShownClip({ show, ...rest }: ShownClipProps): JSX.Element {
  const clip = useMemo(() => parseClip(show.file, "The clip"), [show]);
  return <ClipView {...rest} clip={clip} mute={show.mute} takesFocus />;
}
