#!/usr/bin/env bash
# bundle.sh (linux | macos | windows): packs the release build into Cargo's release/bundle/.
set -euo pipefail
cd "$(dirname "$0")/.."

out=$CARGO_TARGET_DIR/release/bundle
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml | head -1)
name=Kgomo_${version}_$1_$(uname -m)_portable
rm -rf "$out"

# portable PROGRAM: lays out the folder for a USB stick, as archive/Kgomo.
portable() {
  mkdir -p "$out/archive/Kgomo"
  cp "$CARGO_TARGET_DIR/release/$1" src-tauri/portable.txt LICENSE-* assets/fonts/OFL.txt "$out/archive/Kgomo"
}

case $1 in
  linux)
    tauri bundle --bundles deb,rpm
    portable kgomo
    tar -C "$out/archive" --owner 0 --group 0 -czf "$out/archive/$name.tar.gz" Kgomo
    ;;
  macos)
    tauri bundle --bundles dmg
    ;;
  windows)
    # Both installers come out under one name.
    tauri bundle --bundles nsis --config '{"bundle":{"windows":{"webviewInstallMode":{"type":"offlineInstaller"}}}}'
    mkdir "$out/offline"
    for installer in "$out"/nsis/*-setup.exe; do
      mv "$installer" "$out/offline/$(basename "$installer" -setup.exe)-offline-setup.exe"
    done
    tauri bundle --bundles nsis
    portable kgomo.exe
    (cd "$out/archive" && powershell -NoProfile -Command "Compress-Archive Kgomo $name.zip")
    ;;
esac

# Only the packages stay, not the folders they were made from.
find "$out" -mindepth 2 -maxdepth 2 -type d -exec rm -rf {} +
find "$out" -type f -name 'Kgomo*' -exec wc -c {} +
