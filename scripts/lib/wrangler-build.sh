#!/usr/bin/env bash
# Wrangler runs this before it bundles the Worker and, under `wrangler dev`, whenever a source changes.
# The argument is Wrangler's process id.
set -euo pipefail
cd "$(dirname "$0")/../.."

. scripts/lib/toolchain.sh
# Only what is served on this machine may be unoptimised.
if [ "${WRANGLER_COMMAND:-}" = dev ]; then scripts/build; else scripts/build --release; fi
exec node scripts/lib/wrangler-prepare.ts "$1" </dev/null
