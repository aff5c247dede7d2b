#!/usr/bin/env bash
# Wrangler runs this before it bundles the Worker and, under `wrangler dev`, whenever a source changes.
set -euo pipefail
cd "$(dirname "$0")/../.."

# scripts/deploy uploads the very build that it checked.
[ -z "${FACECARD_BUILT:-}" ] || exit 0
# Only what is served on this machine may be unoptimised.
[ "${WRANGLER_COMMAND:-}" = dev ] || exec scripts/build --release

scripts/build
. scripts/lib/toolchain.sh
# Wrangler does not pass on its --persist-to, so scripts/dev names that folder here.
storage=${FACECARD_PERSIST_TO:-.wrangler/state}
output=$(wrangler d1 migrations apply DB --local --persist-to "$storage" 2>&1 </dev/null) ||
  fail "the database could not be migrated: $output"
