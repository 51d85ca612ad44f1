//! Feeds the fuzzer's bytes to the record reader, and each quoted string in them to the parsers.

#![no_main]

#[path = "../../crates/dicegrid/tests/record/readers.rs"]
mod readers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    readers::read_record(bytes);
    String::from_utf8_lossy(bytes).split('"').for_each(readers::read_text);
});
