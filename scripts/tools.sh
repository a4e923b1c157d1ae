# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` function installs one thing if it is missing, or stops
# with its name. Tools live outside the checkout, so `cargo clean` and a fresh clone both keep them.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=${SLEIGHTLESS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sleightless}
TRUNK_VERSION=0.21.14
# Older releases of wasm-opt, such as Debian 12's, corrupt wasm-bindgen's output.
BINARYEN_VERSION=121
# The command-line tool must be the same version as the library.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
PATH=$TOOLS/trunk/bin:$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$TOOLS/binaryen/bin:$TOOLS/binaryen/node_modules/.bin:$PATH
PATH=$PATH:$TOOLS/firefox/bin:$TOOLS/fuzz/bin:$HOME/.cargo/bin:/usr/sbin

# Each line gives the time so far, which is how the figures in docs/architecture.md are taken.
say() { printf '==> [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }

cannot_install() {
    printf 'Could not install %s. %s\n' "$1" "$2" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# from_conda FOLDER PACKAGE…: prebuilt programs from conda-forge, if a conda client is here.
from_conda() {
    local client
    client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    "$client" create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# from_crates FOLDER CRATE: a crate's own lock keeps out dependencies too new for this Rust, but a mirror may lack one of its versions.
from_crates() {
    local install=(cargo install --quiet --debug --config profile.dev.debug=false --root "$TOOLS/$1" "$2")
    "${install[@]}" --locked 2>/dev/null || "${install[@]}"
}

from_apt() {
    have apt-get || return 1
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_rust() {
    have cargo || cannot_install Rust "Get it from https://rustup.rs, then run this again."
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
    say "Installing Rust's wasm target"
    rustup target add wasm32-unknown-unknown || cannot_install "the wasm32-unknown-unknown target" "Add it to your toolchain."
}

need_trunk() {
    have trunk && [ "$(trunk --version)" = "trunk $TRUNK_VERSION" ] && return
    say "Installing Trunk $TRUNK_VERSION"
    from_conda trunk "trunk=$TRUNK_VERSION" && return
    have cargo-binstall && cargo binstall --no-confirm --root "$TOOLS/trunk" "trunk@$TRUNK_VERSION" && return
    say "No prebuilt Trunk to be had (micromamba or cargo-binstall would fetch one); compiling it takes some minutes"
    from_crates trunk "trunk@$TRUNK_VERSION" || cannot_install Trunk "Put version $TRUNK_VERSION on PATH."
}

need_wasm_bindgen() {
    have wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $BINDGEN_VERSION" ] && return
    say "Compiling wasm-bindgen-cli $BINDGEN_VERSION, which takes about 2 minutes on two cores, once"
    from_crates "wasm-bindgen-$BINDGEN_VERSION" "wasm-bindgen-cli@$BINDGEN_VERSION" ||
        cannot_install wasm-bindgen-cli "Put version $BINDGEN_VERSION on PATH."
}

need_binaryen() {
    have wasm-opt && have wasm-merge && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge "$BINARYEN_VERSION" ] && return
    say "Installing Binaryen"
    from_conda binaryen "binaryen=$BINARYEN_VERSION" || npm install --silent --prefix "$TOOLS/binaryen" binaryen ||
        cannot_install "wasm-opt and wasm-merge" "Put Binaryen $BINARYEN_VERSION or later on PATH."
}

need_build_tools() {
    need_rust
    need_trunk
    need_wasm_bindgen
    need_binaryen
    hash -r
    # Trunk is run offline, so that it takes these tools from PATH, and it then runs cargo offline too.
    cargo fetch --locked --quiet || cannot_install "the crates in Cargo.lock" "See cargo's message above."
    # Dependencies put their source files' names in the wasm, which would publish the builder's home folder. Cargo splits flags at spaces.
    local crates remaps=()
    for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        [[ $crates == *" "* ]] || remaps+=("--remap-path-prefix=$crates/=")
    done
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="${remaps[*]:-}"
}

need_linters() {
    cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy || cannot_install "rustfmt and clippy" "Add them to your toolchain."
}

need_node_packages() {
    have npm || from_apt nodejs npm || cannot_install Node.js "Put version 20 or later on PATH."
    cmp -s tests/package-lock.json tests/node_modules/.installed && return
    say "Installing Playwright, axe, ESLint and TypeScript"
    npm ci --silent --prefix tests || cannot_install "the packages in tests/package.json" "See npm's message above."
    cp tests/package-lock.json tests/node_modules/.installed
}

# The headless shell draws no window round its pages, and plays the tests in half the time.
find_chromium() { command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome; }

# Sets CHROMIUM, unless the caller has.
need_chromium() {
    if ! { [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null; } || ! have chromedriver; then
        say "Installing Chromium and its driver"
        from_apt chromium chromium-headless-shell chromium-driver fonts-roboto-unhinted || cannot_install "Chromium and chromedriver" "Put both on PATH."
    fi
    export CHROMIUM=${CHROMIUM:-$(find_chromium)}
}

need_firefox() {
    have firefox && have geckodriver && return
    say "Installing Firefox and its driver"
    from_conda firefox firefox geckodriver && return
    { have firefox || from_apt firefox-esr; } && from_crates firefox geckodriver && return
    cannot_install "Firefox and geckodriver" "Put both on PATH."
}

need_nginx() {
    have nginx && return
    say "Installing nginx"
    from_apt nginx || cannot_install nginx "Put it on PATH."
}

need_unzip() {
    have unzip || from_apt unzip || cannot_install unzip "Put it on PATH."
}

need_webkit() {
    if [ "$(uname)" != Linux ]; then
        say "WebKitGTK runs only on Linux, so its tests are left out"
        return
    fi
    have WebKitWebDriver && have xvfb-run && return
    say "Installing WebKit and its driver"
    from_apt webkit2gtk-driver xvfb xauth || cannot_install "WebKitWebDriver and xvfb-run" "Put both on PATH."
}

need_cargo_fuzz() {
    have cargo-fuzz && return
    say "Compiling cargo-fuzz"
    from_crates fuzz cargo-fuzz || cannot_install cargo-fuzz "Put it on PATH."
}
