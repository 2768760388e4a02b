import { Rect, type Surface } from "arcade-workbench/pygame";
import { HEIGHT, ROAD_WIDTH, WIDTH } from "./constants";

const TICKS_PER_SECOND = 60;

/** The streak of crossings, the round's time, and the banner that ends a round. */
export class Scoreboard {
  streak = 0;
  bestStreak = 0;
  ticks = 0;

  /** Sets the round's time back to zero. */
  startRound(): void {
    this.ticks = 0;
  }

  /** Counts one tick of the round. */
  update(): void {
    this.ticks += 1;
  }

  /** Adds a crossing to the streak. */
  win(): void {
    this.streak += 1;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
  }

  /** Ends the streak. */
  lose(): void {
    this.streak = 0;
  }

  /**
   * Writes the streak and the time at the two ends of the pond.
   * @param screen the screen
   */
  display(screen: Surface): void {
    const y = ROAD_WIDTH / 2;
    const seconds = (this.ticks / TICKS_PER_SECOND).toFixed(1);
    screen.drawText(`Streak ${this.streak}  Best ${this.bestStreak}`, [12, y], { align: "left" });
    screen.drawText(`Time ${seconds}`, [WIDTH - 12, y], { align: "right" });
  }

  /**
   * Says how the round ended, in the half of the screen where the frog is not.
   * @param screen the screen
   * @param outcome how the round ended
   * @param frog where the frog is
   */
  displayBanner(screen: Surface, outcome: "won" | "lost", frog: Rect): void {
    const won = outcome === "won";
    const color = won ? "#87ff5f" : "#ff5f5f";
    const top = frog.centerY < HEIGHT / 2 ? 7 * ROAD_WIDTH : 1.5 * ROAD_WIDTH;
    const banner = new Rect(WIDTH / 4, top, WIDTH / 2, 2.5 * ROAD_WIDTH);
    screen.fill(color, banner.inflate(24, 24));
    screen.fill("#121212", banner);

    const headline = won ? "You made it!" : "Splat!";
    const prompt = won ? "Press Space to cross again" : "Press Space to try again";
    screen.drawText(headline, [banner.centerX, banner.top + 38], { size: 48, color });
    screen.drawText(prompt, [banner.centerX, banner.bottom - 32]);
  }
}
