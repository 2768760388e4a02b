import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface DividerProps {
  label: string;
  /** Whether it stands between a left and a right, and not a top and a bottom. */
  isUpright: boolean;
  /** Given a percentage of the parent, or nothing for the usual size. */
  onResize: (share?: number) => void;
}

const PERCENT_A_KEY = 3;

/** Sizes the element before it, by pointer or by keys. Style sheets may allow less than it asks. */
export function Divider({ label, isUpright, onResize }: DividerProps): JSX.Element {
  const divider = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const [start, length] = isUpright ? (["x", "width"] as const) : (["y", "height"] as const);

  const shareAt = (place: number): number => {
    const room = divider.current?.parentElement?.getBoundingClientRect();
    return room ? (100 * (place - room[start])) / room[length] : 0;
  };
  const share = (): number => shareAt(divider.current?.getBoundingClientRect()[start] ?? 0);
  const resize = (to: number): void => onResize(Math.min(Math.max(to, 1), 99));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setShown(Math.round(share())));
    observer.observe(divider.current?.previousElementSibling as Element);
    return () => observer.disconnect();
  }, [isUpright]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [less, more] = isUpright ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const by = { [less]: -PERCENT_A_KEY, [more]: PERCENT_A_KEY, Home: -100, End: 100 }[event.key];
    if (event.key === "Enter") return onResize();
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    resize(share() + by);
  };
  return (
    <div
      class="divider"
      ref={divider}
      role="separator"
      tabIndex={0}
      title="Drag, or use the arrow keys. A double click or Enter puts it back."
      aria-label={label}
      aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuenow={shown}
      onKeyDown={onKeyDown}
      onDblClick={() => onResize()}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && resize(shareAt(event[start]))
      }
    />
  );
}
