//! The whole site as one bundle, and its two holders: the service worker, and `sleightless.html`. `bundle.js` describes it.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::Write;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use lzma_rust2::{Lzma2Options, Lzma2Writer};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::site::wasm::packs;
use crate::site::wasm::script::trimmed;
use crate::site::{Files, TARGET, binaryen, cargo, fill, read, run};

/// The site as one file, which needs no server.
pub const ONE_FILE: &str = "sleightless.html";

/// What the holders are made from.
pub const SOURCES: [&str; 4] = [WORKER, ONE_FILE_SCRIPT, ONE_FILE_PAGE, READER];
const WORKER: &str = "src/platform/worker.js";
const ONE_FILE_SCRIPT: &str = "src/platform/one-file.js";
const ONE_FILE_PAGE: &str = "src/site/ship/one-file.html";
const READER: &str = "src/platform/bundle.js";

/// It begins with a module, and every host serves this ending.
pub fn bundle_path(release: &str) -> String {
    format!("assets/{release}/offline.wasm")
}

/// Adds all three to a finished `site`. `shared` is the long stretches that its pages have in common.
pub fn add(site: &mut Files, release: &str, shared: &[String]) -> Result<()> {
    let (decoder, plain) = (decoder()?, bundle(site, shared)?);
    let mut packed = Lzma2Writer::new(decoder.clone(), Lzma2Options::with_preset(6));
    packed.write_all(&plain)?;
    let bundle = packed.finish()?;
    let hash = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(&bundle)));
    let paths: Vec<&String> = site.keys().filter(|path| !path.starts_with("assets/")).collect();
    let contents = json!({ "name": release, "hash": hash, "decoder": decoder.len(), "length": plain.len(), "paths": paths });
    let one_file = fill(
        &read(ONE_FILE_PAGE)?,
        &[("script", &holder(ONE_FILE_SCRIPT, &contents)?), ("bundle", &BASE64_STANDARD.encode(&bundle))],
    )?;
    site.insert("sw.js".into(), holder(WORKER, &contents)?.into_bytes());
    site.insert(ONE_FILE.into(), one_file.into_bytes());
    site.insert(bundle_path(release), bundle);
    Ok(())
}

/// A holder's script, with the reader in place of its import. Firefox ESR cannot run a module as a service worker.
fn holder(source: &str, contents: &Value) -> Result<String> {
    let reader = read(READER)?.replace("\nexport ", "\n");
    let script = read(source)?
        .replace("import { decoded, filesIn } from \"./bundle.js\";", &reader)
        .replace("JSON.parse(\"@RELEASE@\")", &contents.to_string());
    Ok(String::from_utf8(trimmed(&script))?)
}

/// Builds the crate in `unpack/`.
fn decoder() -> Result<Vec<u8>> {
    let messages = cargo(&[
        "build",
        "--package=unpack",
        "--release",
        "--locked",
        "--target",
        TARGET,
        "--message-format=json",
    ])?;
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let built = messages.rfind(|message| message["target"]["name"] == "unpack").unwrap_or_default();
    let file = built["filenames"][0].as_str().context("cargo names what it built")?;
    let small = format!("{file}.small");
    run(binaryen("wasm-opt").args(["-Oz", "--strip-debug", file, "-o", &small]))?;
    Ok(fs::read(small)?)
}

fn bundle(site: &Files, shared: &[String]) -> Result<Vec<u8>> {
    let (mut body, mut starts, mut known, mut files) = (Vec::new(), vec![0], HashMap::new(), BTreeMap::new());
    for (path, bytes) in site {
        let chunks = match path {
            _ if path.ends_with(".html") => around(str::from_utf8(bytes)?, shared),
            _ if path.contains("/pack-") => packs::entries(bytes),
            _ => vec![&bytes[..]],
        };
        let index = |chunk| {
            *known.entry(chunk).or_insert_with(|| {
                body.extend_from_slice(chunk);
                starts.push(body.len());
                starts.len() - 2
            })
        };
        files.insert(path, chunks.into_iter().map(index).collect::<Vec<usize>>());
    }
    Ok([format!("{}\n", json!({ "starts": starts, "files": files })).into_bytes(), body].concat())
}

/// A page, cut before and after each of the `shared` stretches in it.
fn around<'a>(page: &'a str, shared: &[String]) -> Vec<&'a [u8]> {
    match shared
        .iter()
        .filter(|stretch| !stretch.is_empty())
        .find_map(|stretch| Some((page.find(stretch)?, stretch.len())))
    {
        Some((start, length)) => {
            let (before, stretch, after) =
                (&page[..start], &page[start..start + length], &page[start + length..]);
            [around(before, shared), vec![stretch.as_bytes()], around(after, shared)].concat()
        }
        None => vec![page.as_bytes()],
    }
}
