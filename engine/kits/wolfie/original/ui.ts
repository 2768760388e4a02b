import type { Box, TextAlign } from "../../../core/frame";
import { drawRect, drawText } from "../../stage";
import { Color, packColor } from "../color";
import { Vec2 } from "../vec2";
import { CanvasNode } from "./canvas-node";
import { Input } from "./input";
import { lacks } from "./lacking";

export const UIElementType = {
  ...{ BUTTON: "BUTTON", LABEL: "LABEL" },
  ...{ SLIDER: "SLIDER", TEXT_INPUT: "TEXTINPUT" },
};
export const HAlign = { LEFT: "left", CENTER: "center", RIGHT: "right" };
export const VAlign = { TOP: "top", CENTER: "center", BOTTOM: "bottom" };

/** Any thinner, and it is lost in a window that is smaller than the game. */
const HAIRLINE = 2;

type Happening = "Click" | "Enter" | "Leave";

/** Text on a rectangle with a border. Any label can be clicked, and none by the keyboard. */
export class Label extends CanvasNode {
  backgroundColor = Color.TRANSPARENT;
  borderColor = Color.TRANSPARENT;
  borderWidth = 1;
  borderRadius = 5;
  padding = Vec2.ZERO;
  textColor = Color.BLACK;
  font = "Arial";
  fontSize = 30;
  onClick?: () => void;
  onEnter?: () => void;
  onLeave?: () => void;
  onClickEventId: string | null = null;
  onEnterEventId: string | null = null;
  onLeaveEventId: string | null = null;
  protected hAlign = HAlign.CENTER;
  protected vAlign = VAlign.CENTER;
  protected isEntered = false;

  constructor(
    position: Vec2,
    public text: string,
  ) {
    super();
    this.position = position;
  }

  setText(text: string): void {
    this.text = text;
  }

  setTextColor(color: Color): void {
    this.textColor = color;
  }

  setBackgroundColor(color: Color): void {
    this.backgroundColor = color;
  }

  setPadding(padding: Vec2): void {
    this.padding.copy(padding);
  }

  setHAlign(align: string): void {
    this.hAlign = align;
  }

  setVAlign(align: string): void {
    this.vAlign = align;
  }

  /** Under WebGL it changes nothing. */
  sizeToText(): void {}

  calculateBackgroundColor(): Color {
    return this.backgroundColor;
  }

  calculateBorderColor(): Color {
    return this.borderColor;
  }

  /** The scene calls it on every tick. */
  followMouse(x: number, y: number, isClick: boolean): void {
    const wasEntered = this.isEntered;
    const { position, size, scale } = this;
    this.isEntered =
      2 * Math.abs(x - position.x) <= size.x * scale.x &&
      2 * Math.abs(y - position.y) <= size.y * scale.y;
    if (!this.isEntered) return wasEntered ? this.tell("Leave") : undefined;
    if (isClick && this.visible && !this.layer.isHidden()) this.tell("Click");
    this.tell("Enter");
  }

  /**
   * A terminal makes a hairline as thick as a bar. So a bar's goes round the outside, and under
   * every label, where it cannot hide one.
   */
  drawHairline(): void {
    const box = this.hasHairline && this.boxOnScreen(this.size.clone().inc(2 * HAIRLINE));
    if (box) outline(box, HAIRLINE, this.borderColor);
  }

  draw(): void {
    const box = this.boxOnScreen(this.size);
    if (!box || box.width <= 0 || box.height <= 0) return;
    const { borderColor, borderWidth } = this;
    const background = this.calculateBackgroundColor();
    fill(this.id, box, background);
    if (!(borderColor.a > 0 && borderWidth > 0)) return;
    if (!this.hasHairline) outline(box, borderWidth, borderColor);
    // It parts the cells of a row.
    else if (background.a > 0) fill(0, { ...box, width: HAIRLINE }, borderColor);
  }

  /** Texts lie on a canvas of their own, over all else. */
  drawText(): void {
    const box = this.text === "" ? undefined : this.boxOnScreen(this.size);
    if (!box) return;
    const align = (Object.values(HAlign).includes(this.hAlign) ? this.hAlign : "left") as TextAlign;
    const size = +this.fontSize || 0;
    const down = this.vAlign === VAlign.TOP ? -1 : this.vAlign === VAlign.BOTTOM ? 1 : 0;
    drawText({
      id: this.id,
      alpha: +this.textColor.a || 0,
      x: box.x + box.width * (align === "left" ? 0 : align === "right" ? 1 : 0.5),
      y: box.y + (box.height + down * (box.height - size)) / 2,
      text: String(this.text),
      size,
      color: packColor(this.textColor),
      align,
      bold: false,
      outlineColor: null,
    });
  }

  private get hasHairline(): boolean {
    return this.text === "" && this.borderWidth === 1 && this.borderColor.a > 0;
  }

  private tell(happening: Happening): void {
    this[`on${happening}`]?.();
    const type = this[`on${happening}EventId`];
    if (type !== null) this.emitter.fireEvent(type);
  }
}

lacks(Label.prototype, "Label", "getFontString calculateTextColor calculateTextOffset");

export class Button extends Label {
  override backgroundColor = new Color(150, 75, 203);
  override borderColor = new Color(41, 46, 30);
  override textColor = Color.WHITE;

  override calculateBackgroundColor(): Color {
    if (!this.isEntered) return this.backgroundColor;
    const { r, g, b } = this.backgroundColor;
    const shade = Input.isMousePressed() ? -40 : 40;
    return new Color(r + shade, g + shade, b + shade);
  }
}

function fill(id: number, { x, y, width, height }: Box, color: Color): void {
  if (color.a > 0) drawRect({ id, alpha: +color.a, color: packColor(color), x, y, width, height });
}

function outline({ x, y, width, height }: Box, edge: number, color: Color): void {
  fill(0, { x, y, width, height: edge }, color);
  fill(0, { x, y: y + height - edge, width, height: edge }, color);
  fill(0, { x, y, width: edge, height }, color);
  fill(0, { x: x + width - edge, y, width: edge, height }, color);
}
