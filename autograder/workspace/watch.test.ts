import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { eventually } from "../../engine/testing/tmux";
import { scratch } from "../testing/command";
import { watchWork } from "./watch";

for (const poll of [false, true]) {
  describe(`watching a folder${poll ? " by polling" : ""}`, () => {
    let folder, watcher, changed, version;
    const at = (file) => path.join(folder, file);
    const write = (file) => writeFileSync(at(file), "x".repeat(++version));
    async function notices(save) {
      // Chokidar takes changes to one file within 50 ms as one.
      await sleep(150);
      const before = changed.length;
      save();
      await eventually(
        () => changed.length > before,
        () => `notice of ${save}`,
      );
    }

    beforeEach(async () => {
      folder = path.join(scratch({ "froggy/Frog.ts": "", "other/Frog.ts": "" }), "froggy");
      [changed, version] = [[], 0];
      watcher = watchWork(folder, { poll, onChange: (files) => changed.push(...files) });
      await watcher.ready;
    });
    afterEach(() => watcher.close());

    it("notices each way of saving, time after time", async () => {
      const renameOver = () => (write("Frog.ts.tmp"), renameSync(at("Frog.ts.tmp"), at("Frog.ts")));
      const renameAway = () => (renameSync(at("Frog.ts"), at("Frog.ts~")), write("Frog.ts"));
      const inPlace = () => write("Frog.ts");
      for (const save of [renameOver, renameOver, inPlace, renameAway, inPlace])
        await notices(save);
      await notices(() => (mkdirSync(at("more")), write("more/Helper.ts")));
    });

    it("goes on after the folder has been removed and made again", async () => {
      await notices(() => rmSync(folder, { recursive: true }));
      await notices(() => (mkdirSync(folder), write("Frog.ts")));
      await notices(() => write("Frog.ts"));
    });

    it("ignores swap files, notes and its neighbours", async () => {
      for (const file of [".Frog.ts.swp", ".#Frog.ts", "notes.md", "../other/Frog.ts"]) write(file);
      // Each file is heard of before one that is saved later, unless it is ignored.
      await notices(() => write("Frog.ts"));
      await notices(() => write("Road.ts"));
      const names = new Set(changed.map((file) => path.relative(folder, file)));
      expect([...names].filter((name) => !["Frog.ts", "Road.ts"].includes(name))).to.eql([]);
    });
  });
}
