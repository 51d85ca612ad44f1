use std::collections::HashSet;

use dicegrid::{ErrorKind, Key};

use crate::oracle;

#[test]
fn keys_equal_the_oracle() {
    for number in [0, 1, 1 << 32, 0x0123_4567_89ab_cdef, u64::MAX] {
        let (key, bits) = (Key::new(number), oracle::seed_key(number));
        assert_eq!(key.to_bits(), bits);
        assert_eq!(key.child(number).to_bits(), oracle::child(bits, number));
        for text in
            ["", "a", "8 bytes!", "thermostat", "größe", "03", "+3", "-3", "18446744073709551616"]
        {
            assert_eq!(key.named(text).to_bits(), oracle::named(bits, text));
        }
    }
}

#[test]
fn paths_that_a_careless_hash_confuses_all_differ() {
    let key = Key::new(0);
    let keys = [
        Key::from_bits(0),
        key,
        key.child(0),
        key.child(0).child(0),
        key.child(1),
        key.child(1).child(2),
        key.child(2).child(1),
        key.child(7).child(7),
        key.child(1 << 32),
        key.child(1 << 63),
        key.named(""),
        key.named("\0"),
        key.named("ab"),
        key.named("a").named("b"),
        key.child(u64::from(b'a')),
        key.named("a"),
        Key::new(1),
        Key::new(1 + (1 << 40)),
        Key::new(1).child(0),
    ];
    assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len());
}

#[test]
fn a_number_as_text_is_that_child() {
    for label in [0, 3, u64::MAX] {
        assert_eq!(Key::new(5).named(&label.to_string()), Key::new(5).child(label));
    }
}

#[test]
fn keys_survive_text() {
    for key in [Key::new(u64::MAX), Key::from_bits(1)] {
        assert_eq!(key.to_string().parse(), Ok(key));
    }
    for text in ["", "7", &"g".repeat(32), &"0".repeat(33), &format!("+{}", "0".repeat(31))] {
        assert_eq!(text.parse::<Key>().unwrap_err().kind(), ErrorKind::Parse);
    }
}

#[cfg(feature = "serde")]
#[test]
fn keys_survive_json_as_strings() {
    let key = Key::new(u64::MAX);
    let json = serde_json::to_string(&key).unwrap();
    assert_eq!(json, format!("\"{key}\""));
    assert_eq!(serde_json::from_str::<Key>(&json).unwrap().child(3), key.child(3));
}
