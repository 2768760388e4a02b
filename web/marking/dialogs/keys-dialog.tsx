import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog";
import { KEYS } from "../keys";

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="key-list" tabIndex={0}>
        {[
          ...Object.entries(KEYS),
          ["Esc", "Leave a field, a menu or the game, so that these keys work"],
        ].map(([key, does]) => (
          <div>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
