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
  private laserTimer = new Timer(2500, () => this.handleLaserTimerEnd());

  private shielded = false;
  private shieldTimer = new Timer(1000, () => this.emitter.fireEvent(HW2Events.SHIELD_DOWN));
  private dead = false;

  // What has happened on this tick.
  private damaged = false;
  private flinchEnded = false;

  // What the scene was last told.
  private reportedHealth = this.currentHealth;
  private reportedAir = this.currentAir;

  /**
   * Takes charge of the submarine.
   * @param owner the submarine's sprite
   */
  public initializeAI(owner: AnimatedSprite): void {
    this.owner = owner;
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe([
      HW2Events.PLAYER_MINE_COLLISION,
      HW2Events.PLAYER_BUBBLE_COLLISION,
      HW2Events.FLINCH_ENDED,
      HW2Events.SHIELD_DOWN,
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
    this.damaged = false;
    this.flinchEnded = false;
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    if (!this.dead && this.currentHealth > this.minHealth) {
      this.steer(deltaT);
      if (Input.isMouseJustPressed() || Input.isJustPressed(HW2Controls.FIRE)) this.shoot();
      this.breathe(deltaT);
    }
    if (!this.dead && this.currentHealth <= this.minHealth) this.die();
    if (!this.dead) this.animate();
    this.report();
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
        this.handleMineCollision();
        break;
      case HW2Events.SHIELD_DOWN:
        this.shielded = false;
        break;
      case HW2Events.FLINCH_ENDED:
        this.flinchEnded = true;
        break;
      case HW2Events.PLAYER_BUBBLE_COLLISION:
        this.currentAir = Math.min(this.currentAir + event.data.get<number>("oxygen"), this.maxAir);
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

  /** Loses 1 health and raises the shield, unless it is up already. */
  private handleMineCollision(): void {
    if (this.shielded) return;
    this.shielded = true;
    this.shieldTimer.start();
    this.hurt(1);
  }

  /**
   * Uses air, or health when there is none.
   * @param deltaT the seconds since the last tick
   */
  private breathe(deltaT: number): void {
    this.currentAir = MathUtils.clamp(this.currentAir - deltaT, this.minAir, this.maxAir);
    if (this.currentAir <= this.minAir) this.hurt(2 * deltaT);
  }

  /**
   * Takes damage.
   * @param amount the health that is lost
   */
  private hurt(amount: number): void {
    this.currentHealth = MathUtils.clamp(
      this.currentHealth - amount,
      this.minHealth,
      this.maxHealth,
    );
    this.damaged = true;
  }

  /** Plays DEATH and tells the scene. */
  private die(): void {
    this.dead = true;
    this.owner.animation.play(PlayerAnimations.DEATH, false);
    this.emitter.fireEvent(HW2Events.DEAD);
  }

  /** Starts HIT on damage, and goes back to IDLE when a HIT ends with no more damage. */
  private animate(): void {
    const { animation } = this.owner;
    if (animation.isPlaying(PlayerAnimations.HIT)) return;
    if (this.damaged) animation.play(PlayerAnimations.HIT, false, HW2Events.FLINCH_ENDED);
    else if (this.flinchEnded) animation.playIfNotAlready(PlayerAnimations.IDLE, true);
  }

  /** Tells the scene of the health and of the air, each only if it has changed. */
  private report(): void {
    if (this.currentHealth !== this.reportedHealth) {
      this.reportedHealth = this.currentHealth;
      this.emitter.fireEvent(HW2Events.HULL_CHANGED, {
        hull: this.currentHealth,
        fullHull: this.maxHealth,
      });
    }
    if (this.currentAir !== this.reportedAir) {
      this.reportedAir = this.currentAir;
      this.emitter.fireEvent(HW2Events.TANK_CHANGED, {
        tank: this.currentAir,
        fullTank: this.maxAir,
      });
    }
  }
}
