//! Runs natively at build time: lessons to pages, and the wasm to its final parts.

mod pages;
mod ship;
mod wasm;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::app::route::Route;
use crate::lesson::trick::{Source, Trick};
use crate::tools::Tool;
use pages::{document, links};
use ship::{licences, offline, packages, size};
use wasm::code;

/// Stands for the release's name until everything that goes into it has been made.
const RELEASE: &str = "@RELEASE@";

const EXAMPLE: [&str; 2] = ["example/course.html", "example/course.js"];

/// What particular hosts look for at the top of a site. docs/hosting.md says which needs each.
const FOR_HOSTS: [&str; 3] = ["404.html", "serve.json", "web.config"];

/// File names, and their contents.
type Files = BTreeMap<String, Vec<u8>>;

/// Fills Trunk's staging folder.
pub fn build() -> Result<()> {
    let staging = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("Trunk runs this; use scripts/build")?);
    let template = fs::read_to_string(staging.join("index.html"))?;
    // Told to inject no loader, Trunk leaves its own directive behind.
    let template: String =
        template.split_inclusive('\n').filter(|line| !line.contains("data-trunk")).collect();
    let code = code::Code::finish(&staging)?;

    let mut site = staged(&staging)?;
    site.insert("licences.txt".into(), licences::collect()?.into_bytes());
    site.extend(code.files.iter().map(|(name, bytes)| (format!("assets/{RELEASE}/{name}"), bytes.clone())));
    let mut pages = BTreeMap::new();
    for route in Route::all() {
        pages.insert(route.path(), document::render(route, &template, &code).with_context(|| route.path())?);
    }
    let is_added_later = |file: &str| {
        file == offline::ONE_FILE
            || EXAMPLE.contains(&file)
            || packages::scorm_paths().any(|(path, _)| path == file)
    };
    links::check(&pages, &|file| site.contains_key(file) || is_added_later(file))?;

    // Named by its final bytes, so that a page never meets another release's wasm.
    let mut hash = Sha256::new();
    site.values().for_each(|bytes| hash.update(bytes));
    pages.values().for_each(|html| hash.update(html));
    for source in offline::SOURCES {
        hash.update(read(source)?);
    }
    let release = &format!("{:x}", hash.finalize())[..10];
    let mut site: Files =
        site.into_iter().map(|(path, bytes)| (path.replace(RELEASE, release), bytes)).collect();
    site.extend(pages.into_iter().map(|(path, html)| (path, html.replace(RELEASE, release).into_bytes())));

    offline::add(&mut site, release, &document::shared_pieces()?)?;
    for file in EXAMPLE {
        site.insert(file.into(), read(&format!("src/site/ship/{file}"))?.into_bytes());
    }
    for file in FOR_HOSTS {
        site.insert(file.into(), read(&format!("src/site/ship/hosts/{file}"))?.into_bytes());
    }
    // Unoptimised wasm is many times the size, and would make every zip slow.
    if is_release()? {
        if env::var_os("SLEIGHTLESS_NO_ZIPS").is_none() {
            packages::add(&mut site, release, &code)?;
        }
        size::report(&site, &code, release)?;
    }
    site.iter().try_for_each(|(path, bytes)| write(&staging.join(path), bytes))
}

fn is_release() -> Result<bool> {
    Ok(env::var("TRUNK_PROFILE")? == "release")
}

/// What Trunk copied: the font, the icons and the manifest.
fn staged(staging: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(staging) {
        let path = entry?.into_path();
        if path.is_file() && !path.ends_with("index.html") {
            files.insert(path.strip_prefix(staging)?.to_string_lossy().replace('\\', "/"), fs::read(&path)?);
        }
    }
    Ok(files)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    Ok(fs::write(path, bytes)?)
}

/// A file of this project, by its path from the top, which is where Trunk and `cargo test` run.
fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {path}"))
}

/// Puts each value in its `{{slot}}`.
fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
    values.iter().try_fold(template.to_owned(), |page, (name, value)| {
        let slot = format!("{{{{{name}}}}}");
        ensure!(page.contains(&slot), "a template has no {slot}");
        Ok(page.replace(&slot, value))
    })
}

fn source(trick: &Trick) -> &'static Source {
    trick.source.expect("a native build has every trick's source")
}

/// A file in a trick's folder.
fn read_in(trick: &Trick, file: &str) -> Result<String> {
    read(&format!("src/tricks/{}/{file}", source(trick).folder))
}

/// A file in a tool's folder.
fn read_for(tool: &Tool, file: &str) -> Result<String> {
    read(&format!("src/tools/{}/{file}", tool.slug.replace('-', "_")))
}

/// One of Binaryen's programs, told what Rust's wasm may use.
fn binaryen(program: &str) -> Command {
    const FEATURES: [&str; 6] = [
        "bulk-memory",
        "nontrapping-float-to-int",
        "sign-ext",
        "reference-types",
        "multivalue",
        "mutable-globals",
    ];
    let mut command = Command::new(program);
    command.args(FEATURES.map(|feature| format!("--enable-{feature}")));
    command
}

const TARGET: &str = "wasm32-unknown-unknown";

fn cargo(arguments: &[&str]) -> Result<String> {
    run(Command::new(env!("CARGO")).args(arguments))
}

/// Runs a program, and gives what it printed.
fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("running {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
