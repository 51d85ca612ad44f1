//! Feeds the fuzzer's bytes to the readers of JSON, and each quoted string in them to the parsers.

#![no_main]

#[path = "../../crates/dicegrid/tests/record/readers.rs"]
mod readers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    readers::read_record(bytes);
    let text = String::from_utf8_lossy(bytes);
    readers::read_stored(&text);
    text.split('"').for_each(readers::read_text);
});
