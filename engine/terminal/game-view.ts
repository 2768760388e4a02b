import { describeProblem } from "../core/fault";
import type { Box, Size, SoundCue } from "../core/frame";
import { steersByLetters, type GameInfo } from "../core/game";
import { VIEW_KEYS, type Input } from "../core/input";
import type { Playback } from "../core/playback";
import type { KeyEvent, MouseEvent, TerminalEvent } from "./events";
import { GameKeys, isGameKey } from "./game-keys";
import { Grid } from "./grid";
import { FramePainter, type PainterOptions } from "./paint/frame-painter";
import { rehearse } from "./paint/rehearsal";
import { pictureSize } from "./paint/viewport";
import { withOrigin } from "./log-line";
import { drawFault, drawMessage, LogPanel } from "./panels";
import { playStatus } from "./play-status";
import type { View, ViewHost } from "./run-view";
import { Speaker } from "./sound/speaker";
import { drawStatus, STATUS_ROWS } from "./status-bar";

export interface PlayOptions extends Pick<PainterOptions, "assets" | "swatches"> {
  game: GameInfo;
  playback: Playback;
  /** The game's text files by path: its shaders, and the code that a fault points at. */
  files: Record<string, string>;
  mute: boolean;
}

type ViewAction = (typeof VIEW_KEYS)[keyof typeof VIEW_KEYS];

const FEWEST_COLUMNS = 60;
const LOG_PANEL = { fewestColumns: 30, mostColumns: 70, fewestRows: 4 };
/** Columns beside the picture that are kept for the game's own text. */
const TEXT_MARGINS = 12;
const NO_LOG = "Nothing yet. What your code prints with console.log appears here.";

/** A game being played: what the keys do, what is heard, and what is on the screen. */
export class GameView implements View {
  private readonly keys: GameKeys;
  private readonly speaker: Speaker;
  private readonly log = new LogPanel();
  private painter: FramePainter;
  private rehearsal?: NodeJS.Immediate;
  private warnings: string[] = [];
  private hitBoxes = false;
  /** Set while the log fills the screen: the rows scrolled back. */
  private logScroll?: number;

  constructor(
    private readonly options: PlayOptions,
    private readonly host: ViewHost,
  ) {
    const { game, assets, mute, playback } = options;
    this.keys = new GameKeys(game.heldKeys);
    this.speaker = new Speaker({ assets, muted: mute, onWarning: this.warn });
    this.painter = this.newPainter();
    playback.onChange = (cues) => this.changed(cues);
    playback.onRestart = () => {
      this.speaker.reset();
      this.keys.releaseAll();
      this.painter = this.newPainter();
      [this.warnings, this.logScroll] = [[], undefined];
    };
  }

  /** The rehearsal runs while the game's Worker starts, once "Starting..." is on the screen. */
  start(): Promise<void> {
    this.rehearsal = setImmediate(() => this.fits && rehearse(this.painterOptions, this.room));
    return this.options.playback.restart();
  }

  /** Runs the ticks that are due at `now`, in milliseconds. */
  pump(now: number): void {
    this.send(this.keys.expire(now));
    if (this.isWatched) this.options.playback.pump(now);
  }

  handle(event: TerminalEvent, now: number): void {
    if (event.type === "key") this.handleKey(event, now);
    else if (event.type === "releases") this.keys.hasReleases = true;
    else if (event.type === "blur") this.send(this.keys.releaseAll());
    else if (event.type === "wheel") this.scrollLog(-event.rows);
    else if (event.type !== "identity") return this.handleMouse(event);
    this.changed();
  }

  /** Call when anything that is shown may have changed. */
  changed(cues: SoundCue[] = []): void {
    this.speaker.suspend(this.options.playback.state !== "playing" || !this.isWatched);
    for (const cue of cues) this.speaker.play(cue);
    this.host.redraw();
  }

  draw(): Grid {
    const { game, playback, files } = this.options;
    const grid = new Grid(this.host.size);
    if (!this.fits) {
      drawMessage(grid, this.tooSmallMessage());
      return grid;
    }
    const { room } = this;
    const entries = [
      ...playback.logs.map((text, at) => withOrigin(text, playback.logOrigins[at])),
      ...this.warnings,
    ];
    const fault = playback.state === "failed" ? playback.fault : undefined;
    let lastLog: string | undefined;
    if (this.logScroll !== undefined) {
      if (fault) entries.push(describeProblem(fault));
      if (entries.length === 0) entries.push(NO_LOG);
      this.logScroll = this.log.draw(grid, room, entries, this.logScroll);
    } else {
      const { area, log } = entries.length > 0 ? this.shareWithLog(room) : { area: room };
      this.painter.paint(grid, playback.frame, { area, hitBoxes: this.hitBoxes });
      if (log) this.log.draw(grid, log, entries);
      else lastLog = entries.at(-1)?.slice(0, 2 * grid.width);
      if (fault) {
        const { file = "", line = 0 } = fault.location ?? {};
        const source = Object.hasOwn(files, file) ? files[file] : "";
        drawFault(grid, area, fault, source.split("\n")[line - 1]);
      }
    }
    const readingLog = this.logScroll !== undefined;
    const { keys, speaker } = this;
    drawStatus(
      grid,
      playStatus({ game, playback, keys, muted: speaker.muted, readingLog, lastLog }),
    );
    return grid;
  }

