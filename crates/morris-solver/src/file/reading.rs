//! Reads a table from its file, and trusts no byte of it unchecked.

use super::Damage;
use super::block::{self, Block};
use super::header::{self, Header};
use crate::{Counts, Error, TableId};
use game_ai::threads;
use lru::LruCache;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A table whose header and size have been checked. Each block is checked when it is read.
///
/// It holds no file open: there are more tables than some systems allow open files.
#[derive(Debug)]
pub(crate) struct TableFile {
    id: TableId,
    path: PathBuf,
    header: Header,
}

impl TableFile {
    pub(crate) fn open(folder: &Path, id: TableId) -> Result<Self, Error> {
        let path = super::path(folder, id);
        let file = open_file(id, &path)?;
        let size = file.metadata().map_err(Error::io(&path))?.len();
        let bytes = read_up_to(&file, header::size(id)).map_err(Error::io(&path))?;

        let header = header::decode(id, &bytes).map_err(|damage| damaged(id, &path, damage))?;
        if size != header.file_size {
            let damage = Damage::WrongSize {
                actual: size,
                expected: header.file_size,
            };
            return Err(damaged(id, &path, damage));
        }
        Ok(Self { id, path, header })
    }

    pub(crate) fn counts(&self) -> Counts {
        self.header.counts
    }

    /// The size of the file, in bytes.
    pub(crate) fn size(&self) -> u64 {
        self.header.file_size
    }

    /// The code at one index of the table.
    pub(crate) fn read_code(&self, index: usize, cache: &BlockCache) -> Result<u8, Error> {
        let codes_per_block = block::codes_per_block(self.id);
        let id = BlockId {
            table: self.id,
            number: index / codes_per_block,
        };
        cache.code(id, index % codes_per_block, || self.read_block(id.number))
    }

    /// Every code of the table.
    pub(crate) fn read_all(&self, threads: usize) -> Result<Vec<u8>, Error> {
        let mut codes = vec![0; self.id.len()];
        let jobs = codes
            .chunks_mut(block::codes_per_block(self.id))
            .enumerate();
        let results = threads::for_each_with_state(
            threads,
            jobs,
            || Ok(()),
            |result, (number, codes)| match self.read_block(number) {
                Ok(block) => block.copy_to(codes),
                Err(error) => *result = Err(error),
            },
        );

        for result in results {
            result?;
        }
        Ok(codes)
    }

    /// Checks the checksum of every block. That is far quicker than decompressing them.
    pub(crate) fn check_blocks(&self) -> Result<(), Error> {
        let file = open_file(self.id, &self.path)?;
        for number in 0..self.header.index.len() {
            self.read_stored(&file, number)?;
        }
        Ok(())
    }

    fn read_block(&self, number: usize) -> Result<Block, Error> {
        let stored = self.read_stored(&open_file(self.id, &self.path)?, number)?;
        Block::decompress(self.id, number, &stored)
            .ok_or_else(|| damaged(self.id, &self.path, Damage::BlockContent(number)))
    }

    /// The bytes of a block as the file has them, once they have passed their checksum.
    fn read_stored(&self, mut file: &File, number: usize) -> Result<Vec<u8>, Error> {
        let entry = self.header.index[number];
        file.seek(SeekFrom::Start(entry.offset))
            .map_err(Error::io(&self.path))?;
        let stored = read_up_to(file, entry.length as usize).map_err(Error::io(&self.path))?;

        if crc32fast::hash(&stored) != entry.checksum {
            return Err(damaged(self.id, &self.path, Damage::BlockChecksum(number)));
        }
        Ok(stored)
    }
}

fn open_file(id: TableId, path: &Path) -> Result<File, Error> {
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::Missing(id),
        _ => Error::io(path)(error),
    })
}

/// Reads `length` bytes, or fewer if the file ends first. That is damage, and not a failure of the
/// system, so it is left for the checks to find.
fn read_up_to(file: &File, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn damaged(table: TableId, path: &Path, damage: Damage) -> Error {
    Error::Damaged {
        table,
        path: path.into(),
        reason: damage.to_string(),
    }
}

/// Names a block among those of all tables.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BlockId {
    pub(super) table: TableId,
    pub(super) number: usize,
}

/// Decompressed blocks. The least recently used one makes room for a new one.
pub(crate) struct BlockCache {
    blocks: Mutex<LruCache<BlockId, Block>>,
    max_blocks: usize,
}

impl BlockCache {
    /// A cache for so many bytes of blocks. It takes memory only as it fills.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            blocks: Mutex::new(LruCache::unbounded()),
            max_blocks: bytes / block::BYTES,
        }
    }

    /// The code at an index within a block, which `read` supplies unless it is here.
    pub(super) fn code(
        &self,
        id: BlockId,
        index: usize,
        read: impl FnOnce() -> Result<Block, Error>,
    ) -> Result<u8, Error> {
        if let Some(block) = self.lock().get(&id) {
            return Ok(block.code(index));
        }

        // Other threads go on probing while this one reads.
        let block = read()?;
        let code = block.code(index);

        let mut blocks = self.lock();
        blocks.put(id, block);
        if blocks.len() > self.max_blocks {
            blocks.pop_lru();
        }
        Ok(code)
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<BlockId, Block>> {
        self.blocks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
