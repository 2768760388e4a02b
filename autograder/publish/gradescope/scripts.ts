// The two scripts that Gradescope runs, on Linux.
import { NODE_RANGE } from "../../system/node-range.mjs";

/** Ubuntu 22.04's own Node is too old. */
export const PINNED_NODE = {
  version: "22.22.3",
  /** Of conda-forge's package for linux-64. */
  condaSha256: "9516dbc3101c01d319286f4d8c51623b9ff7484614aafa66edcb35eccfef0b85",
};

export const NODE_TARBALL = "node.tar.gz";

/** It stands until the run has something better, whatever ends the run. */
const UNFINISHED =
  "NOT GRADED: the autograder stopped before it had finished. This 0 is not your mark. " +
  "Hand in your work again, and tell your instructor if you see this twice.";

const START = `#!/usr/bin/env bash
root="\${AUTOGRADER_ROOT:-/autograder}"`;

/** Ends the script if the machine has a Node that fits. */
const USE_PRESENT = `${START}
set -euo pipefail

fail() { echo "setup.sh: $1" >&2; exit 1; }
fits() {
  "$1" -e 'var v = process.versions.node.split("."); process.exit(v[0] >= 24 || v[1] >= { 20: 19, 22: 13 }[v[0]] ? 0 : 1)' 2>/dev/null
}
install_tarball() {
  [ "$(sha256sum < "$1")" = "$2  -" ] || fail "Node's checksum is wrong, so it was not installed."
  mkdir -p "$prefix"
  tar -xzf "$1" -C "$prefix" --strip-components=1 --no-same-owner --wildcards '*/bin/node'
  fits "$node" || fail "That Node does not run here, or is not in the range ${NODE_RANGE}."
  echo "Installed Node $("$node" --version)."
}

prefix="$root/source/node"
node="$prefix/bin/node"
if fits "$node"; then exit 0; fi
rm -rf "$prefix"
if fits node; then
  # A link, since the run may have another PATH.
  mkdir -p "$prefix/bin"
  ln -s "$(node -p process.execPath)" "$node"
  echo "Node $(node --version) is here already."
  exit 0
fi

[ "$(uname -m)" = x86_64 ] || fail "This is not an x86-64 machine. Use a base image with Node 24."`;

/** The setup.sh of a zip that carries its own Node. It downloads nothing. */
export function unpackingSetup(sha256: string): string {
  return `${USE_PRESENT}
install_tarball "$root/source/${NODE_TARBALL}" ${sha256}
`;
}

/** The setup.sh that takes conda-forge's build if it can, and otherwise the Node project's own. */
export function fetchingSetup(releases = "https://nodejs.org/dist"): string {
  const { version, condaSha256 } = PINNED_NODE;
  return `${USE_PRESENT}

if command -v micromamba >/dev/null; then
  if micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \\
    'nodejs==${version}[sha256=${condaSha256}]' && fits "$node"; then
    echo "Installed Node $("$node" --version) from conda-forge."
    exit 0
  fi
  echo "conda-forge's Node could not be installed. Trying the Node project's own." >&2
  rm -rf "$prefix"
fi

unreachable="Node could not be downloaded. Build the zip again with --node."
if ! command -v curl >/dev/null; then
  apt-get update -qq || fail "$unreachable"
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends curl ca-certificates ||
    fail "$unreachable"
fi
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
name="node-v${version}-linux-x64.tar.gz"
for file in SHASUMS256.txt "$name"; do
  curl --fail --silent --show-error --retry 3 --connect-timeout 30 \\
    --output "$work/$file" "${releases}/v${version}/$file" || fail "$unreachable"
done
install_tarball "$work/$name" "$(awk -v name="$name" '$2 == name { print $1 }' "$work/SHASUMS256.txt")"
`;
}

export const RUN_SCRIPT = `${START}
mkdir -p "$root/results"
cat > "$root/results/results.json" <<'JSON'
${JSON.stringify({ score: 0, output: UNFINISHED, output_format: "text", stdout_visibility: "hidden" })}
JSON

node="$root/source/node/bin/node"
[ -x "$node" ] || node=node
"$node" "$root/source/dist/node/gradescope-run.js" "$root"
# Whatever happened, the results say it.
exit 0
`;
