import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, type Problem } from "../../engine/core/fault";
import type { Frame, Size } from "../../engine/core/frame";
import type { PointerInput } from "../../engine/core/input";
import { NotLoaded } from "../ui/load-failure";
import type { Art } from "./art";
import type { FrameRenderer } from "./frame-renderer";
import { fit } from "./geometry";

interface StageProps {
  screen: Size;
  frame?: Frame;
  art?: Art;
  onProblem: (problem: Problem) => void;
  /** Hears of the pointer, in the game's pixels. */
  onPointer?: (input: PointerInput) => void;
  /** Laid over the picture. `zoom` is the number of CSS pixels to one of the game's. */
  children?: (zoom: number) => ComponentChildren;
}

/** One frame of any game, as large as there is room for and sharp at any pixel ratio. */
export function Stage({ screen, frame, art, children, ...listeners }: StageProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const latest = useRef(listeners);
  latest.current = listeners;
  const [renderer, setRenderer] = useState<FrameRenderer>();
  const [failure, setFailure] = useState<{ reason?: string }>();
  const [size, setSize] = useState({ width: 0, height: 0, ratio: 1 });

  useEffect(() => {
    const onProblem = (problem: Problem): void => latest.current.onProblem(problem);
    const loading = import("./frame-renderer");
    const making = loading.then(({ FrameRenderer }) => FrameRenderer.create({ screen, onProblem }));
    making.then(
      (made) => {
        picture.current?.prepend(made.canvas);
        setRenderer(made);
      },
      (error) =>
        loading.then(
          () => setFailure({ reason: `The game cannot be drawn: ${messageOf(error)}` }),
          () => setFailure({}),
        ),
    );
    return () =>
      void making.then(
        (made) => made.destroy(),
        () => {},
      );
  }, [screen]);

  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    let display: MediaQueryList | undefined;
    const measure = (): void => {
      const ratio = devicePixelRatio;
      setSize({ ...fit(screen, element.getBoundingClientRect(), ratio), ratio });
      // Moving the window to another display changes the ratio, and no size.
      display?.removeEventListener("change", measure);
      display = matchMedia(`(resolution: ${ratio}dppx)`);
      display.addEventListener("change", measure);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      observer.disconnect();
      display?.removeEventListener("change", measure);
    };
  }, [screen]);

  useLayoutEffect(() => renderer?.resize(size), [renderer, size.width, size.height]);
  useLayoutEffect(() => renderer?.draw(frame, art), [renderer, frame, art]);

  const point = (event: PointerEvent): void => {
    const element = picture.current;
    if (!element || !event.isPrimary || event.button > 0) return;
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    const { left, top, width, height } = element.getBoundingClientRect();
    listeners.onPointer?.({
      type: event.type === "pointercancel" ? "pointerup" : (event.type as PointerInput["type"]),
      x: Math.round(((event.clientX - left) / width) * screen.width),
      y: Math.round(((event.clientY - top) / height) * screen.height),
    });
  };

  const [width, height] = [size.width / size.ratio, size.height / size.ratio];
  return (
    <div class="stage" ref={room}>
      <div
        class="picture"
        ref={picture}
        style={{ width: `${width}px`, height: `${height}px` }}
        data-tick={renderer && frame?.tick}
        onPointerDown={point}
        onPointerMove={point}
        onPointerUp={point}
        onPointerCancel={point}
      >
        {width > 0 && children?.(width / screen.width)}
      </div>
      {failure && <NotLoaded {...failure} />}
    </div>
  );
}
