import type { Clip } from "../core/clip";
import { ClipPlayer } from "../core/clip-player";
import type { Size } from "../core/frame";
import type { GameInfo } from "../core/game";
import { overlayAssets, type Assets } from "../core/media";
import { count } from "../core/text";
import { drawCaption, placeCaption } from "./clip-caption";
import type { TerminalEvent } from "./events";
import { Grid } from "./grid";
import { FramePainter } from "./paint/frame-painter";
import { pictureSize } from "./paint/viewport";
import { drawMessage } from "./panels";
import type { View, ViewHost } from "./run-view";
import { drawStatus, STATUS_ROWS, type KeyHint, type Status } from "./status-bar";

export interface ClipOptions {
  game: GameInfo;
  clip: Clip;
  /** The assignment's own. The clip's pictures lie over them. */
  assets: Assets;
}

/** A sound is named for this long, since a clip is silent. */
const SOUND_SHOWN_TICKS = 15;

/** A clip being watched: what the keys do, and what is on the screen. */
export class ClipView implements View {
  private readonly player: ClipPlayer;
  private readonly painter: FramePainter;
  private hitBoxes = false;
  private showsCaption = true;

  constructor(
    private readonly options: ClipOptions,
    private readonly host: ViewHost,
  ) {
    const { game, clip } = options;
    const assets = overlayAssets(options.assets, clip.pictures);
    this.painter = new FramePainter({ screen: game.screen, assets, files: {}, plain: host.plain });
    this.player = new ClipPlayer(clip);
    this.player.onChange = () => host.redraw();
  }

  pump(now: number): void {
    if (this.fits) this.player.pump(now);
  }

  handle(event: TerminalEvent): void {
    if (event.type !== "key") return;
    const { player } = this;
    const actions: [keys: string[], action: () => unknown][] = [
      [["q", "escape"], () => this.host.quit()],
      [["p", "space"], () => player.togglePause()],
      [[".", "right"], () => player.step()],
      [[",", "left"], () => player.stepBack()],
      [["r"], () => player.restart()],
      [["home"], () => player.seek(0)],
      [["end", "enter"], () => player.seek(Infinity)],
      [["b"], () => (this.hitBoxes = !this.hitBoxes)],
      [["tab"], () => (this.showsCaption = !this.showsCaption)],
    ];
    actions.find(([keys]) => keys.includes(event.key))?.[1]();
    this.host.redraw();
  }

  draw(): Grid {
    const grid = new Grid(this.host.size);
    if (!this.fits) {
      const { width, height } = this.neededSize;
      const needs = `The clip needs ${width} columns and ${height} rows.`;
      drawMessage(grid, `This terminal is too small: ${grid.width}x${grid.height}.\n${needs}`);
      return grid;
    }
    const { player, painter, hitBoxes } = this;
    const room = { x: 0, y: 0, width: grid.width, height: grid.height - STATUS_ROWS };
    const place = this.showsCaption ? placeCaption(player.clip, room, painter) : undefined;
    painter.paint(grid, player.frame, { area: place?.area ?? room, marks: player.marks, hitBoxes });
    // Words that cover the picture wait until it has stopped.
    if (place && (!place.covers || player.state === "ended")) {
      drawCaption(grid, place.box, player.clip);
    }
    drawStatus(grid, this.status());
    return grid;
  }

  private status(): Status {
    const { clip, state, frame, ticksLeft, isSlow, keys } = this.player;
    const isFailure = clip.checkId !== undefined;
    const notice = {
      playing: isSlow ? "SLOW MOTION" : "PLAYING",
      paused: "PAUSED",
      ended: isFailure ? "WRONG HERE" : "ENDED",
    }[state];
    const sounds = clip.frames
      .filter(({ tick }) => tick <= frame.tick && tick > frame.tick - SOUND_SHOWN_TICKS)
      .flatMap(({ cues }) => cues.filter(({ action }) => action === "sound"));
    const facts = [
      `tick ${frame.tick}${isFailure && ticksLeft > 0 ? `, ${count(ticksLeft, "tick")} to go` : ""}`,
      keys.length > 0 && `keys: ${keys.join(" ")}`,
      sounds.length > 0 && `sound: ${[...new Set(sounds.map(({ name }) => name))].join(" ")}`,
    ];
    const hints: KeyHint[] = [
      ["q", "close"],
      ["p", { playing: "pause", paused: "play", ended: "play again" }[state]],
      [",", "back"],
      [".", "step"],
      ["Tab", this.showsCaption ? "hide words" : "show words"],
      ["Enter", "end"],
      ["b", "boxes"],
    ];
    const text = facts.filter(Boolean).join("   ");
    return { title: this.options.game.title, notices: [notice], text, hints };
  }

  private get neededSize(): Size {
    const { width, height } = pictureSize(this.options.game.screen, 1);
    return { width, height: height + STATUS_ROWS };
  }

  private get fits(): boolean {
    const [{ width, height }, needed] = [this.host.size, this.neededSize];
    return width >= needed.width && height >= needed.height;
  }
}
