import type { Pack } from "../../../../engine/sandbox/pack";
import { findAssignment, loadPack } from "../../../catalog";
import type { Entry } from "../../../submission/entries";
import { fingerprintStarter } from "../../../submission/repository/fingerprints";
import { assembleSubmission } from "../../../submission/submission";
import { entriesOf, repositoryFiles, type Edits } from "./repository";

export const SCENE = "src/hw2/scenes/HW2Scene.ts";
export const RECEIVER = "src/Wolfie2D/Events/Receiver.ts";
export const REPLAYER = "src/Wolfie2D/Playback/BasicReplayer.ts";
export const RENDERER = "src/Wolfie2D/Rendering/WebGLRenderer.ts";
export const BOX = "src/Wolfie2D/DataTypes/Shapes/AABB.ts";

/** An engine of our own invention, which would stop the game if it were run. */
export const ENGINE = {
  [RECEIVER]:
    'throw "ran";\nclass Receiver {\n  constructor() {\n    this.MAX_SIZE = 100;\n  }\n}\n',
  [REPLAYER]: "class Replayer {\n  private stop() {\n    this.finish();\n  }\n}\n",
  [RENDERER]: "export const optionsOf = node => ({ size: node.size });\n",
  [BOX]: "export const overlaps = (a, b) => a.right > b.left;\n",
};

export const built = loadPack("submarine");
/** The pack as it would be if our repository, with that engine, were the course's starter. */
function packWithOurStarter(): Pack {
  const layout = built.layout!;
  const ours = fingerprintStarter(entriesOf(repositoryFiles(ENGINE)), layout);
  const engine = { ...layout.fingerprints.engine, ...ours.engine };
  return { ...built, layout: { ...layout, fingerprints: { ...ours, engine } } };
}
export const pack = packWithOurStarter();

export const submarine = findAssignment("submarine");
export const read = (entries: Entry[]) => assembleSubmission(entries, submarine, pack);
export const handIn = (edits: Edits = {}) =>
  read(entriesOf(repositoryFiles({ ...ENGINE, ...edits })));
export const inEngine = (file: keyof typeof ENGINE, old: string, replacement: string) => ({
  [file]: ENGINE[file].replace(old, replacement),
});
