//! Trunk runs this after compiling the wasm, to turn its staging folder into the site.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> anyhow::Result<()> {
    sleightless::site::build()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
