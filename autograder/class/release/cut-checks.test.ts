import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { scratch } from "../../testing/command";
import { cutChecks } from "./cut-checks";
import { cutFolder } from "./cut-folder";
import { secretsOf } from "./secrets";

const check = (id: string) => ({
  id,
  part: "Part",
  title: `title of ${id}`,
  rule: `rule of ${id}`,
});
const secrets = (cut: string[], kept: string[], tasks = []) =>
  secretsOf({
    assignment: undefined,
    cut: cut.map(check),
    kept: kept.map(check),
    dependants: [],
    tasks,
  });
const builtFolder = (code: string) =>
  scratch({ "checks.json": JSON.stringify({ modules: { "a.ts": { code, links: {} } } }) });

/** The ids that the code defines, having run each body. */
function defined(code: string) {
  const ids = [];
  const it = (_, { id }, body) => (body(), ids.push(id));
  new Function("it", "lab", code)(it, { once: (work) => work });
  return ids;
}

describe("cutting hidden checks out of built code", () => {
  it("takes the call and all that only it used, though names repeat in minified code", () => {
    const source = `function e(t){return n(t)+"secret"}function n(t){return t?n(0):"secret"}function r(e){return e}
      let i=lab.once(()=>e(1)),a={saw:"secret"},o="shared";/* secret */
      it(\`title of a\`,{id:\`a\`,rule:\`rule of a\`},()=>r(i()+a.saw+o)),it("title of b",{id:"b",rule:"rule of b"},()=>{let i=r(o);return i})`;
    const { text, found, leaks } = cutChecks(source, secrets(["a"], ["b"]));
    expect(text).not.to.match(/secret|of a/);
    expect([defined(text), found.map(({ id }) => id), leaks]).to.eql([["b"], ["a"], []]);
  });

  it("takes a row out of a table, and the loop with its last row", () => {
    const source = `const rows=[{id:"a",title:"title of a"},{id:"b",title:"title of b"}];
      for(const{id,title}of rows)it(title,{id,rule:""},()=>"secret");
      for(const[t,i]of[["title of c","c"],["title of d","d"]])it(t,{id:i,rule:""},()=>{});`;
    expect(defined(cutChecks(source, secrets(["a", "d"], ["b", "c"])).text)).to.eql(["b", "c"]);
    const { text } = cutChecks(source, secrets(["a", "b"], ["c", "d"]));
    expect([defined(text), text.includes("secret")]).to.eql([["c", "d"], false]);
  });

  const templated = `it("title of c",{id:"c",rule:""},()=>{});
    for(const n of["a","b"])it(\`title of x-\${n}\`,{id:\`x-\${n}\`,rule:""},()=>"secret")`;

  it("takes a loop of templates whole, and refuses to take half of one", () => {
    const { text } = cutChecks(templated, secrets(["x-a", "x-b"], ["c"]));
    expect([defined(text), text.includes("secret")]).to.eql([["c"], false]);
    const folder = builtFolder(templated);
    expect(() => cutFolder(folder, secrets(["x-a"], ["x-b", "c"]))).to.throw(
      /"x-a" is made in a loop/,
    );
  });

  it("takes a task with its last check, and otherwise only the check's id", () => {
    const tasks = [
      { title: "One", checks: ["a"], hints: ["secret 1", "secret 2"] },
      { title: "Two", checks: ["b", "c"], hints: ["open 1", "open 2"] },
    ];
    const folder = builtFolder('it("title of a", { id: "a" }); it("title of b", { id: "b" });');
    cutFolder(folder, secrets(["a", "b"], ["c"], tasks));
    expect(JSON.parse(readFileSync(path.join(folder, "hints.json"), "utf8"))).to.eql([
      { ...tasks[1], checks: ["c"] },
    ]);
  });

  it("does not parse a library that only has a title among its words", () => {
    const library = `const spec = { rule: "see the subtitle of b" };`;
    expect(cutChecks(library, secrets(["a"], ["b"]))).to.equal(undefined);
  });

  it("refuses a secret that stays", () => {
    const quoting = builtFolder('exports.words = "rule of a";');
    expect(() => cutFolder(quoting, secrets(["a"], ["b"]))).to.throw(/would still say "rule of a"/);
  });
});
