import {
  Emitter,
  Input,
  MathUtils,
  Receiver,
  Timer,
  Vec2,
  type AI,
  type AnimatedSprite,
  type GameEvent,
} from "arcade-workbench/wolfie";
import { HW2Controls } from "../given/constants";
import { HW2Events } from "../HW2Events";
import Gauge from "./Gauge";

export const PlayerAnimations = { IDLE: "IDLE", HIT: "HIT", DEATH: "DEATH" } as const;

/** Ticks after a mine's damage until another can hurt: 2 seconds. */
const SHIELD_TICKS = 120;
/** Ticks that HIT shows after the last damage. */
const FLINCH_TICKS = 114;

/** Steers the submarine, and keeps its health, its air and its laser's charges. */
export default class PlayerController implements AI {
  private owner!: AnimatedSprite;
  private receiver = new Receiver();
  private emitter = new Emitter();

  private readonly health = new Gauge("health", 10);
  private readonly air = new Gauge("air", 20);

  private tick = 0;
  private shieldEnds = 0;
  private flinchEnds = 0;
  private sunk = false;

  private currentCharge = 4;
  private minCharge = 0;
  private maxCharge = 4;

  private currentSpeed = 300;
  private laserTimer = new Timer(2500, () => this.handleLaserTimerEnd());

  /**
   * Reads the health.
   * @returns the health that is left
   */
  public get currentHealth(): number {
    return this.health.level;
  }

  /**
   * Changes the health, and with it the bar.
   * @param level the new health
   */
  public set currentHealth(level: number) {
    this.health.level = level;
  }

  /**
   * Reads the air.
   * @returns the air that is left
   */
  public get currentAir(): number {
    return this.air.level;
  }

  /**
   * Changes the air, and with it the bar.
   * @param level the new air
   */
  public set currentAir(level: number) {
    this.air.level = level;
  }

  /**
   * Takes charge of the submarine.
   * @param owner the submarine's sprite
   */
  public initializeAI(owner: AnimatedSprite): void {
    this.owner = owner;
    this.receiver.subscribe([
      HW2Events.SHOOT_LASER,
      HW2Events.PLAYER_MINE_COLLISION,
      HW2Events.PLAYER_BUBBLE_COLLISION,
    ]);
    this.activate();
  }

  /**
   * Starts the dive.
   */
  public activate(): void {
    this.owner.animation.play(PlayerAnimations.IDLE);
  }

  /**
   * Runs one tick.
   * @param deltaT the seconds since the last tick
   */
  public update(deltaT: number): void {
    this.tick += 1;
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    if (this.sunk) return;

    if (this.currentHealth > 0) {
      this.steer(deltaT);
      if (Input.isMouseJustPressed() || Input.isJustPressed(HW2Controls.FIRE)) this.shoot();
      this.currentAir -= deltaT;
      if (this.currentAir <= 0) this.hurt(2 * deltaT);
    }

    this.sunk = this.currentHealth <= 0;
    if (this.sunk) this.emitter.fireEvent(HW2Events.DEAD);
    this.owner.animation.playIfNotAlready(this.look(), true);
  }

  /**
   * Chooses the animation.
   * @returns the name of the one that should be showing
   */
  private look(): string {
    if (this.sunk) return PlayerAnimations.DEATH;
    return this.tick < this.flinchEnds ? PlayerAnimations.HIT : PlayerAnimations.IDLE;
  }

  /**
   * Takes damage.
   * @param amount the health that is lost
   */
  private hurt(amount: number): void {
    this.currentHealth -= amount;
    this.flinchEnds = this.tick + FLINCH_TICKS;
  }

  /**
   * Reacts to one event from this AI's receiver.
   * @param event the event
   */
  public handleEvent(event: GameEvent): void {
    switch (event.type) {
      case HW2Events.SHOOT_LASER:
        this.handleShootLaserEvent();
        break;
      case HW2Events.PLAYER_MINE_COLLISION:
        if (this.tick < this.shieldEnds) break;
        this.shieldEnds = this.tick + SHIELD_TICKS;
        this.hurt(1);
        break;
      case HW2Events.PLAYER_BUBBLE_COLLISION:
        this.currentAir += event.data.get<number>("count");
        break;
      default:
        throw new Error(`PlayerController.handleEvent has no case for ${event.type}.`);
    }
  }

  /** Stops listening when the scene ends. */
  public destroy(): void {
    this.receiver.destroy();
  }

  /**
   * Moves the way that the keys point.
   * @param deltaT the seconds since the last tick
   */
  private steer(deltaT: number): void {
    const direction = Vec2.ZERO;
    if (Input.isPressed(HW2Controls.MOVE_UP)) direction.y -= 1;
    if (Input.isPressed(HW2Controls.MOVE_DOWN)) direction.y += 1;
    if (Input.isPressed(HW2Controls.MOVE_LEFT)) direction.x -= 1;
    if (Input.isPressed(HW2Controls.MOVE_RIGHT)) direction.x += 1;
    this.owner.position.add(direction.scale(this.currentSpeed * deltaT));
  }

  /** Fires the laser, if it has a charge. */
  private shoot(): void {
    if (this.currentCharge <= this.minCharge) return;
    this.changeCharge(-1);
    this.emitter.fireEvent(HW2Events.SHOOT_LASER, { src: this.owner.position });
  }

  /**
   * Starts the wait for the next charge afresh.
   */
  protected handleShootLaserEvent(): void {
    this.laserTimer.start();
  }

  /** Wins a charge back, and waits for another unless the laser is full. */
  protected handleLaserTimerEnd = (): void => {
    this.changeCharge(1);
    if (this.currentCharge < this.maxCharge) this.laserTimer.start();
  };

  /**
   * Gains or spends charges, and tells the scene.
   * @param amount how many are gained; below 0 for a loss
   */
  private changeCharge(amount: number): void {
    const charge = this.currentCharge + amount;
    this.currentCharge = MathUtils.clamp(charge, this.minCharge, this.maxCharge);
    const data = { curchrg: this.currentCharge, maxchrg: this.maxCharge };
    this.emitter.fireEvent(HW2Events.CHARGE_CHANGE, data);
  }
}
