//! An LZMA2 decoder for `src/platform/bundle.js`. Browsers have only gzip, which sees too little of the site at once.

use std::io::Read;
use std::sync::Mutex;

use lzma_rust2::Lzma2Reader;

static PACKED: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Where the caller should write this many packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    let mut packed = PACKED.lock().expect("there is one thread");
    packed.resize(length, 0);
    packed.as_mut_ptr()
}

/// Where the `length` bytes that they stand for now are. It traps if they are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(length: usize) -> *const u8 {
    let (packed, mut bytes) = (PACKED.lock().expect("there is one thread"), vec![0; length]);
    Lzma2Reader::new(&packed[..], length as u32, None).read_exact(&mut bytes).expect("its hash was checked");
    bytes.leak().as_ptr()
}
