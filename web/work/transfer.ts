// Work going out of the page as a zip, and coming into it as a zip or as loose files.
import { toBase64 } from "@exodus/bytes/base64.js";
import { zipEntries, MAX_ZIP_BYTES } from "../../autograder/submission/entries";
import { findStudentFiles } from "../../autograder/submission/find-files";
import { handInZip } from "../../autograder/workspace/hand-in";
import { findRepository } from "../../autograder/submission/repository/find-repository";
import { assembleSubmission } from "../../autograder/submission/submission";
import { UserError } from "../../engine/core/fault";
import type { Assets } from "../../engine/core/media";
import { indexMedia } from "../../engine/core/media-index";
import { count } from "../../engine/core/text";
import type { Pack } from "../../engine/sandbox/pack";
import { requestJson } from "../site/request";
import { download, readChosen } from "../ui/files";
import { noteZipDownload } from "./last-zip";
import type { WorkingCopy } from "./working-copy";

const MAX_MEDIA_BYTES = 8 * 2 ** 20;

/** What is on the screen goes in, saved or not: this is also the way out when saving fails. */
export async function downloadZip(work: WorkingCopy): Promise<void> {
  const isSaved = await work.saveAll();
  const files = Object.fromEntries(work.paths.map((path) => [path, work.textOf(path)]));
  const name = `${work.assignment.game.id}.zip`;
  download(name, handInZip(files, work.saved.peek().assets));
  noteZipDownload(work.assignment.game.id);
  if (isSaved) work.notice.value = { text: `Downloaded ${name}, with ${work.paths.join(", ")}.` };
}

export async function openZip(work: WorkingCopy, zip: File): Promise<void> {
  const { assignment, pack } = work;
  const entries = zipEntries(await readChosen(zip, MAX_ZIP_BYTES), zip.name);
  // A zip must open even when the site cannot be reached.
  const { layout } = await requestJson<Pick<Pack, "layout">>(
    `packs/${assignment.game.id}/layout.json`,
  ).catch(() => pack);
  if (layout && findRepository(entries, layout)) {
    throw new UserError(
      `${zip.name} holds ${layout.title}, which cannot be edited here. Nothing was changed. ` +
        `To check it: arcade check ${assignment.game.id} --dir ${zip.name}`,
    );
  }
  const { found } = findStudentFiles(entries, assignment.game.id, pack);
  if (found.size === 0) {
    const example = Object.keys(pack.stubs)[0];
    throw new UserError(
      `${zip.name} holds no work on ${assignment.game.title}: it has no ${example}. Nothing was changed.`,
    );
  }
  const { setup, assets, refused } = assembleSubmission(entries, assignment, pack);
  // A file that the zip lacks stays as the student has it, and does not go back to the stub.
  const files = Object.entries(setup.files).filter(
    ([path]) => found.has(path) || !(path in pack.stubs),
  );
  const amount = count(files.length + Object.keys(assets).length, "file");
  await work.replace(
    { files: Object.fromEntries(files), assets: encoded(assets) },
    [`Opened ${zip.name}: ${amount}.`, ...Object.values(refused ?? {})].join(" "),
  );
}

export async function addMedia(work: WorkingCopy, file: File): Promise<void> {
  const path = file.name.toLowerCase();
  const assets = { [path]: await readChosen(file, MAX_MEDIA_BYTES) };
  const [reason] = Object.values(indexMedia(assets).unusable);
  if (reason) throw new UserError(reason);
  const name = path.replace(/\.\w+$/, "");
  await work.replace({ assets: encoded(assets) }, `Added ${path}. In your code it is "${name}".`);
}

function encoded(assets: Assets): Record<string, string> {
  return Object.fromEntries(Object.entries(assets).map(([path, bytes]) => [path, toBase64(bytes)]));
}
