import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { expect } from "chai";
import { scratch } from "../../testing/command";
import {
  findProgram,
  OLD_NODE,
  runScript,
  standInNode,
  type Tools,
} from "../../class/testing/gradescope";
import { fetchingSetup, NODE_TARBALL, PINNED_NODE, unpackingSetup } from "./scripts";

const { version, condaSha256 } = PINNED_NODE;
const NAME = `node-v${version}-linux-x64.tar.gz`;
const [LIST_PATH, TARBALL_PATH] = [`/v${version}/SHASUMS256.txt`, `/v${version}/${NAME}`];
const OTHER_SUM = "0".repeat(64);
const CURL = findProgram("curl");
const WITH_CURL = { curl: `exec "${CURL}" "$@"` };

(process.platform === "linux" && CURL ? describe : describe.skip)("setup.sh with no Node", () => {
  let tarball: Buffer;
  let served: Record<string, string | Buffer>;
  let asked: string[];
  const releases = createServer(({ url = "" }, response) => {
    asked.push(url);
    response.writeHead(url in served ? 200 : 404).end(served[url]);
  });

  before(async () => {
    tarball = readFileSync(standInNode());
    await once(releases.listen(0, "127.0.0.1"), "listening");
  });
  beforeEach(() => {
    const sum = createHash("sha256").update(tarball).digest("hex");
    const list = `${OTHER_SUM}  ${NAME}.sig\n${sum}  ${NAME}\n${OTHER_SUM}  win-x64/node.exe\n`;
    served = { [LIST_PATH]: list, [TARBALL_PATH]: tarball };
    asked = [];
  });
  after(() => void releases.close());

  async function setUp(tools: Tools, script?: string) {
    const { port } = releases.address() as AddressInfo;
    const root = scratch({
      "source/setup.sh": script ?? fetchingSetup(`http://127.0.0.1:${port}`),
      [`source/${NODE_TARBALL}`]: tarball,
    });
    const outcome = await runScript(root, "source/setup.sh", { ...OLD_NODE, ...tools });
    return { ...outcome, hasNode: existsSync(path.join(root, "source", "node", "bin", "node")) };
  }

  it("takes conda-forge's pinned build, and no other channel's, where micromamba is", async () => {
    const micromamba = `echo "$@"; mkdir -p "$4/bin"; ln -s "${process.execPath}" "$4/bin/node"`;
    const { said, ...outcome } = await setUp({ ...WITH_CURL, micromamba });
    expect(said)
      .to.contain(`--override-channels --channel conda-forge nodejs==${version}`)
      .and.to.contain(`[sha256=${condaSha256}]`)
      .and.to.contain(`Installed Node ${process.version} from conda-forge.`);
    expect({ ...outcome, asked }).to.eql({ code: 0, hasNode: true, asked: [] });
  });

  it("otherwise takes the makers' pinned release, also when micromamba fails", async () => {
    const said = `Installed Node ${process.version}.\n`;
    expect(await setUp(WITH_CURL)).to.eql({ code: 0, said, hasNode: true });
    expect(asked).to.eql([LIST_PATH, TARBALL_PATH]);
    expect(await setUp({ ...WITH_CURL, micromamba: "exit 1" })).to.include({
      code: 0,
      hasNode: true,
    });
    expect(fetchingSetup()).to.contain(`"https://nodejs.org/dist/v${version}/$file"`);
  });

  it("installs curl first if there is none", async () => {
    const aptGet = `case "$*" in install*curl*) ln -s "${CURL}" "$PATH/curl";; esac`;
    expect(await setUp({ "apt-get": aptGet })).to.include({ code: 0, hasNode: true });
  });

  it("refuses a tarball whose checksum is another, or is not listed", async () => {
    const said = "setup.sh: Node's checksum is wrong, so it was not installed.\n";
    for (const list of [`${OTHER_SUM}  ${NAME}\n`, "<html>Sign in to this network</html>"]) {
      served[LIST_PATH] = list;
      expect(await setUp(WITH_CURL)).to.eql({ code: 1, said, hasNode: false });
    }
    expect(await setUp({}, unpackingSetup(OTHER_SUM))).to.eql({ code: 1, said, hasNode: false });
  });

  it("points to --node when nothing can be downloaded", async () => {
    delete served[TARBALL_PATH];
    for (const tools of [WITH_CURL, { "apt-get": "exit 100" }]) {
      const { said, ...outcome } = await setUp(tools);
      expect(said).to.contain("Build the zip again with --node.");
      expect(outcome).to.eql({ code: 1, hasNode: false });
    }
  });
});
