import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BAKED_PREFIX } from "../../engine/core/clip";
import type { DrawCommand, Frame } from "../../engine/core/frame";
import type { Art } from "../stage/art";
import { cssColor } from "../stage/css-color";
import { boxOf } from "../stage/geometry";

interface InspectorProps {
  frame: Frame;
  selected?: DrawCommand;
  art?: Art;
  onPick: (command?: DrawCommand) => void;
}

const THUMBNAIL_SIDE = 64;

/** The numbers behind one thing in a paused frame. The list does for keys what a click does. */
export function Inspector({ frame, selected, art, onPick }: InspectorProps): JSX.Element {
  const picture = selected?.kind === "sprite" ? art?.pictures.get(selected.image) : undefined;
  return (
    <div class="inspector">
      {picture && <Thumbnail picture={picture} />}
      <select
        aria-label="Inspect"
        value={selected ? frame.commands.indexOf(selected) : -1}
        onChange={(event) => onPick(frame.commands[Number(event.currentTarget.value)])}
      >
        <option value={-1}>Click a sprite to inspect it</option>
        {frame.commands.map((command, index) => (
          <option value={index}>{nameOf(command)}</option>
        ))}
      </select>
      {selected && (
        <dl>
          {factsOf(selected).map(([name, value]) => (
            <div>
              <dt>{name}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function Thumbnail({ picture }: { picture: ImageBitmap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = THUMBNAIL_SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(picture, 0, 0, width, height);
  }, [picture]);
  return <canvas ref={canvas} width={width} height={height} aria-hidden="true" />;
}

export function nameOf(command: DrawCommand): string {
  // A clip holds no code, so it has a shader's quad as a picture.
  if (command.kind === "sprite")
    return command.image.startsWith(BAKED_PREFIX) ? "shader" : command.image;
  if (command.kind === "text") return `text "${command.text.slice(0, 24)}"`;
  return command.kind === "shader" ? command.fragment.replace(/.*\//, "") : "rectangle";
}

function factsOf(command: DrawCommand): [name: string, value: string][] {
  const list = (numbers: number[], between = ", "): string =>
    numbers.map((number) => Number(number.toFixed(2))).join(between);
  const facts: [string, string][] = [["x, y", list([command.x, command.y])]];
  if (command.kind !== "text") {
    const { x, y, width, height } = boxOf(command);
    facts.push(["size", list([width, height], " × ")]);
    facts.push(["centre", list([x + width / 2, y + height / 2])]);
  }
  if (command.kind === "sprite") {
    if (command.rotation) facts.push(["turned", `${list([command.rotation])}°`]);
    if (command.animation) facts.push(["animation", command.animation]);
  } else if (command.kind === "shader") {
    for (const [name, numbers] of Object.entries(command.uniforms))
      facts.push([name, list(numbers)]);
  } else facts.push(["colour", cssColor(command.color)]);
  if (command.alpha < 1) facts.push(["alpha", list([command.alpha])]);
  return facts;
}