  close(): void {
    clearImmediate(this.rehearsal);
    this.options.playback.onChange = this.options.playback.onRestart = () => {};
    this.speaker.close();
  }

  private handleKey(event: KeyEvent, now: number): void {
    const [{ key, action }, { playback }] = [event, this.options];
    if (Object.hasOwn(VIEW_KEYS, key)) {
      const viewAction = VIEW_KEYS[key as keyof typeof VIEW_KEYS];
      const repeats = viewAction === "step" || viewAction === "back";
      if (action === "press" || (action === "repeat" && repeats)) this.act(viewAction);
    } else if (key === "tab" || (key === "escape" && this.logScroll !== undefined)) {
      if (action !== "press") return;
      this.logScroll = this.logScroll === undefined ? 0 : undefined;
      this.send(this.keys.releaseAll());
    } else if (this.logScroll !== undefined) {
      const page = this.host.size.height - STATUS_ROWS - 2;
      const rows = { up: 1, down: -1, pageup: page, pagedown: -page, home: 1e9, end: -1e9 };
      if (action !== "release") this.scrollLog(rows[key as keyof typeof rows] ?? 0);
    } else if (isGameKey(key) && !playback.isReplay) {
      // A key that the past drops must not latch either.
      const isDropped = playback.isInPast && !playback.question && action !== "release";
      if (!isDropped) this.send(this.keys.accept(event, now));
    }
  }

  private act(action: ViewAction): void {
    const { game, playback } = this.options;
    const endsGame = action === "quit" || action === "restart";
    if (endsGame && steersByLetters(game) && this.isWatched && !playback.confirms(action)) return;
    const actions: Record<ViewAction, () => unknown> = {
      quit: () => this.host.quit(),
      pause: () => playback.togglePause(),
      step: () => playback.step(),
      back: () => playback.stepBack(),
      restart: () => playback.restart(),
      mute: () => (this.speaker.muted = !this.speaker.muted),
      boxes: () => (this.hitBoxes = !this.hitBoxes),
    };
    actions[action]();
  }

  private handleMouse(event: MouseEvent): void {
    const point = this.painter.pointAt(event);
    if (!point || !this.isWatched || (event.type === "pointerdown" && !point.inside)) return;
    const { x, y } = point;
    // Some terminals report no movement, and a button must know that it is pointed at.
    if (event.type === "pointerdown") this.options.playback.send({ type: "pointermove", x, y });
    this.options.playback.send({ type: event.type, x, y });
  }

  private send(inputs: Input[]): void {
    for (const input of inputs) this.options.playback.send(input);
    if (inputs.length > 0) this.host.redraw();
  }

  private scrollLog(rows: number): void {
    if (this.logScroll !== undefined) this.logScroll = Math.max(0, this.logScroll + rows);
  }

  /** The log gets a panel only where that leaves the picture as large as it was. */
  private shareWithLog(room: Box): { area: Box; log?: Box } {
    const { picture } = this.painter.viewport(room);
    const spareColumns = room.width - Math.max(picture.width + TEXT_MARGINS, FEWEST_COLUMNS);
    if (spareColumns >= LOG_PANEL.fewestColumns) {
      const width = Math.min(spareColumns, LOG_PANEL.mostColumns);
      const x = room.width - width;
      return { area: { ...room, width: x }, log: { ...room, x, width } };
    }
    const height = room.height - picture.height;
    if (height < LOG_PANEL.fewestRows) return { area: room };
    return {
      area: { ...room, height: picture.height },
      log: { ...room, y: picture.height, height },
    };
  }

  /** The game waits while the player cannot see it. */
  private get isWatched(): boolean {
    return this.fits && this.logScroll === undefined;
  }

  private get fits(): boolean {
    const [{ width, height }, needed] = [this.host.size, this.neededSize];
    return width >= needed.width && height >= needed.height;
  }

  private get neededSize(): Size {
    const { width, height } = pictureSize(this.options.game.screen, 1);
    return { width: Math.max(width, FEWEST_COLUMNS), height: height + STATUS_ROWS };
  }

  private tooSmallMessage(): string {
    const [{ width, height }, needed] = [this.host.size, this.neededSize];
    return (
      `This terminal is too small: ${width}x${height}.\n` +
      `${this.options.game.title} needs ${needed.width} columns and ${needed.height} rows.\n` +
      "Make it larger, or press q and add --web to play in a browser."
    );
  }

  private get room(): Box {
    const { width, height } = this.host.size;
    return { x: 0, y: 0, width, height: height - STATUS_ROWS };
  }

  private get painterOptions(): PainterOptions {
    const { game, assets, swatches, files } = this.options;
    return { screen: game.screen, assets, swatches, files, plain: this.host.plain };
  }

  private newPainter(): FramePainter {
    return new FramePainter({ ...this.painterOptions, onWarning: this.warn });
  }

  private readonly warn = (message: string): void => {
    this.warnings.push(message);
    this.host.redraw();
  };
}
