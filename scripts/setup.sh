# shellcheck shell=bash
# Each need_* function makes sure of some tools: it says what it installs, and does nothing if they are there.
# Only system packages go outside the cache.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/kgomo
PATH=$cache/tools/bin:$cache/npm/node_modules/.bin:$PATH

# The newest Rust for which conda-forge has the standard library of every target.
CONDA_RUST=1.93.1
WASM=wasm32-unknown-unknown

say() { echo "dev: $*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# shellcheck disable=SC2034
case $(uname -s) in
  Linux) system=linux exe= ;;
  Darwin) system=macos exe= ;;
  *) system=windows exe=.exe ;;
esac

# macOS 27 refuses to load a stripped procedural macro, and Cargo strips whatever has no debug information.
[ $system != macos ] || export CARGO_PROFILE_DEV_STRIP=none

# need_packages CHECK DEBIAN FEDORA ARCH: installs that system's packages, unless the command CHECK succeeds.
need_packages() {
  eval "$1" >/dev/null 2>&1 && return
  has dnf && fail "first run: sudo dnf install $3"
  has pacman && fail "first run: sudo pacman -S --needed $4"
  has apt-get || fail "first install your system's packages for these of Debian's: $2"
  local as_root=()
  if [ "$(id -u)" != 0 ]; then
    has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } || fail "first run, as root: apt-get update && apt-get install $2"
    as_root=(sudo)
  fi
  say "installing the system packages $2"
  [ -n "${apt_updated:-}" ] || "${as_root[@]}" apt-get update -qq || say "going on with the package lists as they are"
  apt_updated=yes
  # shellcheck disable=SC2086
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300 $2 >/dev/null
}

need_compiler() {
  case $system in
    linux) need_packages "has cc && has pkg-config" "build-essential pkg-config" "gcc pkgconf" "base-devel" ;;
    macos) xcode-select -p >/dev/null 2>&1 || fail "first run: xcode-select --install" ;;
    windows)
      [ -d "/c/Program Files (x86)/Microsoft Visual Studio/Installer" ] ||
        fail 'first run: winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"'
      ;;
  esac
}

need_web_view() {
  need_compiler
  [ $system != linux ] ||
    need_packages "pkg-config webkit2gtk-4.1 dbus-1" "libwebkit2gtk-4.1-dev libdbus-1-dev" "webkit2gtk4.1-devel dbus-devel" "webkit2gtk-4.1 dbus"
}

rust_has() {
  local target
  [ "$(rustc --version 2>/dev/null | cut -d. -f2)" -ge 93 ] 2>/dev/null || return 1
  for target; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || return 1
  done
}

# need_conda FOLDER PACKAGE...
need_conda() {
  local folder=$cache/$1 conda action=create
  shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [ ! -d "$folder/conda-meta" ] || action=install
  say "installing $* from conda-forge into $folder"
  "$conda" $action --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >/dev/null
}

# conda_rust TARGET...: puts conda-forge's Rust first on PATH, with these targets.
conda_rust() {
  local target packages=("rust=$CONDA_RUST" binaryen)
  for target; do packages+=("rust-std-$target=$CONDA_RUST"); done
  PATH=$cache/conda/bin:$PATH
  [ -x "$cache/conda/bin/rustc" ] && rust_has "$@" && return
  need_conda conda "${packages[@]}" && hash -r && rust_has "$@"
}

# need_rust TARGET...: a Rust that builds for these. It is yours if rustup can add them, or else conda-forge's.
need_rust() {
  rust_has "$@" && return
  if [ ! -x "$cache/conda/bin/rustc" ] && has rustup; then
    say "adding $* with rustup"
    rustup target add "$@" && rust_has "$@" && return
  fi
  conda_rust "$@" ||
    fail "first run: rustup update && rustup target add $* (or, where rustup cannot download, install micromamba)"
}

# cargo_install CRATE@VERSION BINARY [FLAG...]
cargo_install() {
  say "installing $1 into $cache/tools"
  (unset CARGO_TARGET_DIR && CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --force --root "$cache/tools" --bin "$2" "${@:3}" "$1")
}

need_node() {
  case $system in
    linux) need_packages "has npm" "nodejs npm" "nodejs npm" "nodejs npm" ;;
    macos) has npm || fail "first run: brew install node" ;;
    windows) has npm || fail "first run: winget install OpenJS.NodeJS.LTS" ;;
  esac
}

