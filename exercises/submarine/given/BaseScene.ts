import {
  AABB,
  Color,
  Input,
  MathUtils,
  RandUtils,
  Timer,
  Vec2,
  type AnimatedSprite,
  type Graphic,
} from "arcade-workbench/wolfie";
import PlayerController from "../ai/PlayerController";
import { HW2Events } from "../HW2Events";
import { GAME_OVER_SECONDS, HW2Layers, HW2Shaders, LASER_CHARGES, PADDING } from "./constants";
import GameOver from "./GameOver";
import Hud from "./Hud";
import { makeBubble, makeLaser, makeMine } from "./pools";
import SeaScene from "./SeaScene";
import { MINE_SHEET, PLAYER_SHEET } from "./spritesheets";

const MIN_SPAWN_DISTANCE = 100;
/** Mines come ever faster: the milliseconds between two, at first and after this many seconds. */
const MINE_INTERVAL = { first: 1300, last: 450, seconds: 90 };

/** The part of the game that is already done. HW2Scene inherits all of it. */
export default abstract class BaseScene extends SeaScene {
  /** How far the world reaches beyond each edge of the screen. */
  protected worldPadding = new Vec2(PADDING, PADDING);

  protected player!: AnimatedSprite;
  protected bubbles: Graphic[] = [];
  protected mines: AnimatedSprite[] = [];
  protected lasers: Graphic[] = [];
  protected hud!: Hud;

  protected mineSpawnTimer = new Timer(500);
  protected bubbleSpawnTimer = new Timer(750);
  protected gameOverTimer = new Timer(GAME_OVER_SECONDS * 1000);

  protected timePassed = 0;
  protected bubblesPopped = 0;
  protected minesDestroyed = 0;
  /** The mines that a beam has hit since they were spawned. */
  private readonly minesInBeams = new Set<AnimatedSprite>();

  /** Brings a bubble out of the pool. That is for HW2Scene to do. */
  protected abstract spawnBubble(): void;

  /** Loads the sprites and the shaders. */
  override loadScene(): void {
    super.loadScene();
    this.load.spritesheet("player", PLAYER_SHEET);
    this.load.spritesheet("mine", MINE_SHEET);
    this.load.shader(HW2Shaders.LASER, "shaders/laser.vshader", "shaders/laser.fshader");
    const bubble = "given/shaders/bubble";
    this.load.shader(HW2Shaders.BUBBLE, `${bubble}.vshader`, `${bubble}.fshader`);
  }

  /** Builds the world. */
  override startScene(): void {
    this.addLayer(HW2Layers.BACKGROUND, 0);
    this.addLayer(HW2Layers.PRIMARY, 5);
    this.initBackground();
    this.initPlayer();
    this.initTimers();
    this.initUI();
    this.initObjectPools();
  }

  /** Puts the submarine in the middle of the screen. */
  protected initPlayer(): void {
    this.player = this.add.animatedSprite("player", HW2Layers.PRIMARY);
    this.player.position.copy(this.viewport.getCenter());
    this.player.scale.set(0.4, 0.4);
    this.player.setCollisionShape(new AABB(Vec2.ZERO, this.player.sizeWithZoom));
    this.player.addAI(PlayerController);
  }

  /** Starts the wait for the first mine and the first bubble. */
  protected initTimers(): void {
    this.mineSpawnTimer.start();
    this.bubbleSpawnTimer.start();
  }

  /** Makes the HUD. */
  protected initUI(): void {
    this.addUILayer(HW2Layers.UI);
    this.hud = new Hud(this);
  }

  /** Makes all the bubbles, mines and beams that there will ever be. */
  protected initObjectPools(): void {
    this.bubbles = Array.from({ length: 10 }, () => makeBubble(this));
    this.mines = Array.from({ length: 15 }, () => makeMine(this));
    this.lasers = Array.from({ length: LASER_CHARGES }, () => makeLaser(this));
  }

