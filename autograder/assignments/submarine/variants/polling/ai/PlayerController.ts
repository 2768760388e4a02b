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

export const PlayerAnimations = { IDLE: "IDLE", HIT: "HIT", DEATH: "DEATH" } as const;

const INVINCIBLE_SECONDS = 1.5;

/** Steers the submarine, and keeps its health, its air and its laser's charges. */
export default class PlayerController implements AI {
  /** Called on every tick, once the submarine has moved. */
  public afterMove?: () => void;

  private owner!: AnimatedSprite;
  private receiver = new Receiver();
  private emitter = new Emitter();

  // The checks read and set currentHealth and currentAir, so keep those two names.
  public currentHealth = 10;
  private minHealth = 0;
  public readonly maxHealth = 10;

  public currentAir = 20;
  private minAir = 0;
  public readonly maxAir = 20;

  private currentCharge = 4;
  private minCharge = 0;
  private maxCharge = 4;

  private currentSpeed = 300;
  private laserTimer = new Timer(2500, () => this.handleLaserTimerEnd());

  /** The seconds until a mine can hurt again. */
  private invincibleFor = 0;
  private announcedDeath = false;

  /**
   * Takes charge of the submarine.
   * @param owner the submarine's sprite
   */
  public initializeAI(owner: AnimatedSprite): void {
    this.owner = owner;
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);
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
    this.invincibleFor = Math.max(0, this.invincibleFor - deltaT);
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    if (this.currentHealth > this.minHealth) {
      this.steer(deltaT);
      if (Input.isMouseJustPressed() || Input.isJustPressed(HW2Controls.FIRE)) this.shoot();
      this.addAir(-deltaT);
      if (this.currentAir <= this.minAir) this.takeDamage(2 * deltaT);
    }
    this.afterMove?.();

    if (this.currentHealth <= this.minHealth && !this.announcedDeath) {
      this.announcedDeath = true;
      this.owner.animation.play(PlayerAnimations.DEATH, true);
      this.emitter.fireEvent(HW2Events.DEAD);
    }
  }

  /**
   * Gains or uses air, within what the tank holds.
   * @param amount how much is gained; below 0 for a loss
   */
  public addAir(amount: number): void {
    this.currentAir = MathUtils.clamp(this.currentAir + amount, this.minAir, this.maxAir);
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
        if (this.invincibleFor > 0) break;
        this.invincibleFor = INVINCIBLE_SECONDS;
        this.takeDamage(1);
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

  /**
   * Loses health, and shows HIT if there is some left.
   * @param amount the health that is lost
   */
  private takeDamage(amount: number): void {
    this.currentHealth = Math.max(this.minHealth, this.currentHealth - amount);
    const { animation } = this.owner;
    if (this.currentHealth <= this.minHealth || animation.isPlaying(PlayerAnimations.HIT)) return;
    animation.play(PlayerAnimations.HIT, false);
    animation.queue(PlayerAnimations.IDLE, true);
  }
}
