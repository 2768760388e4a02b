import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesBelow } from "../../system/installation";
import {
  HASH_LENGTH,
  MANIFEST_FILE,
  PAGE_FILE,
  RELEASE_META,
  SERVICE_WORKER_FILE,
  type Release,
} from "./offline-protocol";

/** It has no `id`, so its address is that, and two sites on one host are two apps. */
const MANIFEST = {
  name: "Arcade Workbench",
  short_name: "Arcade",
  description: "Learn programming by finishing games.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#1b1730",
  theme_color: "#1b1730",
  icons: [
    { src: "assets/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "assets/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "assets/icon-padded.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** Lets a finished site be installed and kept offline. No file of it may change afterwards. */
export function addOfflineFiles(site: string): void {
  const read = (file: string): Buffer => readFileSync(path.join(site, file));
  const write = (file: string, text: string): void => writeFileSync(path.join(site, file), text);
  write(MANIFEST_FILE, JSON.stringify(MANIFEST));

  // Many hosts serve no file whose name starts with a dot.
  const files = filesBelow(site).filter((file) => !/(^|\/)\./.test(file));
  const hashes = Object.fromEntries(files.map((file) => [file, hashOf(read(file))]));
  const id = hashOf(JSON.stringify(hashes));
  delete hashes[SERVICE_WORKER_FILE];
  const release: Release = { id, hashes: { ...hashes, [PAGE_FILE]: id } };
  write(
    SERVICE_WORKER_FILE,
    `const RELEASE = ${JSON.stringify(release)};\n${read(SERVICE_WORKER_FILE).toString()}`,
  );

  const tags = [
    `<meta name="${RELEASE_META}" content="${id}" />`,
    `<link rel="manifest" href="./${MANIFEST_FILE}" crossorigin="use-credentials" />`,
    '<link rel="apple-touch-icon" href="./assets/icon-padded.png" />',
  ];
  write(
    PAGE_FILE,
    read(PAGE_FILE)
      .toString()
      .replace("</head>", `${tags.join("\n")}\n</head>`),
  );
}

function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, HASH_LENGTH);
}
