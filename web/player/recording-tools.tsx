import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, UserError } from "../../engine/core/fault";
import type { Recording } from "../../engine/core/recording";
import { decodeText } from "../../engine/core/text";
import { IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { chooseFile, download, readChosen } from "../ui/files";
import type { LiveGame } from "./live-game";

interface RecordingToolsProps {
  player: LiveGame;
  onOpen: (recording: Recording) => void;
}

const MAX_RECORDING_BYTES = 20 * 2 ** 20;
const REMEDY = 'Make one with the "Save a recording" button.';

// Playing does not wait for the code that checks a file.
const loadFormat = (): Promise<typeof import("../../engine/core/recording")> =>
  import("../../engine/core/recording");

/** Saves the game so far as a recording, and opens one. */
export function RecordingTools({ player, onOpen }: RecordingToolsProps): JSX.Element {
  const { id } = player.game;
  const [refusal, setRefusal] = useState<string>();
  const refuse = (error: unknown): void => setRefusal(messageOf(error));
  const save = async (): Promise<void> => {
    const { recording } = player.frameSource;
    download(`${id}-recording.json`, (await loadFormat()).stringifyRecording(recording));
  };
  const open = async (file: File): Promise<void> => {
    const text = decodeText(await readChosen(file, MAX_RECORDING_BYTES));
    const recording = (await loadFormat()).parseRecording(text, file.name, REMEDY);
    if (recording.assignment === id) return onOpen(recording);
    throw new UserError(`${file.name} is a recording of "${recording.assignment}". Open it there.`);
  };
  return (
    <>
      <IconButton icon="save" label="Save a recording" onClick={() => void save().catch(refuse)} />
      <IconButton
        icon="open"
        label="Open a recording"
        onClick={() => chooseFile(".json", (file) => void open(file).catch(refuse))}
      />
      {refusal !== undefined && (
        <Dialog title="That did not work" onClose={() => setRefusal(undefined)}>
          <p>{refusal}</p>
        </Dialog>
      )}
    </>
  );
}
