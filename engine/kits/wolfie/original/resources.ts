import { didYouMean } from "../../../core/suggest";
import { hasFile, imageSize, inspect, repositoryFacts, StudentMistake } from "../../stage";
import { Shelf } from "../loader";
import { ShaderProgram } from "../shader-context";
import { lacks, refuse } from "./lacking";
import type { VertexBuffer } from "./webgl";

export interface AnimationData {
  name: string;
  repeat?: boolean;
  frames: { index: number; duration: number }[];
}

/** A spritesheet's JSON file, with the names of the pictures that it was cut into. */
export interface Spritesheet {
  spriteWidth: number;
  spriteHeight: number;
  columns: number;
  rows: number;
  animations: AnimationData[];
  pictures: Record<number, string | undefined>;
}

export const images = new Shelf<string>("image");
export const spritesheets = new Shelf<Spritesheet>("spritesheet");
export const shaders = new Shelf<{ vertex: string; fragment: string }>("shader");
/** A sound that cannot be played here is silent. */
export const sounds = new Map<string, string | undefined>();

/** A scene's `load`. What is loaded is ready at once, and stays for later scenes. */
export class ResourceManager {
  private static readonly instance = new ResourceManager();
  private readonly programs = new Map<string, ShaderProgram>();
  private readonly buffers = new Map<string, VertexBuffer>();
  private readonly objects = new Map<string, unknown>();

  static getInstance(): ResourceManager {
    return ResourceManager.instance;
  }

  image(key: string, path: string): void {
    const name = repositoryFacts().mediaNames[find(path)] ?? refuse(`a way to load ${path}`);
    imageSize(name);
    images.set(key, name);
  }

  getImage(key: string): object {
    return imageSize(images.find(key));
  }

  spritesheet(key: string, path: string): void {
    const sheet = dataAt(path) as Partial<Spritesheet>;
    if (!sheet.pictures) throw new StudentMistake(`${path} is not a spritesheet's JSON file.`);
    spritesheets.set(key, sheet as Spritesheet);
  }

  getSpritesheet(key: string): Spritesheet | undefined {
    return spritesheets.get(key);
  }

  audio(key: string, path: string): void {
    sounds.set(key, repositoryFacts().mediaNames[find(path)]);
  }

  object(key: string, path: string): void {
    this.objects.set(key, dataAt(path));
  }

  getObject(key: string): unknown {
    return this.objects.get(key);
  }

  shader(key: string, vertexPath: string, fragmentPath: string): void {
    const [vertex, fragment] = [vertexPath, fragmentPath].map((path) =>
      hasFile(find(path)) ? find(path) : refuse(`a way to load ${path}`),
    );
    shaders.set(key, { vertex, fragment });
  }

  getShaderProgram(key: string): ShaderProgram {
    let program = this.programs.get(key);
    if (!program) this.programs.set(key, (program = new ShaderProgram()));
    return program;
  }

  createBuffer(key: string): void {
    this.buffers.set(key, {});
  }

  getBuffer(key: string): VertexBuffer | undefined {
    return this.buffers.get(key);
  }

  // Nothing is ever unloaded.
  keepImage(): void {}
  keepSpritesheet(): void {}
  keepAudio(): void {}
  keepObject(): void {}
  keepShader(): void {}
  unloadAllResources(): void {}
}
lacks(
  ResourceManager.prototype,
  "ResourceManager",
  "tilemap keepTilemap getTilemap getAudio getTexture loadResourcesFromQueue loadImage loadObject",
);

/** The file that an address in the game's page names. Letter case is forgiven, as on most disks. */
function find(address: string): string {
  const { assetFolder, assetPaths } = repositoryFacts();
  const wanted = assetFolder + String(address).replace(/^(\.{0,2}\/)+/, "");
  const found = assetPaths.find((path) => path.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  throw new StudentMistake(
    `There is no file ${inspect(wanted)} to load.${didYouMean(wanted, assetPaths)}`,
  );
}

function dataAt(address: string): unknown {
  const data = repositoryFacts().data[find(address)] ?? refuse(`a way to load ${address}`);
  if ("flaw" in data) throw new StudentMistake(data.flaw);
  return data.value;
}
