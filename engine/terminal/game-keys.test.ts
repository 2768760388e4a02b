import { expect } from "chai";
import { GameKeys } from "./game-keys";

describe("GameKeys", () => {
  let keys;
  const names = (inputs) =>
    inputs.map(({ type, key }) => (type === "keydown" ? "+" : "-") + key).join(" ");
  const press = (key, now, action = "press") =>
    names(keys.accept({ type: "key", key, action }, now));
  beforeEach(() => (keys = new GameKeys(["up", "down", "left", "right", "w", "s", "z"])));

  it("keeps steering while another key is tapped, until the opposite direction", () => {
    const pressed = ["up", "space", "right", "w", "s", "down"].map((key, at) =>
      press(key, at * 1000),
    );
    expect(pressed).to.eql(["+up", "+space -space", "+right", "-up +w", "-w +s -s", "+down"]);
    expect(keys.held).to.eql(["right", "down"]);
    expect(keys.expire(60_000)).to.eql([]);
  });

  it("holds through auto-repeat, and lets go when the repeats end", () => {
    const pressed = [0, 660, 700, 740, 780].map((now) => press("up", now));
    expect(pressed).to.eql(["+up", "-up +up", "", "", ""]);
    expect(names(keys.expire(820))).to.equal("");
    expect(names(keys.expire(1000))).to.equal("-up");
  });

  it("keeps holding when it was a shot that ended the repeats", () => {
    for (const now of [0, 660, 700, 740, 780]) press("up", now);
    press("space", 800);
    expect(keys.expire(5000)).to.eql([]);
    expect(keys.held).to.eql(["up"]);
  });

  it("gives a menu every tap, and lets go of it all on Enter", () => {
    const pressed = ["down", "down", "up", "up", "enter"].map((key, at) => press(key, at * 200));
    expect(pressed).to.eql(["+down", "-down +down", "-down +up -up", "+up", "-up +enter -enter"]);
    expect(keys.held).to.eql([]);
  });

  it("switches a held key that has no opposite on and off", () => {
    expect([0, 660, 700, 2000].map((now) => press("z", now))).to.eql(["+z", "", "", "-z"]);
  });

  it("passes on true presses and releases, without repeats, where the terminal has them", () => {
    keys.hasReleases = true;
    expect(keys.latches).to.equal(false);
    expect([press("up", 0), press("down", 1), press("space", 2)]).to.eql([
      "+up",
      "+down",
      "+space",
    ]);
    expect([press("space", 3, "repeat"), press("up", 4, "release")]).to.eql(["", "-up"]);
    expect(names(keys.releaseAll())).to.equal("-down -space");
  });
});
