// Plain, old JavaScript: it runs before any install, and on whatever Node it has to refuse.

/** What every package in the lock file accepts. It is also the `engines` of package.json. */
export const NODE_RANGE = "^20.19.0 || ^22.13.0 || >=24";

export function isSupported(version) {
  const [major, minor] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
}

export function requireSupportedNode() {
  if (isSupported(process.versions.node)) return;
  console.error(
    `This is Node ${process.versions.node}, and Arcade Workbench needs Node 24 or later, ` +
      "22 from 22.13, or 20 from 20.19. Install one from nodejs.org, then run this again.",
  );
  process.exit(2);
}
