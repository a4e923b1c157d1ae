//! A panic in wasm prints nothing: it traps, and `boot.js` tells the student. So a release leaves out what would word one.
//! Each change keeps every byte in its place.

use std::ops::Range;

use anyhow::Result;
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Parts of the mangled names of the standard library's functions that only panic.
const PANICKING: [&str; 5] =
    ["4core9panicking", "slice_error_fail", "slice_index_fail", "unwrap_failed", "expect_failed"];

/// A body with no locals that traps, and the opcodes that pad and end it.
const TRAP: [u8; 2] = [0x00, 0x00];
const NOP: u8 = 0x01;
const END: u8 = 0x0b;

fn place(range: Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Has each of those functions trap at once, so that wasm-opt drops the formatting that it called.
pub fn trap_at_once(wasm: &mut [u8]) -> Result<()> {
    let (mut bodies, mut panicking) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // Imported functions are numbered first.
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(None));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(Some(place(body.range()))),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names {
                    let Name::Function(functions) = names? else { continue };
                    for function in functions {
                        let function = function?;
                        if PANICKING.iter().any(|part| function.name.contains(part)) {
                            panicking.push(function.index as usize);
                        }
                    }
                }
            }
            _ => {}
        }
    }
    for body in panicking.into_iter().filter_map(|index| bodies[index].clone()) {
        let padding = vec![NOP; body.len() - TRAP.len() - 1];
        wasm[body].copy_from_slice(&[&TRAP[..], &padding, &[END]].concat());
    }
    Ok(())
}

/// Blanks the names of this crate's and the standard library's source files. The compiler ends each with a zero.
pub fn forget_source_files(wasm: &mut [u8]) -> Result<()> {
    let mut data = 0..0;
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(section) = payload? {
            data = place(section.range());
        }
    }
    let is_a_source_file = |text: &[u8]| {
        (text.starts_with(b"/") || text.starts_with(b"src/"))
            && text.ends_with(b".rs")
            && text.iter().all(u8::is_ascii_graphic)
    };
    wasm[data]
        .split_mut(|&byte| byte == 0)
        .filter(|text| is_a_source_file(text))
        .for_each(|text| text.fill(0));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn section(id: u8, content: &[u8]) -> Vec<u8> {
        [&[id, content.len() as u8], content].concat()
    }

    /// It imports one function, and has one that is called `main` and one that panics.
    fn module(panicking_body: &[u8; 5], data: &[u8]) -> Vec<u8> {
        let names = section(1, b"\x02\x01\x04main\x02\x0f4core9panicking");
        [
            b"\0asm\x01\0\0\0".to_vec(),
            section(1, b"\x01\x60\0\0"),
            section(2, b"\x01\x01m\x01f\0\0"),
            section(3, b"\x02\0\0"),
            section(10, &[b"\x02\x04\0\x10\x02\x0b\x05", &panicking_body[..]].concat()),
            section(11, &[&[1, 1, data.len() as u8], data].concat()),
            section(0, &[b"\x04name", &names[..]].concat()),
        ]
        .concat()
    }

    #[test]
    fn only_what_words_a_panic_is_changed() {
        let mut wasm = module(b"\0\x10\0\0\x0b", b"\0src/a.rs\0see src/a.rs\0/b.html\0");
        trap_at_once(&mut wasm).unwrap();
        forget_source_files(&mut wasm).unwrap();
        assert_eq!(wasm, module(b"\0\0\x01\x01\x0b", b"\0\0\0\0\0\0\0\0\0\0see src/a.rs\0/b.html\0"));
    }
}
