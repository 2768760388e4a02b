import type { Point, TextAlign } from "../../core/frame";
import { paintRect, paintText } from "../stage";
import { CanvasNode } from "./canvas-node";
import { Color, packColor } from "./color";
import { Emitter } from "./events";
import { Input, mouseJustMoved } from "./input";

export const UIElementType = { LABEL: "LABEL", BUTTON: "BUTTON" } as const;

const FOCUS_COLORS = { background: 0xffd700, text: 0x00005f };

/** Text on a rectangle. Either may be left out: a label with no text makes a bar. */
export class Label extends CanvasNode {
  alpha = 1;
  text = "";
  fontSize = 30;
  /** Which part of the text stands at `position`. */
  hAlign: TextAlign = "center";
  textColor = Color.WHITE;
  backgroundColor = Color.TRANSPARENT;

  setText(text: string): void {
    this.text = text;
  }

  setTextColor(color: Color): void {
    this.textColor = color;
  }

  /** @internal */
  draw(origin: Point): void {
    const background = this.backgroundColor;
    if (background.a > 0) {
      this.paint(origin, paintRect, this.alpha * background.a, packColor(background));
    }
    if (this.text !== "") this.write(origin, String(this.text), packColor(this.textColor));
  }

  /** @internal */
  protected write(origin: Point, text: string, color: number): void {
    this.paint(origin, paintInBox, this.alpha * this.textColor.a, text, color, this);
  }
}

function paintInBox(
  id: number,
  alpha: number,
  x: number,
  y: number,
  width: number,
  height: number,
  text: string,
  color: number,
  label: Label,
): void {
  const size = label.fontSize || 0;
  paintText(id, alpha, x + width / 2, y + height / 2, text, size, color, label.hAlign, true, null);
}

/** A label that can be clicked, or chosen with the arrow keys and Enter. */
export class Button extends Label {
  /** The type of an event that is fired when the button is pressed. */
  onClickEventId?: string;
  /** Called when the button is pressed. */
  onClick?: () => void;
  /** @internal Whether Enter would press it. */
  hasFocus = false;

  /** @internal */
  press(): void {
    this.onClick?.();
    if (this.onClickEventId) new Emitter().fireEvent(this.onClickEventId);
  }

  /** @internal */
  override draw(origin: Point): void {
    if (!this.hasFocus) return super.draw(origin);
    this.paint(origin, paintRect, this.alpha, FOCUS_COLORS.background);
    // The arrows show the focus where there is no colour.
    this.write(origin, `> ${this.text} <`, FOCUS_COLORS.text);
  }
}

/** Lets the mouse and the keyboard work a scene's buttons for one tick. */
export function workButtons(all: Button[]): void {
  const shown = all.filter((button) => {
    const layer = button.getLayer();
    return button.visible && !layer.isHidden() && layer.nodes.includes(button);
  });
  const anyOf = (...keys: string[]): number => Number(keys.some(Input.isKeyJustPressed));
  const { x, y } = Input.getMousePosition();
  const pointedAt = mouseJustMoved() ? shown.find((button) => button.contains(x, y)) : undefined;
  const before = Math.max(
    0,
    shown.findIndex((button) => button.hasFocus),
  );
  const step = anyOf("down", "s") - anyOf("up", "w");
  const focused = pointedAt ?? shown.at((before + step) % shown.length);
  for (const button of all) button.hasFocus = button === focused;
  if (Input.isMouseJustPressed()) pointedAt?.press();
  else if (anyOf("enter", "space")) focused?.press();
}
