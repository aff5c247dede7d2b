# shellcheck shell=bash
# Sourced by the scripts, from the checkout's root. Puts a working toolchain on the PATH, using what
# the machine has where it can. Whatever it installs goes into one cache folder.

cache=${FACECARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/facecard}
wasm_target=wasm32-unknown-unknown
rust_version=1.96.0
min_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
min_node=$(sed -n 's/.*"node": ">=\(.*\)".*/\1/p' package.json)

export WRANGLER_SEND_METRICS=false WRANGLER_HIDE_BANNER=true CLOUDFLARE_CF_FETCH_ENABLED=false
# Wrangler is started many times, and spends most of a short run compiling itself.
export NODE_COMPILE_CACHE=${NODE_COMPILE_CACHE:-$cache/node}

say() { echo "facecard: $*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# at_least HAVE NEED compares major and minor versions.
at_least() {
  awk -v have="$1" -v need="$2" 'BEGIN {
    split(have, h, "."); split(need, n, ".")
    exit !(h[1] > n[1] || (h[1] == n[1] && h[2] >= n[2]))
  }'
}

node_serves() { have node && have npm && at_least "$(node --version | tr -d v)" "$min_node"; }
rust_is_recent() { have cargo && at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" "$min_rust"; }
rust_serves() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm_target" ]; }
toolchain_serves() { node_serves && { ! "${needs_rust:-true}" || rust_serves; }; }

use_cached_toolchain() {
  local before=$PATH
  PATH=$cache/toolchain/bin:$PATH
  toolchain_serves && return
  PATH=$before
  return 1
}

install_rust() {
  say "installing Rust $rust_version"
  curl --proto '=https' --tlsv1.2 --silent --show-error --fail --retry 3 https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$rust_version" --target "$wasm_target" >&2
}

find_toolchain() {
  if toolchain_serves || use_cached_toolchain; then return; fi

  # Cloudflare's build machines have no Rust, and are thrown away afterwards.
  if [ -n "${WORKERS_CI:-}" ] && node_serves; then
    PATH=$HOME/.cargo/bin:$PATH
    rust_serves || install_rust || true
    if toolchain_serves; then return; fi
  fi

  if node_serves && rust_is_recent && have rustup; then
    say "adding Rust's $wasm_target target"
    if rustup target add "$wasm_target" && toolchain_serves; then return; fi
  fi

  if have micromamba; then
    say "installing Rust and Node.js into $cache/toolchain"
    rm -rf "$cache/toolchain"
    micromamba create --yes --quiet --prefix "$cache/toolchain" --channel conda-forge \
      "rust=$rust_version" "rust-std-$wasm_target=$rust_version" nodejs=24 >&2
    if use_cached_toolchain; then return; fi
  fi

  node_serves || say "install Node.js $min_node or later, with npm: https://nodejs.org"
  if "${needs_rust:-true}"; then
    rust_is_recent || say "install Rust $min_rust or later: https://rustup.rs (or: rustup update stable)"
    rust_serves || say "add Rust's WebAssembly target: rustup target add $wasm_target"
  fi
  fail "then run this again. With micromamba on the PATH, all of this is installed for you."
}

install_node_packages() {
  local stamp=node_modules/.facecard-lock
  cmp -s package-lock.json "$stamp" && return
  say "installing npm packages"
  rm -f "$stamp"
  # An npm that is installing this project from Git hands its own options down.
  local options=(--global=false --include=dev --no-audit --no-fund)
  if [ -d node_modules ]; then
    npm install --no-save "${options[@]}" >&2
  else
    npm ci "${options[@]}" >&2
  fi
  cp package-lock.json "$stamp"
}

# find_checkers PROGRAM... says whether programs that only the checks need are at hand.
find_checkers() {
  local program
  for program in "$@"; do
    have "$program" && continue
    have micromamba || return 1
    say "installing the checkers into $cache/checkers"
    rm -rf "$cache/checkers"
    micromamba create --yes --quiet --prefix "$cache/checkers" --channel conda-forge \
      actionlint=1.7.12 caddy=2.11.2 cargo-deny=0.19.0 docker-compose=5.5.1 shellcheck >&2 || return 1
  done
}

# For the Python example: what it imports, and its checkers.
find_python_packages() {
  local packages=(--requirement examples/requirements.txt mypy==1.19.1 ruff==0.14.10)
  local wanted stamp=$cache/python/packages
  wanted="${packages[*]} $(cat examples/requirements.txt)"
  PATH=$cache/python/bin:$PATH
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  say "installing Python packages into $cache/python"
  python3 -m venv "$cache/python" || fail "install Python 3.11 or later (Debian: python3-venv)"
  "$cache/python/bin/pip" install --quiet --disable-pip-version-check "${packages[@]}"
  echo "$wanted" >"$stamp"
}

find_toolchain
export PATH=$PWD/node_modules/.bin:$PATH:$cache/checkers/bin
install_node_packages
