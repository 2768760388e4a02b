import { toBase64 } from "@exodus/bytes/base64.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../../autograder/class/marking/decision";
import { MAX_SUPPLIED_MB } from "../../../autograder/class/marking/limits";
import type { HandedInFile, StudentView } from "../../../autograder/server/marking/protocol";
import {
  baseName,
  hasStemOf,
  importsOf,
  originalName,
  stemOf,
} from "../../../autograder/submission/likeness";
import { UserError } from "../../../engine/core/fault";
import { decodeText, printable } from "../../../engine/core/text";
import { MAX_SOURCE_BYTES } from "../../../engine/sandbox/limits";
import { isSource } from "../../../engine/sandbox/pack";
import { download, readChosen } from "../../ui/files";
import { useLoaded } from "../../ui/hooks";
import { ask, get } from "../api";
import { draftOf } from "../drafts";
import type { Screen } from "../screen";
import { FormDialog } from "./form-dialog";

interface Picked {
  from: string;
  isSupplied: boolean;
  bytes: Uint8Array;
}

const isMedia = (path: string): boolean => /\.(png|wav)$/i.test(path);

/** Shows what was handed in, and grades one of those files, or one of the marker's, in a file's place. */
export function FilesDialog({ marking, view, mask }: Screen): JSX.Element {
  const address = `students/${view.row.key}/files`;
  const { value: handedIn = [] } = useLoaded(
    async () =>
      (await get<HandedInFile[]>(address)).sort((one, other) => (one.path < other.path ? -1 : 1)),
    [],
  );
  const [source, setSource] = useState<HandedInFile | File>();
  const { value: picked, error } = useLoaded(async (): Promise<Picked | undefined> => {
    if (!source) return undefined;
    if (source instanceof File)
      return {
        from: source.name,
        isSupplied: true,
        bytes: await readChosen(source, MAX_SUPPLIED_MB * 2 ** 20),
      };
    const response = await ask(`${address}/${source.attempt}/${source.place}`);
    return {
      from: source.path,
      isSupplied: false,
      bytes: new Uint8Array(await response.arrayBuffer()),
    };
  }, [source]);
  const text = picked && textOf(picked.bytes);
  const isZip = picked?.isSupplied && /\.zip$/i.test(picked.from);
  const places = picked && !isZip ? placesFor(picked, view, text) : [];

  const decide = (path: string): Draft => {
    if (!picked) throw new UserError("Choose a file.");
    const { from, isSupplied, bytes } = picked;
    if (isZip) return draftOf(view, { type: "zip", from, base64: toBase64(bytes) });
    if (places.length === 0)
      throw new UserError(`${from} is not code, a PNG or a WAV, so it cannot be graded.`);
    if (isMedia(path))
      return draftOf(view, { type: "asset", path, from, isSupplied, base64: toBase64(bytes) });
    return draftOf(view, { type: "file", path, from, isSupplied, text: text! });
  };
  return (
    <FormDialog
      marking={marking}
      title="Files"
      verb={isZip ? "Grade this zip instead" : "Grade with this file"}
      decide={(answers) => decide(answers.text("path"))}
      tools={
        picked &&
        !picked.isSupplied && (
          <button type="button" onClick={() => download(baseName(picked.from), picked.bytes)}>
            Download it
          </button>
        )
      }
    >
      <div class="file-choice">
        <div>
          <label class="field">
            Handed in
            <select
              size={10}
              onChange={({ currentTarget }) => setSource(handedIn[+currentTarget.value])}
            >
              {view.attempts.map(({ isGraded }, attempt) => (
                <optgroup
                  label={`Attempt ${attempt + 1}${isGraded && view.attempts.length > 1 ? ", which is graded" : ""}`}
                >
                  {handedIn.map(
                    (file, at) =>
                      file.attempt === attempt && (
                        <option value={at} selected={file === source}>
                          {mask(file.path)}
                        </option>
                      ),
                  )}
                </optgroup>
              ))}
            </select>
          </label>
          <label class="field">
            Or supply a file, or a zip of the whole work
            <input
              type="file"
              onChange={({ currentTarget }) => setSource(currentTarget.files?.[0])}
            />
          </label>
        </div>
        <pre
          tabIndex={0}
          role="group"
          aria-label="The chosen file"
          class={text === undefined ? "quiet" : undefined}
        >
          {error ??
            (!picked
              ? "Choose a file to read it here."
              : text === undefined
                ? "This is not plain text."
                : mask(printable(text)))}
        </pre>
      </div>
      {places.length > 0 && (
        <label class="field">
          Use it as
          <select name="path" key={places.join()} required>
            {places.map((path) => (
              <option value={path}>{path || "Choose a file"}</option>
            ))}
          </select>
        </label>
      )}
    </FormDialog>
  );
}

function textOf(bytes: Uint8Array): string | undefined {
  const text = bytes.length <= MAX_SOURCE_BYTES ? decodeText(bytes) : undefined;
  return text === undefined || /^%PDF|\0/.test(text) ? undefined : text;
}

/** Where a file could go, the likeliest first. "" comes first where its name does not tell. */
function placesFor({ from }: Picked, { stubs, files }: StudentView, text?: string): string[] {
  const name = baseName(from);
  if (isMedia(name)) return [`assets/${name}`];
  if (text === undefined) return [];
  const known = Object.keys({ ...stubs, ...files });
  const isImported = Object.values(files).flatMap(importsOf).map(stemOf).includes(stemOf(name));
  const likeIt = (paths: string[]): string | undefined =>
    paths.find((path) => originalName(path) === originalName(name)) ??
    paths.find((path) => !isImported && hasStemOf(name, path));
  // Frog_final.ts is among their files too, but what nothing imports is meant as Frog.ts.
  const likely = likeIt(Object.keys(stubs)) ?? likeIt(known);
  return [...new Set([likely ?? "", ...known, ...(isSource(name) && !likely ? [name] : [])])];
}
