import { MathUtils, RandUtils, type CanvasNode, type Vec2 } from "arcade-workbench/wolfie";
import BaseScene from "../given/BaseScene";

/** All that happens at the edges of the world: Parts 4 and 5. */
export default abstract class BoundedScene extends BaseScene {
  /** Brings a bubble out of the pool, into the padding below the screen, if one is free. */
  protected spawnBubble(): void {
    const free = this.bubbles.filter((one) => !one.visible);
    if (free.length === 0) return;
    const bubble = free[RandUtils.randInt(0, free.length)];
    const { left, right, bottom } = this.viewport.getView();
    bubble.positionY = bottom + this.worldPadding.y * RandUtils.random();
    bubble.positionX = MathUtils.lerp(right, left, RandUtils.random());
    bubble.setAIActive(true, {});
    bubble.visible = true;
    this.bubbleSpawnTimer.start(RandUtils.randInt(500, 1200));
  }

  /**
   * Sends a node back to its pool if it is past the padding, on any side.
   * @param node a mine or a bubble
   */
  public handleScreenDespawn(node: CanvasNode): void {
    const reach = this.viewport.getHalfSize().clone().add(this.worldPadding).add(node.sizeWithZoom);
    const away = this.viewport.getCenter().vecTo(node.position);
    if (Math.abs(away.x) > reach.x || Math.abs(away.y) > reach.y) node.visible = false;
  }

  /**
   * Moves a player whose centre has crossed the top or the bottom edge to the opposite edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected wrapPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const away = player.position.y - viewportCenter.y;
    if (Math.abs(away) <= viewportHalfSize.y) return;
    player.positionY -= 2 * viewportHalfSize.y * Math.sign(away);
  }

  /**
   * Keeps the whole of the player's sprite between the left and the right edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected lockPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const room = viewportHalfSize.x - player.sizeWithZoom.x;
    const away = player.position.x - viewportCenter.x;
    // One pixel short of the edge.
    if (Math.abs(away) > room) player.positionX = viewportCenter.x + (room - 1) * Math.sign(away);
  }
}
