#!/usr/bin/env bash
# Builds the UI, doing only what has changed.
#
#   site.sh (debug | release) web FOLDER      the static site, with the backend in a worker
#   site.sh (debug | release) shell FOLDER    what the Tauri shell embeds, and serves to a room
set -euo pipefail
cd "$(dirname "$0")/.."

mode=$1 host=$2 out=$3
target=${CARGO_TARGET_DIR:-target}
case $mode in
  debug) profile=dev built=$target/wasm32-unknown-unknown/debug names=(--no-demangle --remove-name-section) ;;
  release) profile=wasm built=$target/wasm32-unknown-unknown/wasm names=(--no-demangle) ;;
esac
# Only what the oldest supported web view can run.
FEATURES=(--enable-{bulk-memory,nontrapping-float-to-int,sign-ext,mutable-globals,reference-types,multivalue})
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# For bind: moves the screens that a first game does not need out of $wasm, into a file in $folder.
split_ui() {
  wasm-split-cli --out-name ui "$wasm" "$folder"
  wasm=$built/ui-first.wasm keep=(--keep-lld-exports)
  mv "$folder/ui.wasm" "$wasm"
  # A page must never be given another version's part. And not every static host knows wasm's type.
  local part
  part=later-$(cksum <"$wasm" | cut -d' ' -f1).wasm
  mv "$folder/split_later.wasm" "$folder/$part"
  sed -i.old -e "s/split_later.wasm/$part/" \
    -e 's/WebAssembly.instantiateStreaming(src,/WebAssembly.instantiate(await (await src).arrayBuffer(),/' "$folder/__wasm_split.js"
  rm "$folder"/*.old
}

# bind BINARY NAME: stages NAME.js and its wasm.
bind() {
  local wasm=$built/$1.wasm name=$2 folder=$built/bound/$2$edition
  if [ ! "$folder.done" -nt "$wasm" ] || [ scripts/site.sh -nt "$folder.done" ]; then
    rm -rf "$folder" "$folder.done"
    local keep=()
    if [ "$name-$mode" = ui-release ]; then split_ui; fi
    wasm-bindgen --target web --no-typescript --remove-producers-section "${names[@]}" ${keep[@]+"${keep[@]}"} \
      --out-dir "$folder" --out-name "$name" "$wasm"
    if [ "$mode" = release ]; then
      # Functions of like names are alike, and gzip better side by side.
      for wasm in "$folder"/*.wasm; do
        # Only the far end of the stack lies in the first kilobyte.
        wasm-opt "${FEATURES[@]}" "${goal:--Oz}" --low-memory-unused --reorder-functions-by-name --strip-debug "$wasm" -o "$wasm"
      done
    fi
    touch "$folder.done"
  fi
  cp "$folder"/* "$stage"
}

stage_styles() {
  local sheet
  for sheet in ui/styles/*.css; do
    [ "$sheet" = ui/styles/base.css ] || echo "$sheet"
  done | xargs cat ui/styles/base.css | sed -e 's/^[[:space:]]*//' -e '/^\/\*.*\*\/$/d' -e '/^$/d' >"$stage/kgomo.css"
}

stage_locales() {
  local folder code
  mkdir "$stage/locales"
  for folder in assets/locales/*/; do
    code=$(basename "$folder")
    awk '!/^#/' "$folder"*.ftl >"$stage/locales/$code.ftl"
    echo "$code $(sed -n 's/^language-name *= *//p' "$stage/locales/$code.ftl")" >>"$stage/locales/index.txt"
  done
}

# Only those that are a whole line, as no script has such a line inside a string.
drop_comments() {
  local script
  for script in "$stage"/*.js; do
    sed -E '/^[[:space:]]*(\/\/.*|\/\*\*[^/]*\*\/)$/d' "$script" >"$stage/bare" && mv "$stage/bare" "$script"
  done
}

stage_service_worker() {
  local files version
  files=$(cd "$stage" && find . -type f | LC_ALL=C sort)
  version=$(cd "$stage" && echo "$files" | xargs cksum | cksum | cut -d' ' -f1)
  {
    echo "const VERSION = '$version';"
    echo "const FILES = [$(echo "$files" | sed -e 's/index\.html$//' -e "s/.*/'&',/" | tr -d '\n')];"
    cat ui/boot/service-worker.js
  } >"$stage/service-worker.js"
}

# The engine is built for speed and with SIMD, which every supported browser has but not every web view.
stage_engine() {
  cp -R crates/engine/data "$stage/engine"
  if [ "$mode" = debug ]; then bind search search; return; fi
  cargo build-search -p kgomo-worker --bin search
  local built=${built%/*}/wasm-search FEATURES=("${FEATURES[@]}" --enable-simd) goal=-O3
  bind search search
}

# Building both packages for either host gives their dependencies one set of features, and so one build.
binaries=(--bins)
[ "$host" = web ] || binaries=(--bin kgomo-ui)
# The room's screens would only add to the site's size. A debug site keeps them, and so shares the shell's build.
edition=
if [ "$mode-$host" = release-web ]; then
  binaries=(--bin kgomo-ui --bin backend --bin roster --no-default-features) edition=-without-room
fi
[ "$mode" = debug ] || binaries+=(--features kgomo-ui/split)
cargo build --profile $profile --target wasm32-unknown-unknown -p kgomo-ui -p kgomo-worker "${binaries[@]}"

bind kgomo-ui ui
stage_styles
stage_locales
cp ui/boot/{boot,page,site,start}.js assets/icons/icon.svg "$stage"
for folder in art fonts; do
  [ ! -d assets/$folder ] || cp -R assets/$folder "$stage"
done

if [ "$mode" = debug ]; then
  page=$(sed 's/ data-debug-only//' ui/index.html)
  cp ui/boot/faults.js "$stage"
else
  page=$(grep -v data-debug-only ui/index.html)
fi

if [ "$host" = shell ]; then
  grep -v data-web-only <<<"$page" >"$stage/index.html"
  cp ui/boot/tauri.js "$stage/host.js"
  cp ui/boot/{guest,link}.js "$stage"
else
  bind backend backend
  stage_engine
  bind roster roster
  sed 's/ data-web-only//' <<<"$page" >"$stage/index.html"
  cp ui/boot/browser.js "$stage/host.js"
  cp crates/worker/js/*.js ui/boot/{commands,offline,tabs}.js ui/boot/manifest.webmanifest assets/icons/web/* "$stage"
  [ "$mode" = debug ] || drop_comments
  stage_service_worker
fi

# Left alone if nothing changed, so that the shell is not built again.
if ! diff -rq "$stage" "$out" >/dev/null 2>&1; then
  rm -rf "$out"
  mkdir -p "$out"
  cp -R "$stage"/* "$out"
fi