# need_npm PACKAGE@VERSION...
need_npm() {
  local package wanted=()
  for package; do
    grep -qs "\"version\": \"${package##*@}\"" "$cache/npm/node_modules/${package%@*}/package.json" || wanted+=("$package")
  done
  [ ${#wanted[@]} != 0 ] || return 0
  need_node
  say "installing ${wanted[*]} from npm into $cache/npm"
  mkdir -p "$cache/npm"
  npm install --prefix "$cache/npm" --save-exact --no-audit --no-fund --loglevel error "${wanted[@]}" >/dev/null
}

# need_ui_tools (debug | release)
need_ui_tools() {
  need_compiler
  need_rust $WASM
  # The tool must be of the very version that the code links.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] || cargo_install "wasm-bindgen-cli@$version" wasm-bindgen
  [ "$1" = release ] || return 0
  need_binaryen
  has wasm-split-cli || cargo_install wasm_split_cli_support@0.2.4 wasm-split-cli --features build-binary
}

# conda-forge's is native, and much faster than npm's.
need_binaryen() {
  PATH=$cache/binaryen/bin:$PATH
  has wasm-opt || need_conda binaryen binaryen || true
  # Before 116, wasm-opt breaks wasm-bindgen's tables.
  [ "$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)" -ge 116 ] 2>/dev/null || need_npm binaryen@123.0.0
}

need_drivers() {
  need_packages "has Xvfb && has dbus-daemon && has xdotool && has openbox" "xvfb dbus xdotool openbox" "xorg-x11-server-Xvfb dbus-daemon xdotool openbox" "xorg-server-xvfb dbus xdotool openbox"
  need_packages "has ip && has nsenter" "iproute2 util-linux" "iproute util-linux" "iproute2 util-linux"
  need_packages "has WebKitWebDriver" "webkit2gtk-driver" "webkitgtk6.0" "webkitgtk-6.0"
  need_packages "has chromedriver" "chromium chromium-driver" "chromium chromedriver" "chromium"
  has tauri-driver || cargo_install tauri-driver@2.1.0 tauri-driver
  need_npm axe-core@4.14.1
  export KGOMO_AXE=$cache/npm/node_modules/axe-core/axe.min.js
}

need_tauri_cli() {
  need_npm @tauri-apps/cli@2.12.6
}

# Checks the workflows and scripts, where a conda client can fetch the tools.
lint_scripts() {
  PATH=$PATH:$cache/lint/bin
  if { has actionlint && has shellcheck; } || need_conda lint actionlint shellcheck; then
    actionlint .github/workflows/*.yml
    shellcheck --external-sources --severity warning dev .ci/run scripts/*.sh
  else
    say "the workflows and scripts are not checked: install actionlint and shellcheck"
  fi
}

lint_javascript() {
  need_npm eslint@9.39.5 @eslint/js@9.39.5 typescript@5.9.3
  local modules=$cache/npm/node_modules
  NODE_PATH=$modules eslint --config scripts/eslint.config.cjs --max-warnings 0 .
  tsc --project scripts/tsconfig.json --baseUrl "$modules"
  tsc --project scripts/tsconfig.workers.json
}

lint_python() {
  local env=$cache/python
  need_packages "python3 -c 'import ensurepip'" "python3-venv" "python3" "python"
  if [ ! -x "$env/bin/mypy" ]; then
    say "installing ruff and mypy from PyPI into $env"
    python3 -m venv "$env"
    "$env/bin/pip" install --quiet --disable-pip-version-check --no-compile ruff==0.14.0 mypy==1.18.2
  fi
  "$env/bin/ruff" check --no-cache --extend-select ANN scripts
  # fontTools has no types of its own.
  "$env/bin/mypy" --strict --ignore-missing-imports --cache-dir "$env/cache" scripts/*.py
}

# Cargo builds in the cache, so that a new clone does not build every dependency again.
use_build_folder() {
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}
  mkdir -p "$CARGO_TARGET_DIR"
  CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
  # Cargo goes by file times, and would take another checkout's crates for this one's.
  local last=$CARGO_TARGET_DIR/checkout
  if [ "$(cat "$last" 2>/dev/null)" != "$PWD" ]; then
    rm -rf "$CARGO_TARGET_DIR"/{*,*/*}/.fingerprint/kgomo-*
    echo "$PWD" >"$last"
  fi
}
