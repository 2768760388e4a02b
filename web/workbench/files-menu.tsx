import type { JSX } from "preact";
import { UserError } from "../../engine/core/fault";
import { Dialog } from "../ui/dialog";
import { chooseFile } from "../ui/files";
import { Icon } from "../ui/icon";
import { addMedia, downloadZip, openZip } from "../work/transfer";
import type { Bench } from "./bench";
import { EarlierVersions } from "./earlier-versions";
import { FilePath } from "./file-path";
import { StorageWarning } from "./storage-warning";

/** The zip to hand in, and everything else that is done to whole files. */
export function FilesMenu({ bench }: { bench: Bench }): JSX.Element {
  const { work, dialog } = bench;
  const close = (): void => void (dialog.value = undefined);
  return (
    <>
      <button onClick={() => (dialog.value = "files")}>Files</button>
      <button aria-label="Download zip" onClick={() => void downloadZip(work).catch(work.complain)}>
        <Icon name="save" />{" "}
        <span>
          <span class="spare-word">Download </span>zip
        </span>
      </button>
      {dialog.value === "files" && <FilesDialog bench={bench} onClose={close} />}
      {dialog.value === "versions" && (
        <Dialog title="Earlier versions" onClose={close}>
          <p>When you restore one, the version that it replaces is kept too.</p>
          <EarlierVersions bench={bench} />
        </Dialog>
      )}
    </>
  );
}

function FilesDialog({ bench, onClose }: { bench: Bench; onClose: () => void }): JSX.Element {
  const { work } = bench;
  const { stubs } = work.pack;
  // The outcome is told in the page's own notices, which the dialog would cover.
  const run = (task: () => Promise<unknown>): void => {
    onClose();
    task().catch(work.complain);
  };
  const create = async (name: string): Promise<void> => {
    const path = name.includes(".") ? name : `${name}.ts`;
    const taken = work.paths.find((one) => one.toLowerCase() === path.toLowerCase());
    if (taken) throw new UserError(`There is already a file ${taken}. Choose another name.`);
    if (await work.replace({ files: { [path]: "" } }, `Made ${path}.`)) bench.open(path);
  };
  const row = (name: string, action: string, task: () => Promise<unknown>): JSX.Element => (
    <li>
      <FilePath path={name} />
      <button aria-label={`${action}: ${name}`} onClick={() => run(task)}>
        {action}
      </button>
    </li>
  );
  return (
    <Dialog title="Your files" onClose={onClose}>
      <p>
        They are saved {work.store.place}. A copy is kept of every version that is replaced or
        deleted.
      </p>
      {work.store.mayBeCleared?.value && (
        <p>
          <StorageWarning id={work.assignment.game.id} />
        </p>
      )}
      <div class="actions">
        <button onClick={() => chooseFile(".zip", (zip) => run(() => openZip(work, zip)))}>
          <Icon name="open" /> Open a zip
        </button>
        {work.assignment.ownMedia && (
          <button
            onClick={() => chooseFile(".png,.wav", (file) => run(() => addMedia(work, file)))}
          >
            <Icon name="plus" /> Add a picture or sound
          </button>
        )}
      </div>
      <ul class="file-list">
        {work.paths.map((path) =>
          path in stubs
            ? row(path, "Start again", () =>
                work.replace(
                  { files: { [path]: stubs[path] } },
                  `${path} is as it was handed out.`,
                ),
              )
            : row(path, "Delete", () =>
                work.replace({ files: { [path]: null } }, `Deleted ${path}.`),
              ),
        )}
        {Object.keys(work.saved.value.assets).map((path) =>
          row(`assets/${path}`, "Delete", () =>
            work.replace({ assets: { [path]: null } }, `Deleted ${path}.`),
          ),
        )}
      </ul>
      <form
        class="actions"
        onSubmit={(event) => {
          event.preventDefault();
          const name = String(new FormData(event.currentTarget).get("name")).trim();
          run(() => create(name));
        }}
      >
        <input
          type="text"
          name="name"
          aria-label="Name of a new file"
          placeholder="helpers.ts"
          required
        />
        <button>
          <Icon name="plus" /> New file
        </button>
      </form>
      <h3>Earlier versions</h3>
      <EarlierVersions bench={bench} />
    </Dialog>
  );
}
