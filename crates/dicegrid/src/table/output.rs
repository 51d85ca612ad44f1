//! The buffer that a method's kernel writes to.

use core::ops::Range;

use crate::Region;
use crate::table::value::{Form, Value, Word};

/// Turns words into the bits of values, in place. They come as `u32`s, two for a 64-bit word, so
/// that one type serves both widths.
pub(crate) type Transform<'a> = &'a dyn Fn(&mut [u32]);

/// Words to gather for one call of the transform: enough to hide the call, and still in cache.
pub(crate) const RUN: usize = 1024;
/// Transforms are slow on what is left after whole groups of vectors, so that waits for more.
const GROUP: usize = 64;

/// The caller's buffer, seen as words.
///
/// A kernel stores words in `form`, a run at a time. A distribution then transforms each run where
/// it lies, so methods and distributions are compiled once each, not once for every pairing.
pub struct Output<'a, W> {
    words: &'a mut [W],
    pub(crate) form: Form,
    transform: Option<Transform<'a>>,
    untransformed: Range<usize>,
}

/// An [`Output`] of either width. Kernels take this, so that they are compiled in this crate.
pub enum AnyOutput<'a> {
    Narrow(Output<'a, u32>),
    Wide(Output<'a, u64>),
}

impl<'a> AnyOutput<'a> {
    #[inline]
    pub(crate) fn new<T: Value>(
        values: &'a mut [T],
        form: Form,
        transform: Option<Transform<'a>>,
    ) -> Self {
        if T::Word::HAS_LOW {
            Self::Wide(Output::new(bytemuck::cast_slice_mut(values), form, transform))
        } else {
            Self::Narrow(Output::new(bytemuck::cast_slice_mut(values), form, transform))
        }
    }
}

/// Runs the body, which is generic over the width, on `&mut Output`, and completes the transform.
macro_rules! write_words {
    ($any:expr, $output:ident => $body:expr) => {
        match $any {
            $crate::table::output::AnyOutput::Narrow(output) => output.write(|$output| $body),
            $crate::table::output::AnyOutput::Wide(output) => output.write(|$output| $body),
        }
    };
}
pub(crate) use write_words;

impl<'a, W: Word> Output<'a, W> {
    #[inline]
    fn new(words: &'a mut [W], form: Form, transform: Option<Transform<'a>>) -> Self {
        Self { words, form, transform, untransformed: 0..0 }
    }

    pub(crate) fn write(mut self, kernel: impl FnOnce(&mut Self)) {
        if !self.words.is_empty() {
            kernel(&mut self);
            self.flush(self.untransformed.len());
        }
    }

    /// The next run of the buffer. The kernel must write all of it, and never ask for it again.
    #[inline(always)]
    pub(crate) fn run(&mut self, offset: usize, len: usize) -> &mut [W] {
        if self.transform.is_some() {
            let pending = self.untransformed.len();
            if offset != self.untransformed.end {
                self.flush(pending);
                self.untransformed.start = offset;
            } else if pending >= RUN {
                self.flush(pending - pending % GROUP);
            }
            self.untransformed.end = offset + len;
        }
        &mut self.words[offset..][..len]
    }

    /// Writes a part of the buffer's region by look-ups, which for a few cells beats a fill.
    #[inline(always)]
    pub(crate) fn write_each(&mut self, part: Region, whole: Region, word: impl Fn(u64, u64) -> W) {
        for row in part.rows.iter() {
            for column in part.columns.iter() {
                let value = self.form.apply(word(row, column));
                self.run(whole.offset(row, column), 1)[0] = value;
            }
        }
    }

    /// The buffer from here on, for a kernel that writes several runs at once and then names each.
    #[inline(always)]
    pub(crate) fn ahead(&mut self, offset: usize) -> &mut [W] {
        &mut self.words[offset..]
    }

    /// Where an element is, for prefetching.
    #[inline(always)]
    pub(crate) fn address(&self, offset: usize) -> *const W {
        self.words.as_ptr().wrapping_add(offset)
    }

    fn flush(&mut self, len: usize) {
        if let Some(transform) = self.transform {
            transform(bytemuck::cast_slice_mut(&mut self.words[self.untransformed.start..][..len]));
            self.untransformed.start += len;
        }
    }
}
