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

/** What the HUD shows of the player. */
export interface PlayerStatus {
  health: number;
  maxHealth: number;
  air: number;
  maxAir: number;
}

/** Steers the submarine, and keeps its health, its air and its laser's charges. */
export default class PlayerController implements AI {
  private owner!: AnimatedSprite;
  private receiver = new Receiver();
  private emitter = new Emitter();

  // The checks read and set currentHealth and currentAir, so keep those two names.
  private currentHealth = 10;
  private minHealth = 0;
  private maxHealth = 10;

  private currentAir = 20;
  private minAir = 0;
  private maxAir = 20;

  private currentCharge = 4;
  private minCharge = 0;
  private maxCharge = 4;

  private currentSpeed = 300;
  private dead = false;

  private laserTimer!: Timer;
  private invincibleTimer!: Timer;
  private hitTimer!: Timer;

  /**
   * Takes charge of the submarine.
   * @param owner the submarine's sprite
   */
  public initializeAI(owner: AnimatedSprite): void {
    this.owner = owner;
    this.laserTimer = new Timer(2500, this.handleLaserTimerEnd, false);
    this.invincibleTimer = new Timer(2000);
    this.hitTimer = new Timer(1200, this.handleHitTimerEnd, false);
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);
    this.receiver.subscribe(HW2Events.PLAYER_BUBBLE_COLLISION);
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
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    if (this.currentHealth > this.minHealth) {
      this.steer(deltaT);
      if (Input.isMouseJustPressed() || Input.isJustPressed(HW2Controls.FIRE)) this.shoot();
      this.currentAir = MathUtils.clamp(this.currentAir - deltaT, this.minAir, this.maxAir);
      if (this.currentAir <= this.minAir) this.damage(deltaT * 2);
    }

    if (this.currentHealth <= this.minHealth && !this.dead) {
      this.dead = true;
      this.hitTimer.pause();
      this.owner.animation.playIfNotAlready(PlayerAnimations.DEATH);
      this.emitter.fireEvent(HW2Events.DEAD);
    }

    const status: PlayerStatus = {
      health: this.currentHealth,
      maxHealth: this.maxHealth,
      air: this.currentAir,
      maxAir: this.maxAir,
    };
    this.emitter.fireEvent(HW2Events.PLAYER_STATUS, { status });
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
        this.handleMineCollisionEvent();
        break;
      case HW2Events.PLAYER_BUBBLE_COLLISION:
        this.currentAir = MathUtils.clamp(this.currentAir + 1, this.minAir, this.maxAir);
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

  /** Loses 1 health and becomes invincible, unless it is so already. */
  protected handleMineCollisionEvent(): void {
    if (!this.invincibleTimer.isStopped()) return;
    this.invincibleTimer.reset();
    this.invincibleTimer.start();
    this.damage(1);
  }

  /** Goes back to IDLE, now that the damage has stopped for a while. */
  protected handleHitTimerEnd = (): void => {
    if (this.currentHealth > this.minHealth) {
      this.owner.animation.playIfNotAlready(PlayerAnimations.IDLE, true);
    }
  };

  /**
   * Loses health. A submarine that survives shows HIT until the hit timer runs out.
   * @param amount the health that is lost
   */
  private damage(amount: number): void {
    this.currentHealth = MathUtils.clamp(
      this.currentHealth - amount,
      this.minHealth,
      this.maxHealth,
    );
    if (this.currentHealth <= this.minHealth) return;
    this.owner.animation.playIfNotAlready(PlayerAnimations.HIT, true);
    this.hitTimer.reset();
    this.hitTimer.start();
  }
}
