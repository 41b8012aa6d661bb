//! A tokenizer for MySQL's SQL: words, quoted text, symbols and the ends of statements.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// Without its quotes.
    pub text: &'a str,
    pub line: u32,
    pub begins_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    Quoted,
    Symbol,
    End,
    /// A quote or a comment that the file ends in.
    Unclosed,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: u32,
    /// What ends a statement. A dump changes it around triggers, whose bodies hold semicolons.
    delimiter: &'a str,
    /// The line of the latest token, and whether that ended a statement.
    latest: (u32, bool),
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Symbol)
            && self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Quoted)
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            delimiter: ";",
            latest: (0, true),
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').map(|_| 1).sum::<u32>();
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Stops at a comment that is never closed.
    fn skip_blanks(&mut self) {
        loop {
            let is_blank = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
            self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            if ["--", "#", "```"]
                .iter()
                .any(|it| self.rest.starts_with(it))
            {
                self.take_line();
            } else if let Some(end) = self.rest.strip_prefix("/*").and_then(|it| it.find("*/")) {
                self.take(end + "/**/".len());
            } else {
                return;
            }
        }
    }

    /// A doubled quote, and in a string anything after a backslash, does not close it.
    fn quoted(&mut self, quote: u8) -> (TokenKind, &'a str) {
        let (bytes, mut place) = (self.rest.as_bytes(), 1);
        while let Some(&byte) = bytes.get(place) {
            let is_doubled = byte == quote && bytes.get(place + 1) == Some(&quote);
            if is_doubled || (byte == b'\\' && quote != b'`') {
                place += 2;
            } else if byte == quote {
                return (TokenKind::Quoted, &self.take(place + 1)[1..place]);
            } else {
                place += 1;
            }
        }
        (TokenKind::Unclosed, self.take(self.rest.len()))
    }

    fn word(&mut self, is_number: bool) -> &'a str {
        let goes_on = |&(place, symbol): &(usize, char)| {
            (is_of_a_word(symbol) || (is_number && symbol == '.'))
                && !self.rest[place..].starts_with(self.delimiter)
        };
        let end = self.rest.char_indices().find(|it| !goes_on(it));
        self.take(end.map_or(self.rest.len(), |(place, _)| place))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_blanks();
        let (first, line) = (self.rest.chars().next()?, self.line);
        let (mut kind, text) = match first {
            _ if self.rest.starts_with(self.delimiter) => {
                (TokenKind::End, self.take(self.delimiter.len()))
            }
            _ if self.rest.starts_with("/*") => (TokenKind::Unclosed, self.take(self.rest.len())),
            '\'' | '"' | '`' => self.quoted(self.rest.as_bytes()[0]),
            _ if is_of_a_word(first) => (TokenKind::Word, self.word(first.is_ascii_digit())),
            _ => (TokenKind::Symbol, self.take(first.len_utf8())),
        };
        let (latest_line, begins_statement) = self.latest;
        if kind == TokenKind::Word && begins_statement && text.eq_ignore_ascii_case("delimiter") {
            let named = self.take_line().split_whitespace().next();
            // The delimiter is compared at every character of the file, so its length is limited.
            self.delimiter = named.filter(|it| it.len() <= 16).unwrap_or(";");
            kind = TokenKind::End;
        }
        self.latest = (self.line, kind == TokenKind::End);
        Some(Token {
            kind,
            text,
            line,
            begins_line: line > latest_line,
        })
    }
}

fn is_of_a_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}
