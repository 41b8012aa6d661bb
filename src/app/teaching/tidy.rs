//! Undoing what editors, scripts and chat windows do to JSON, so that a strict parser can read it.

/// Blanks out comments, a code fence, trailing commas, the `.0` of whole numbers and the quotes
/// around them. Nothing moves, so the parser's line and column still point into the file.
pub fn tidy(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut last_comma, mut is_seed) = (0, None, false);
    while at < bytes.len() {
        let rest = &bytes[at..];
        let run = |is_part: fn(&u8) -> bool| {
            1 + rest[1..].iter().take_while(|byte| is_part(byte)).count()
        };
        let length = match rest {
            [b'/', b'/', ..] | [b'`', ..] => {
                let length = run(|&byte| byte != b'\n');
                bytes[at..at + length].fill(b' ');
                length
            }
            [b'"', ..] => {
                let string = &rest[..string_length(rest)];
                let (length, was_seed) = (string.len(), is_seed);
                (is_seed, last_comma) = (string == b"\"seed\"", None);
                // A seed is the one number that belongs in quotes.
                if let [b'"', digits @ .., b'"'] = string
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit)
                    && !was_seed
                {
                    (bytes[at], bytes[at + length - 1]) = (b' ', b' ');
                }
                length
            }
            [b'.', b'0', ..] => {
                let length = run(|&byte| byte == b'0');
                if !rest.get(length).is_some_and(u8::is_ascii_alphanumeric) {
                    bytes[at..at + length].fill(b' ');
                }
                length
            }
            [byte, ..] if !byte.is_ascii_whitespace() => {
                let byte = *byte;
                if let (b']' | b'}', Some(comma)) = (byte, last_comma) {
                    bytes[comma] = b' ';
                }
                last_comma = (byte == b',').then_some(at);
                1
            }
            _ => 1,
        };
        at += length;
    }
    bytes
}

/// With both its quotes, or to the end if it is never closed.
fn string_length(bytes: &[u8]) -> usize {
    let mut is_escaped = false;
    let close = bytes[1..].iter().position(|&byte| {
        let is_close = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_close
    });
    close.map_or(bytes.len(), |close| close + 2)
}
