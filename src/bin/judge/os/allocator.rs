//! An allocator that holds a program to a limit on the memory that it reserves, as Windows does.
//!
//! Linux and macOS only count a page once it is touched, so no outside observer can tell a large
//! `vec![0; n]` from a thread's unused stack. This file is therefore also built as a crate of its
//! own, and linked into the programs for a judge that counts reserved memory. No paste has it.
#![allow(dead_code)] // The judge itself only needs the variable's name.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::{env, ptr};

/// The environment variable that has the limit, in bytes.
pub const MEMORY_LIMIT: &str = "JUDGE_MEMORY_LIMIT";

/// A smaller block is touched as soon as it is handed out, and not counting it keeps it fast.
const PAGE: usize = 4096;

#[cfg_attr(judge_allocator, global_allocator)]
static ALLOCATOR: Limited = Limited { reserved: AtomicUsize::new(0) };

struct Limited {
    /// The bytes in all live blocks of a page or more.
    reserved: AtomicUsize,
}

impl Limited {
    /// Changes a block from `old` to `new` bytes by calling `allocate`, unless that is too much.
    fn resize(&self, old: usize, new: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        if old < PAGE && new < PAGE {
            return allocate();
        }
        let others = self.reserved.load(Relaxed) - counted(old);
        if others.saturating_add(new) > limit() {
            return ptr::null_mut();
        }
        let block = allocate();
        if !block.is_null() {
            self.reserved.fetch_add(counted(new), Relaxed);
            self.reserved.fetch_sub(counted(old), Relaxed);
        }
        block
    }
}

fn counted(bytes: usize) -> usize {
    if bytes < PAGE {
        0
    } else {
        bytes
    }
}

/// What the heap may have. Reading it only allocates small blocks, so this does not call itself.
fn limit() -> usize {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    *LIMIT.get_or_init(|| {
        let given = env::var(MEMORY_LIMIT).ok().and_then(|text| text.parse().ok());
        given.unwrap_or(usize::MAX).saturating_sub(zeroed_statics())
    })
}

/// The bytes of the statics that start as zeros, such as a large global array.
#[cfg(target_os = "linux")]
fn zeroed_statics() -> usize {
    extern "C" {
        static __bss_start: u8;
        static _end: u8;
    }
    // SAFETY: the linker defines both symbols, and only their addresses are taken.
    unsafe { &_end as *const u8 as usize - &__bss_start as *const u8 as usize }
}

#[cfg(not(target_os = "linux"))]
fn zeroed_statics() -> usize {
    0
}

// SAFETY: each method passes its arguments on to `System`, or else reports a failure.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size(), || System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.resize(0, layout.size(), || System.alloc_zeroed(layout))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        self.resize(layout.size(), bytes, || System.realloc(block, layout, bytes))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if layout.size() >= PAGE {
            self.reserved.fetch_sub(layout.size(), Relaxed);
        }
        System.dealloc(block, layout)
    }
}
