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
import {
  HW2Controls,
  LASER_CHARGES,
  MAX_AIR,
  MAX_HEALTH,
  PLAYER_SPEED,
  RECHARGE_SECONDS,
} from "../given/constants";
import { HW2Events } from "../HW2Events";

export const PlayerAnimations = { IDLE: "IDLE", HIT: "HIT", DEATH: "DEATH" } as const;

/** Steers the submarine, and keeps its health, its air and its laser's charges. */
export default class PlayerController implements AI {
  private owner!: AnimatedSprite;
  private receiver = new Receiver();
  private emitter = new Emitter();

  // The checks read and set currentHealth and currentAir, so keep those two names.
  private currentHealth = MAX_HEALTH;
  private minHealth = 0;
  private maxHealth = MAX_HEALTH;

  private currentAir = MAX_AIR;
  private minAir = 0;
  private maxAir = MAX_AIR;

  private currentCharge = LASER_CHARGES;
  private minCharge = 0;
  private maxCharge = LASER_CHARGES;

  private currentSpeed = PLAYER_SPEED;
  private laserTimer = new Timer(RECHARGE_SECONDS * 1000, () => this.handleLaserTimerEnd());

  /**
   * Takes charge of the submarine.
   * @param owner the submarine's sprite
   * @param options what `addAI` was given
   */
  public initializeAI(owner: AnimatedSprite, options: object): void {
    this.owner = owner;
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    // TODO (1, 3.1, 3.2): subscribe to the other events that the player must hear of.
    this.activate(options);
  }

  /**
   * Starts the dive.
   * @param options not used
   */
  public activate(options: object): void {
    this.owner.animation.play(PlayerAnimations.IDLE);
  }

  /**
   * Runs one tick.
   * @param deltaT the seconds since the last tick
   */
  public update(deltaT: number): void {
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    if (this.currentHealth <= this.minHealth) {
      // TODO (1): play DEATH. And as it stands, this fires DEAD again on every tick.
      this.emitter.fireEvent(HW2Events.DEAD);
      return;
    }

    this.steer(deltaT);
    if (Input.isMouseJustPressed() || Input.isJustPressed(HW2Controls.FIRE)) this.shoot();

    this.currentAir = MathUtils.clamp(this.currentAir - deltaT, this.minAir, this.maxAir);
    if (this.currentAir <= this.minAir) {
      const health = this.currentHealth - 2 * deltaT;
      this.currentHealth = MathUtils.clamp(health, this.minHealth, this.maxHealth);
      // TODO (1): suffocating is damage, so it must show.
    }
    // TODO (2.1, 2.2): tell the scene whenever the health or the air changes, here or elsewhere.
  }

  /**
   * Reacts to one event from this AI's receiver.
   * @param event the event
   */
  public handleEvent(event: GameEvent): void {
    switch (event.type) {
      case HW2Events.SHOOT_LASER:
        this.handleShootLaserEvent(event);
        break;
      // TODO (1, 3.1): a mine hurts the player, who is then invincible for a while.
      // TODO (3.2): a bubble gives air.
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
   * @param event the SHOOT_LASER event
   */
  protected handleShootLaserEvent(event: GameEvent): void {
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
