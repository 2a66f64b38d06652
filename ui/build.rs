fn main() {
    // wasm-split-cli follows the linker's relocations to find what belongs to which part.
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
