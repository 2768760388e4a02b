import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { expect } from "chai";
import { arcade, scratch } from "../testing/command";
import { loadPack } from "../catalog";
import { filesBelow } from "../system/installation";
import { serving, workspace } from "./testing/serving";

describe("arcade web", () => {
  let root, server, stubs;
  before(async () => {
    stubs = loadPack("froggy").stubs;
    root = workspace({
      "exercises/froggy/Windows.ts": "\uFEFF// é\r\nlet a;\r\n",
      "exercises/froggy/Shared.ts": "// theirs\n",
      "secret.json": "{}",
    });
    server = await serving(["web"], root);
  });
  after(() => server.stop());

  const onDisk = (file) => readFileSync(path.join(root, "exercises", "froggy", file), "utf8");
  const save = (file, text, base = null) => ({ type: "save", path: file, text, base });

  const secretPath = () => new URL(server.url).pathname.slice(0, -1);

  /** With `node:http`, since `fetch` will not send a Host of our choosing. */
  function ask(address, { body = undefined, headers = {}, below = secretPath() } = {}) {
    const method = body === undefined ? "GET" : "POST";
    return new Promise<{ status: number; text: string }>((resolve, reject) => {
      request(server.url, { path: below + address, method, headers }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, text });
      })
        .on("error", reject)
        .end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  }
  const change = (body, headers = {}) => ask("/api/work/froggy", { body, headers });

  it("gives the student's files, however they were saved", async () => {
    expect(server.url).to.match(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/$/);
    const { files } = JSON.parse((await ask("/api/work/froggy")).text);
    expect(files).to.include({ "Road.ts": stubs["Road.ts"], "Windows.ts": "// é\nlet a;\n" });
  });

  it("saves a file, and keeps its line ends", async () => {
    await change(save("Windows.ts", "let b;\nlet c;\n", "// é\nlet a;\n"));
    expect(onDisk("Windows.ts")).to.equal("let b;\r\nlet c;\r\n");
  });

  it("refuses to save over a change made elsewhere, and keeps whichever version loses", async () => {
    expect((await change(save("Shared.ts", "// mine\n", "// old\n"))).text).to.equal(
      '{"conflict":true}',
    );
    expect(onDisk("Shared.ts")).to.equal("// theirs\n");
    const copyAfter = async (body, name = "Shared.ts") => {
      const { keptIn } = JSON.parse((await change(body)).text);
      return readFileSync(path.join(root, keptIn, "exercises", "froggy", name), "utf8");
    };
    expect(
      await copyAfter(
        { type: "replace", files: {}, assets: {}, unsaved: { "Shared.ts": "// unsaved\n" } },
        "Shared.ts.unsaved",
      ),
    ).to.equal("// unsaved\n");
    expect(
      await copyAfter({ type: "replace", files: { "Shared.ts": "// mine\n" }, assets: {} }),
    ).to.equal("// theirs\n");
    expect(onDisk("Shared.ts")).to.equal("// mine\n");
  });

  it("lists each version that a page or another editor replaced, with no page open", async () => {
    const file = path.join(root, "exercises", "froggy", "Steps.ts");
    const backups = path.join(root, ".arcade", "backups");
    await change(save("Steps.ts", "// 1\n"));
    await change(save("Steps.ts", "// 2\n", "// 1\n"));
    const copies = filesBelow(backups).filter((name) => name.endsWith("Steps.ts"));
    expect(copies, "one for each save, made at once").to.have.length(2);
    const listed = async () =>
      JSON.parse((await ask("/api/versions/froggy")).text)
        .filter((version) => version.path === "Steps.ts")
        .map(({ content }) => content);
    writeFileSync(file, "// 3\n");
    expect(await listed()).to.eql(["// 2\n", "// 1\n"]);
    rmSync(file);
    expect(await listed()).to.eql(["// 3\n", "// 2\n", "// 1\n"]);
  });

  it("writes only the student's own files", async () => {
    const before = filesBelow(root);
    const names = ["../x.ts", "/x.ts", "a\\..\\x.ts", "C:x.ts", "given/Scene.ts", "GIVEN/x.ts"];
    names.push("README.md", ".git/x.ts", "node_modules/x.ts", "#rigs/frog.ts", "nul.ts", "a//b.ts");
    for (const name of names) expect((await change(save(name, "x"))).status, name).to.equal(400);
    const media = await change({ type: "replace", files: {}, assets: { "splat.png": "" } });
    expect(media.text).to.contain("only the given pictures");
    expect((await change(save("Big.ts", "x".repeat(300_000)))).text).to.contain("256 kB");
    expect((await change("{")).status).to.equal(400);
    expect(filesBelow(root)).to.eql(before);
  });

  it("does not write through a link", async () => {
    const outside = scratch();
    symlinkSync(outside, path.join(root, "exercises", "froggy", "linked"), "junction");
    expect((await change(save("linked/x.ts", "x"))).text).to.contain("is a link");
    expect(existsSync(path.join(outside, "x.ts"))).to.equal(false);
  });

  it("refuses another site's Origin or Host", async () => {
    const { host, port } = new URL(server.url);
    const strangers = [
      { origin: "http://other.invalid" },
      { origin: "null" },
      { host: `other.invalid:${port}` },
    ];
    for (const headers of strangers) {
      expect((await ask("/api/work/froggy", { headers })).status).to.equal(403);
      expect((await change(save("Road.ts", "x", stubs["Road.ts"]), headers)).status).to.equal(403);
    }
    expect(onDisk("Road.ts")).to.equal(stubs["Road.ts"]);
    expect((await ask("/", { headers: { origin: `http://${host}` } })).status).to.equal(200);
    expect((await ask("/", { headers: { host: `localhost:${port}` } })).status).to.equal(200);
  });

  it("answers nothing without the secret of its address, and never gives that away", async () => {
    const secret = secretPath();
    const body = { type: "replace", files: { "Road.ts": "// gone" }, assets: {} };
    for (const below of ["", secret.slice(0, -1), `${secret}x`, `/${"é".repeat(22)}`].map(
      encodeURI,
    )) {
      for (const address of ["/", "/site.json", "/api/work/froggy", "/api/changes"]) {
        const { status, text } = await ask(address, { below });
        expect([status, text.includes(secret.slice(1))], below + address).to.eql([403, false]);
      }
      expect((await ask("/api/work/froggy", { body, below })).status).to.equal(403);
    }
    expect(onDisk("Road.ts")).to.equal(stubs["Road.ts"]);
    const { url, headers } = await fetch(server.url.slice(0, -1));
    expect([url, headers.get("set-cookie"), headers.get("referrer-policy")]).to.eql([
      server.url,
      null,
      "same-origin",
    ]);
  });

  it("serves nothing but the site", async () => {
    for (const address of ["/secret.json", "/../node/arcade.js", "/packs/%2e%2e/quickjs.wasm"]) {
      expect((await ask(address)).status, address).to.equal(404);
    }
    expect((await ask("/%zz")).status).to.equal(400);
  });

  it("tells a page when another editor saves", async () => {
    const events = (await fetch(`${server.url}api/changes`)).body.pipeThrough(
      new TextDecoderStream(),
    );
    writeFileSync(path.join(root, "exercises", "froggy", "Frog.ts"), "// elsewhere\n");
    let heard = "";
    for await (const text of events) if ((heard += text).includes("data: ")) break;
    expect(heard).to.contain("data: froggy\n");
  });

  it("says so when its port is taken", async () => {
    const { port } = new URL(server.url);
    const { code, stderr } = await arcade(["web", "--no-open", "--port", port], { cwd: root });
    expect([code, stderr]).to.eql([
      2,
      `Port ${port} is in use. Choose another with --port, or leave it out.\n`,
    ]);
  });
});
