import { expect } from "chai";
import { arcade, scratch } from "../../../testing/command";
import { repositoryFiles } from "../testing/repository";

const SCENE = "src/hw2/scenes/HW2Scene.ts";
const PLAYER = "src/hw2/ai/PlayerController.ts";
const MINE = "src/hw2/ai/MineBehavior.ts";

type Edit = [file: string, old: string, replacement: string];

async function grade(edits: Edit[]) {
  const files = repositoryFiles();
  for (const [file, old, replacement] of edits) {
    expect(files[file]).to.include(old);
    files[file] = String(files[file]).replaceAll(old, replacement);
  }
  const { stdout } = await arcade(["check", "submarine", "--json", "--dir", scratch(files)]);
  const result = JSON.parse(stdout);
  const unmet = result.checks.filter(({ status }) => status !== "passed");
  return { ...result, unmet: unmet.filter(({ starred }) => !starred).map(({ id }) => id) };
}

/** The controller's two fields become accessors, under other names, of these two places. */
const keptIn = (health: string, air: string, declarations = ""): Edit[] => [
  [PLAYER, "  currentHealth = 10;\n", ""],
  [PLAYER, "  currentAir = 20;\n", ""],
  [PLAYER, "currentHealth", "hp"],
  [PLAYER, "currentAir", "o2"],
  [PLAYER, "export default", `${declarations}\nexport default`],
  [
    PLAYER,
    "  destroy()",
    `get hp() { return ${health} / 30; } set hp(value) { ${health} = 30 * value; }
     get o2() { return ${air} / 15; } set o2(value) { ${air} = 15 * value; }
     destroy()`,
  ],
];

describe("The checks, on a repository in the original layout", () => {
  it("hold no rule against it that only our handout states", async () => {
    const result = await grade([
      [PLAYER, "Math.min(this.maxAir, this.currentAir + 1)", "this.currentAir + 1"],
      [
        PLAYER,
        "if (this.isDead) return",
        'if (this.isDead) animation.play("DEATH");\nif (this.isDead) return',
      ],
      [PLAYER, "this.currentAir === 0", "this.currentAir === 0 && this.shield.isStopped()"],
      [SCENE, "new Timer(3000)", "new Timer(200)"],
      [SCENE, "half.x - player.sizeWithZoom.x", "half.x - 64"],
      [SCENE, "Math.abs(offset) > half.y", "Math.abs(offset) > half.y + 32"],
      [
        SCENE,
        "this.fill(this.airBar, air / most)",
        "this.fill(this.airBar, Math.ceil(air) / most)",
      ],
    ]);
    expect(result).to.deep.include({ unmet: [], score: 100, maxScore: 100, level: "excellent" });
    expect(result.unsure).to.equal(undefined);
  });

  it("judge methods by play where they take other arguments", async () => {
    const { unmet } = await grade([
      [
        SCENE,
        "this.handleScreenDespawn(node)",
        "this.handleScreenDespawn(node, this.worldPadding)",
      ],
      [SCENE, "handleScreenDespawn(node: CanvasNode)", "handleScreenDespawn(node, padding)"],
      [SCENE, ".add(this.worldPadding)", ".add(padding)"],
      [
        SCENE,
        "this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize())",
        "this.lockPlayer(this.player, this.viewport.getCenter(), new Vec2(399, 0))",
      ],
      [SCENE, "half.x - player.sizeWithZoom.x", "half.x"],
    ]);
    expect(unmet).to.eql([]);
  });

  it("find the health and the air in the widths of the bars", async () => {
    const [health, air] = ["health", "air"].map((bar) => `this.owner.getScene().${bar}Bar.size.x`);
    const result = await grade([
      ...keptIn(health, air),
      [SCENE, 'this.handleHealthChange(data.get("health"), 10);', ""],
      [SCENE, 'this.handleAirChange(data.get("air"), 20);', ""],
    ]);
    expect([result.unmet, result.unsure]).to.eql([[], undefined]);
  });

  it("are unsure where they cannot set the health and the air", async () => {
    const result = await grade(keptIn("hull", "tank", "let [hull, tank] = [300, 300];"));
    expect(result.unsure).to.include("health and air");
  });

  it("fail the rules that it breaks, and no other", async () => {
    const result = await grade([
      [PLAYER, "new Timer(1500)", "new Timer(500)"],
      [
        PLAYER,
        "this.hurt(2 * deltaT)",
        "this.currentHealth = Math.max(0, this.currentHealth - 2 * deltaT)",
      ],
      [MINE, "playIfNotAlready", "play"],
      [SCENE, 'Math.hypot(gap("x"), gap("y"))', 'Math.max(gap("x"), gap("y"))'],
      [SCENE, "player.sizeWithZoom.x", "player.size.x / 2"],
      [SCENE, "RandUtils.seed = seed;", ""],
    ]);
    expect(result.unmet).to.have.members([
      "player-hit-suffocating",
      "invincible-after-hit",
      "mine-hides-after-exploding",
      "circle-corners",
      "bubbles-are-round",
      "lock",
      "replay-repeats-world",
    ]);
    expect(result.unsure).to.equal(undefined);
  });
});
