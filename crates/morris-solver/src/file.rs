//! A table on disk: a header, an index, and blocks that are compressed and checked one by one.
//!
//! | Bytes | Content, with numbers in little-endian order |
//! |---|---|
//! | 8, 4 | `MORRISTB`, the format version |
//! | 4 | Men of the mover and of the opponent, then their hands |
//! | 7 × 8 | Wins, draws and losses in all, the same up to symmetry, and the longest distance |
//! | 8 a block | The block's length, and the CRC-32 of its stored bytes |
//! | 4 | The CRC-32 of everything above |
//! | the rest | The blocks, each a zstd frame of up to 32 KiB: a value a byte, or four a byte while placing |

use crate::{Counts, Error, TableId, Tally, workers};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const MAGIC: &[u8; 8] = b"MORRISTB";
const VERSION: u32 = 1;
const HEADER: usize = 72;
const BLOCK_BYTES: usize = 32 << 10;
const COMPRESSION_LEVEL: i32 = 3;

pub(crate) fn path(folder: &Path, id: TableId) -> PathBuf {
    folder.join(format!("{id}.mtb"))
}

fn values_per_byte(id: TableId) -> usize {
    if id.is_placing() { 4 } else { 1 }
}

fn values_per_block(id: TableId) -> usize {
    BLOCK_BYTES * values_per_byte(id)
}

fn id_bytes(id: TableId) -> [u8; 4] {
    [id.mover, id.waiting, id.mover_hand, id.waiting_hand]
}

/// Writes a table. It appears under its name only once it is whole.
pub(crate) fn write(
    folder: &Path,
    id: TableId,
    codes: &[u8],
    counts: &Counts,
    threads: usize,
) -> Result<(), Error> {
    let mut blocks: Vec<io::Result<Vec<u8>>> = codes
        .chunks(values_per_block(id))
        .map(|_| Ok(Vec::new()))
        .collect();
    let jobs = codes.chunks(values_per_block(id)).zip(&mut blocks);
    workers::for_each(threads, jobs, |(codes, block)| *block = compress(id, codes));
    let (whole, part) = (path(folder, id), folder.join(format!("{id}.part")));
    let write_part = || -> io::Result<()> {
        let blocks = blocks.into_iter().collect::<io::Result<Vec<_>>>()?;
        let mut head = [&MAGIC[..], &VERSION.to_le_bytes(), &id_bytes(id)].concat();
        let tallies =
            [counts.all, counts.distinct].map(|tally| [tally.wins, tally.draws, tally.losses]);
        head.extend(
            tallies
                .as_flattened()
                .iter()
                .chain([&counts.longest.into()])
                .flat_map(|count| count.to_le_bytes()),
        );
        head.extend(
            blocks
                .iter()
                .flat_map(|block| [block.len() as u32, crc32fast::hash(block)])
                .flat_map(u32::to_le_bytes),
        );
        head.extend(crc32fast::hash(&head).to_le_bytes());
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&part)?);
        [head]
            .iter()
            .chain(&blocks)
            .try_for_each(|bytes| file.write_all(bytes))?;
        file.into_inner()?.sync_all()?;
        fs::rename(&part, &whole)
    };
    write_part()
        .inspect_err(|_| _ = fs::remove_file(&part))
        .map_err(Error::io(&whole))
}

fn compress(id: TableId, codes: &[u8]) -> io::Result<Vec<u8>> {
    let pack = |four: &[u8]| four.iter().rev().fold(0, |byte, code| byte << 2 | code);
    let packed: Option<Vec<u8>> = id.is_placing().then(|| codes.chunks(4).map(pack).collect());
    let mut block = zstd::bulk::compress(packed.as_deref().unwrap_or(codes), COMPRESSION_LEVEL)?;
    block.shrink_to_fit();
    Ok(block)
}

#[derive(Debug)]
struct Block {
    offset: u64,
    length: u32,
    checksum: u32,
}

/// A table whose header and length have been checked. It holds no file open: there are more tables
/// than some systems allow open files.
#[derive(Debug)]
pub(crate) struct TableFile {
    id: TableId,
    path: PathBuf,
    blocks: Vec<Block>,
    pub(crate) counts: Counts,
    pub(crate) bytes: u64,
}