  /** Acts on each timer that has run out. */
  protected handleTimers(): void {
    if (this.mineSpawnTimer.isStopped()) this.spawnMine();
    if (this.bubbleSpawnTimer.isStopped()) this.spawnBubble();
    if (this.gameOverTimer.hasRun() && this.gameOverTimer.isStopped()) {
      const { timePassed, minesDestroyed, bubblesPopped } = this;
      this.sceneManager.changeToScene(GameOver, { timePassed, minesDestroyed, bubblesPopped });
      // A last shot would press that screen's button on its first tick.
      Input.ignoreKey("space");
    }
  }

  /** Brings a mine out of the pool, into the padding on the right, if one is free. */
  protected spawnMine(): void {
    const mine = this.mines.find((one) => !one.visible);
    if (!mine) return;
    const { right, top, bottom } = this.viewport.getView();
    const [left, limit] = [right + mine.sizeWithZoom.x, right + this.worldPadding.x];
    const place = RandUtils.randVec(left, limit, top + this.worldPadding.y, bottom);
    // The timer is still stopped, so this is tried again on the next tick.
    if (place.distanceTo(this.player.position) < MIN_SPAWN_DISTANCE) return;

    this.minesInBeams.delete(mine);
    mine.position.copy(place);
    mine.visible = true;
    mine.setAIActive(true, {});
    const progress = MathUtils.clamp01(this.timePassed / MINE_INTERVAL.seconds);
    this.mineSpawnTimer.start(MathUtils.lerp(MINE_INTERVAL.first, MINE_INTERVAL.last, progress));
  }

  /**
   * Fires a beam to the right, if one is free.
   * @param src where it starts
   */
  protected spawnLaser(src: Vec2): void {
    const laser = this.lasers.find((one) => !one.visible);
    if (!laser) return;
    const dst = this.viewport.getHalfSize().clone().add(this.worldPadding).scale(2);
    laser.visible = true;
    laser.setAIActive(true, { src, dst });
    this.playSound("laser");
  }

  /**
   * Fires PLAYER_MINE_COLLISION for each mine that overlaps the player, on every tick that it does.
   * @returns how many mines overlap the player
   */
  public handleMinePlayerCollisions(): number {
    const hull = this.player.collisionShape;
    let collisions = 0;
    for (const mine of this.mines) {
      if (!mine.visible || !hull.overlaps(mine.collisionShape)) continue;
      this.emitter.fireEvent(HW2Events.PLAYER_MINE_COLLISION, { id: mine.id, mineId: mine.id });
      collisions += 1;
    }
    return collisions;
  }

  /**
   * Fires LASER_MINE_COLLISION once for each mine that a beam reaches.
   * @param laser the beam
   * @param mines the mines to test
   * @returns how many mines were hit
   */
  public handleMineLaserCollisions(laser: Graphic, mines: AnimatedSprite[]): number {
    const beam = laser.boundary;
    let collisions = 0;
    for (const mine of mines) {
      if (!mine.visible || this.minesInBeams.has(mine)) continue;
      if (!beam.overlaps(mine.collisionShape)) continue;
      const data = { mineId: mine.id, laserId: laser.id };
      this.emitter.fireEvent(HW2Events.LASER_MINE_COLLISION, data);
      this.minesInBeams.add(mine);
      collisions += 1;
    }
    return collisions;
  }

  /**
   * Shows the player's health: red below a quarter, yellow below three quarters, or else green.
   * @param currentHealth the health that the player has
   * @param maxHealth the most that the player can have
   */
  protected handleHealthChange(currentHealth: number, maxHealth: number): void {
    const share = currentHealth / maxHealth;
    const color = share < 1 / 4 ? Color.RED : share < 3 / 4 ? Color.YELLOW : Color.GREEN;
    this.hud.health.show(share);
    this.hud.health.fill.backgroundColor = color;
  }

  /**
   * Shows the player's air.
   * @param currentAir the air that the player has
   * @param maxAir the most that the player can have
   */
  protected handleAirChange(currentAir: number, maxAir: number): void {
    this.hud.air.show(currentAir / maxAir);
  }

  /**
   * Shows the laser's charges.
   * @param currentCharge the charges that the player has
   * @param maxCharge the most that the player can have
   */
  protected handleChargeChange(currentCharge: number, maxCharge: number): void {
    this.hud.showCharges(currentCharge / maxCharge);
  }
}
