//! Keeps the blocks that were probed last, so that a probe seldom reads and decompresses one.

use super::block::{self, Block};
use crate::{Error, TableId};
use lru::LruCache;
use std::sync::{Mutex, MutexGuard, PoisonError};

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