impl TableFile {
    pub(crate) fn open(folder: &Path, id: TableId) -> Result<Self, Error> {
        let mut table = Self {
            id,
            path: path(folder, id),
            blocks: Vec::new(),
            counts: Counts::default(),
            bytes: 0,
        };
        let file = table.file()?;
        let size = file.metadata().map_err(Error::io(&table.path))?.len();
        let index_end = HEADER + 8 * id.len().div_ceil(values_per_block(id));
        let mut head = Vec::new();
        file.take(index_end as u64 + 4)
            .read_to_end(&mut head)
            .map_err(Error::io(&table.path))?;
        let word = |at: usize| {
            head.get(at..)
                .and_then(<[u8]>::first_chunk)
                .map(|&bytes| u32::from_le_bytes(bytes))
        };
        match word(8) {
            Some(_) if !head.starts_with(MAGIC) => return Err(table.damaged("it is not a table")),
            Some(VERSION) | None => {}
            Some(version) => {
                return Err(table.damaged(format!(
                    "it has format {version}, and this release reads {VERSION}"
                )));
            }
        }
        if word(index_end).ok_or_else(|| table.damaged("it is cut short"))?
            != crc32fast::hash(&head[..index_end])
        {
            return Err(table.damaged("its header fails its checksum"));
        }
        if head[12..16] != id_bytes(id) {
            return Err(table.damaged("it holds another table"));
        }
        let count = |nth: usize| u64::from_le_bytes(head.as_chunks().0[2 + nth]);
        let tally = |first| Tally {
            wins: count(first),
            draws: count(first + 1),
            losses: count(first + 2),
        };
        table.counts = Counts {
            all: tally(0),
            distinct: tally(3),
            longest: count(6) as u8,
        };
        table.bytes = head.len() as u64;
        for entry in head[HEADER..index_end]
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u64::from_le_bytes(bytes))
        {
            table.blocks.push(Block {
                offset: table.bytes,
                length: entry as u32,
                checksum: (entry >> 32) as u32,
            });
            table.bytes += u64::from(entry as u32);
        }
        // Compression can add a few bytes, and no more. A longer block would be read whole before
        // it failed.
        if table
            .blocks
            .iter()
            .any(|block| block.length as usize > 2 * BLOCK_BYTES)
        {
            return Err(table.damaged("a block is too long"));
        }
        if size != table.bytes {
            return Err(table.damaged(format!(
                "it has {size} bytes, and should have {}",
                table.bytes
            )));
        }
        Ok(table)
    }

    fn file(&self) -> Result<File, Error> {
        File::open(&self.path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Missing(self.id),
            _ => Error::io(&self.path)(error),
        })
    }

    fn damaged(&self, reason: impl Into<String>) -> Error {
        Error::Damaged {
            table: self.id,
            path: self.path.clone(),
            reason: reason.into(),
        }
    }

    fn block(&self, number: usize) -> Result<Vec<u8>, Error> {
        let Block {
            offset,
            length,
            checksum,
        } = self.blocks[number];
        let (mut file, mut stored) = (self.file()?, Vec::with_capacity(BLOCK_BYTES));
        let read = file
            .seek(SeekFrom::Start(offset))
            .and_then(|_| file.take(length.into()).read_to_end(&mut stored));
        read.map_err(Error::io(&self.path))?;
        if crc32fast::hash(&stored) != checksum {
            return Err(self.damaged(format!("block {number} fails its checksum")));
        }
        let values =
            (self.id.len() - number * values_per_block(self.id)).min(values_per_block(self.id));
        let bytes = zstd::bulk::decompress(&stored, BLOCK_BYTES).ok();
        let whole = bytes.filter(|bytes| bytes.len() == values.div_ceil(values_per_byte(self.id)));
        whole.ok_or_else(|| self.damaged(format!("block {number} does not decompress")))
    }

    /// The code at one place of the table.
    pub(crate) fn code(&self, place: usize) -> Result<u8, Error> {
        let (block, within) = (
            self.block(place / values_per_block(self.id))?,
            place % values_per_block(self.id),
        );
        Ok(if self.id.is_placing() {
            unpack(block[within / 4])[within % 4]
        } else {
            block[within]
        })
    }

    /// Every code of the table.
    pub(crate) fn codes(&self, threads: usize) -> Result<Vec<u8>, Error> {
        let mut codes = vec![0; self.id.len().next_multiple_of(values_per_byte(self.id))];
        let jobs = codes.chunks_mut(values_per_block(self.id)).enumerate();
        let results = workers::for_each_with_state(
            threads,
            jobs,
            || Ok(()),
            |result, (number, codes)| match self.block(number) {
                Ok(block) if self.id.is_placing() => {
                    codes
                        .as_chunks_mut()
                        .0
                        .iter_mut()
                        .zip(block)
                        .for_each(|(four, byte)| *four = unpack(byte));
                }
                Ok(block) => codes.copy_from_slice(&block),
                Err(error) => *result = Err(error),
            },
        );
        codes.truncate(self.id.len());
        results
            .into_iter()
            .collect::<Result<(), Error>>()
            .map(|()| codes)
    }
}

#[inline]
fn unpack(byte: u8) -> [u8; 4] {
    [byte & 3, byte >> 2 & 3, byte >> 4 & 3, byte >> 6]
}
