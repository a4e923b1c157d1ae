//! Groups the pieces of the split wasm into a few files.
//!
//! The splitter makes a piece for every set of pages that share some code: hundreds, most of them tiny.
//! A request costs more than a tiny piece does, so pieces wanted by nearly the same pages travel together.

use std::collections::BTreeSet;

/// What a page would rather download for nothing than make one more request, in bytes before gzip.
const REQUEST_COST: usize = 1500;

#[derive(Debug, PartialEq, Eq)]
pub struct Pack {
    /// The split points that need it.
    pub users: BTreeSet<String>,
    /// Its wasm modules, each after its length, as `parts.js` reads them.
    pub bytes: Vec<u8>,
}

impl Pack {
    pub fn of(users: BTreeSet<String>, module: &[u8]) -> Self {
        Self { users, bytes: [&(module.len() as u32).to_le_bytes(), module].concat() }
    }

    /// The requests saved by joining two packs, less the bytes wasted.
    fn gain(&self, other: &Self) -> isize {
        let both = self.users.intersection(&other.users).count();
        let wasted =
            (self.users.len() - both) * other.bytes.len() + (other.users.len() - both) * self.bytes.len();
        (both * REQUEST_COST) as isize - wasted as isize
    }
}

/// Takes the packs from the smallest up, and joins each to its best partner while that is a gain.
pub fn join(mut packs: Vec<Pack>) -> Vec<Pack> {
    let mut settled = Vec::new();
    while let Some(smallest) = (0..packs.len()).min_by_key(|&index| packs[index].bytes.len()) {
        let pack = packs.remove(smallest);
        match packs.iter_mut().filter(|other| pack.gain(other) > 0).max_by_key(|other| pack.gain(other)) {
            Some(partner) => {
                partner.users.extend(pack.users);
                partner.bytes.extend(pack.bytes);
            }
            None => settled.push(pack),
        }
    }
    settled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(users: &str, size: usize) -> Pack {
        Pack::of(users.split(' ').map(String::from).collect(), &vec![0; size - 4])
    }

    #[test]
    fn small_pieces_join_and_large_ones_stay_apart() {
        let joined = join(vec![pack("a", 30_000), pack("b", 20_000), pack("a b", 100), pack("a b c", 200)]);
        assert_eq!(
            joined.iter().map(|pack| (pack.users.len(), pack.bytes.len())).collect::<Vec<_>>(),
            [(3, 300), (1, 20_000), (1, 30_000)]
        );
    }
}
