//! The wasm and JavaScript that ship. Trunk cannot split wasm, so a build with the `split` feature
//! starts again here from what cargo linked.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::{Files, read, run, source};
use crate::app::route::Route;

pub const BOOT: &str = "boot.js";
const GLUE: &str = "sleightless.js";
const MAIN: &str = "sleightless_bg.wasm";
const LOADER: &str = "parts.js";

pub struct Code {
    pub files: Files,
    /// For each split point, the stems of the wasm files that it needs besides the main one.
    parts: HashMap<String, Vec<String>>,
}

impl Code {
    /// Takes the code out of `staging`, and splits and shrinks it.
    pub fn finish(staging: &Path) -> Result<Self> {
        let is_split = fs::read_to_string(staging.join(GLUE))?.contains("__wasm_split");
        let parts = if is_split { split(staging)? } else { HashMap::new() };
        let is_release = env::var("TRUNK_PROFILE")? == "release";
        fs::write(staging.join(BOOT), read("src/platform/boot.js")?)?;

        let mut files = Files::new();
        for entry in fs::read_dir(staging)? {
            let path = entry?.path();
            let bytes = match path.extension().and_then(|ending| ending.to_str()) {
                Some("wasm") if is_release => optimised(&path)?,
                Some("js" | "wasm") => fs::read(&path)?,
                _ => continue,
            };
            files.insert(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes);
            fs::remove_file(path)?;
        }
        Ok(Self { files, parts })
    }

    /// What a page must load, after the boot script, before its figures are live.
    pub fn needed_by(&self, route: Route) -> Vec<String> {
        let shared =
            [GLUE, LOADER, MAIN].into_iter().filter(|name| self.files.contains_key(*name)).map(String::from);
        let own = match route {
            Route::Lesson(trick, page) => {
                self.parts.get(&format!("{}_{}", source(trick).folder, page.slug()))
            }
            Route::Home => None,
        };
        shared.chain(own.into_iter().flatten().map(|stem| format!("{stem}.wasm"))).collect()
    }
}

fn split(staging: &Path) -> Result<HashMap<String, Vec<String>>> {
    // This program is `<target>/debug/site`.
    let target = env::current_exe()?.ancestors().nth(2).context("finding cargo's target folder")?.to_owned();
    let linked = fs::read(
        target.join("wasm32-unknown-unknown").join(env::var("TRUNK_PROFILE")?).join("sleightless.wasm"),
    )?;
    let (main, link_name, main_module) =
        (staging.join("sleightless.wasm"), format!("./{LOADER}"), format!("./{GLUE}"));
    let mut options = wasm_split_cli_support::Options::new(&linked);
    options.output_dir = staging;
    options.main_out_path = &main;
    options.link_name = &link_name;
    options.main_module = &main_module;
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow::anyhow!("{error:?}"))?;

    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"])
        .args([staging, &main]))?;
    fs::remove_file(main)?;

    // Streaming refuses wasm that is sent with the wrong type, as Moodle sends it.
    const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
    let loader = fs::read_to_string(staging.join(LOADER))?;
    ensure!(loader.contains(STREAMING), "the splitter's loader has changed");
    fs::write(
        staging.join(LOADER),
        loader.replace(STREAMING, "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)"),
    )?;
    Ok(split.prefetch_map)
}

fn optimised(wasm: &Path) -> Result<Vec<u8>> {
    const FEATURES: [&str; 6] = [
        "bulk-memory",
        "nontrapping-float-to-int",
        "sign-ext",
        "reference-types",
        "multivalue",
        "mutable-globals",
    ];
    run(Command::new("wasm-opt")
        .args(FEATURES.map(|feature| format!("--enable-{feature}")))
        .args(["-Oz", "--converge", "--strip-debug", "--strip-producers", "-o"])
        .args([wasm, wasm]))?;
    Ok(fs::read(wasm)?)
}
