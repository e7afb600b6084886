//! Calls a solution with arguments from JSON lines, and keeps what it prints out of its answer.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::io::{AsRawFd, FromRawFd};
use std::thread::{self, JoinHandle};

const MOST_DEBUG_BYTES: u64 = 1 << 18;

/// What a solution may use without an import. Its own definitions win over these.
pub mod offered {
    pub use std::cell::RefCell;
    pub use std::collections::*;
    pub use std::rc::Rc;

    pub struct Solution;

    #[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode {
        pub val: i32,
        pub next: Option<Box<ListNode>>,
    }

    impl ListNode {
        pub fn new(val: i32) -> Self {
            ListNode { val, next: None }
        }
    }

    #[derive(PartialEq, Eq, Debug)]
    pub struct TreeNode {
        pub val: i32,
        pub left: Option<Rc<RefCell<TreeNode>>>,
        pub right: Option<Rc<RefCell<TreeNode>>>,
    }

    impl TreeNode {
        pub fn new(val: i32) -> Self {
            TreeNode {
                val,
                left: None,
                right: None,
            }
        }
    }
}

extern "C" {
    fn dup(descriptor: i32) -> i32;
    fn dup2(descriptor: i32, replaced: i32) -> i32;
    fn pipe(ends: *mut i32) -> i32;
}

/// The thread that passes standard output on to standard error. Dropping this waits for it, in a panic too.
struct Forwarder(Option<JoinHandle<io::Result<u64>>>);

impl Drop for Forwarder {
    fn drop(&mut self) {
        let _ = io::stdout().flush();
        unsafe { dup2(2, 1) };
        let _ = self.0.take().map(JoinHandle::join);
    }
}

/// Drops all but the start, so that printing cannot exceed the output limit.
fn forward(mut debug: File) -> io::Result<u64> {
    if io::copy(&mut (&debug).take(MOST_DEBUG_BYTES), &mut io::stderr())? == MOST_DEBUG_BYTES {
        eprintln!("\n[further debug output is dropped]");
        if let Ok(null) = File::options().write(true).open("/dev/null") {
            unsafe { dup2(null.as_raw_fd(), 1) };
        }
    }
    io::copy(&mut debug, &mut io::sink())
}

/// Prints the answer that a function writes for the input.
pub fn run(answer: fn(&mut Reader, &mut String)) {
    let mut input = Reader {
        text: String::new(),
        at: 0,
    };
    io::stdin().read_to_string(&mut input.text).expect(MALFORMED);
    let mut ends = [0; 2];
    let (mut results, debug) = unsafe {
        let results = File::from_raw_fd(dup(1));
        assert!(pipe(ends.as_mut_ptr()) == 0 && dup2(File::from_raw_fd(ends[1]).as_raw_fd(), 1) == 1);
        (results, File::from_raw_fd(ends[0]))
    };
    let _forwarder = Forwarder(Some(thread::spawn(move || forward(debug))));
    let mut json = String::new();
    answer(&mut input, &mut json);
    writeln!(results, "{json}").expect("cannot write the answer");
}

/// Constructs an object, and makes each call of a design problem.
pub fn design<T>(
    input: &mut Reader,
    json: &mut String,
    construct: impl Fn(&mut Reader) -> T,
    call: impl Fn(&mut T, &str, &mut Reader, &mut String),
) {
    let names: Vec<String> = input.next_value();
    input.expect(b"[[");
    let mut object = construct(input);
    json.push_str("[null");
    for name in &names[1..] {
        input.expect(b"],[");
        json.push(',');
        call(&mut object, name, input, json);
    }
    json.push(']');
    std::mem::forget(object);
}

const MALFORMED: &str = "the input is not JSON of the signature's types";

pub struct Reader {
    text: String,
    at: usize,
}

impl Reader {
    pub fn next_value<T: Json>(&mut self) -> T {
        self.accept(b',');
        T::read(self)
    }

    fn peek(&mut self) -> Option<u8> {
        self.at += self.text.as_bytes()[self.at..]
            .iter()
            .take_while(|byte| **byte <= b' ')
            .count();
        self.text.as_bytes().get(self.at).copied()
    }

    fn accept(&mut self, sign: u8) -> bool {
        let found = self.peek() == Some(sign);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, signs: &[u8]) {
        assert!(signs.iter().all(|sign| self.accept(*sign)), "{MALFORMED}");
    }

    fn word(&mut self) -> &str {
        self.peek();
        let rest = &self.text[self.at..];
        let length = rest
            .bytes()
            .take_while(|byte| *byte > b' ' && *byte != b',' && *byte != b']')
            .count();
        self.at += length;
        &rest[..length]
    }

    fn letter(&mut self) -> char {
        let letter = self.text[self.at..].chars().next().expect(MALFORMED);
        self.at += letter.len_utf8();
        letter
    }

    fn code_unit(&mut self) -> u32 {
        (0..4).fold(0, |unit, _| unit * 16 + self.letter().to_digit(16).expect(MALFORMED))
    }

    fn escaped(&mut self) -> char {
        match self.letter() {
            'u' => {
                let mut point = self.code_unit();
                if point >> 10 == 0x36 {
                    self.expect(b"\\u");
                    point = 0x10000 + ((point & 0x3ff) << 10) + (self.code_unit() & 0x3ff);
                }
                char::from_u32(point).expect(MALFORMED)
            }
            other => "bfnrt"
                .find(other)
                .map_or(other, |named| ['\x08', '\x0c', '\n', '\r', '\t'][named]),
        }
    }
}

pub trait Json {
    fn read(input: &mut Reader) -> Self;
    fn write(&self, json: &mut String);
}

macro_rules! words {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn read(input: &mut Reader) -> Self {
                input.word().parse().expect(MALFORMED)
            }

            fn write(&self, json: &mut String) {
                let _ = std::fmt::write(json, format_args!("{self}"));
                if json.ends_with("inf") {
                    json.replace_range(json.len() - 3.., "Infinity");
                }
            }
        }
    )*};
}

words!(i32, i64, u32, u64, usize, f64, bool);

impl Json for () {
    fn read(input: &mut Reader) {
        input.expect(b"null");
    }

    fn write(&self, json: &mut String) {
        json.push_str("null");
    }
}

/// The value of a node of a tree, or its absence.
impl Json for Option<i32> {
    fn read(input: &mut Reader) -> Self {
        Some(input.word())
            .filter(|word| *word != "null")
            .map(|word| word.parse().expect(MALFORMED))
    }

    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => ().write(json),
        }
    }
}

impl Json for String {
    fn read(input: &mut Reader) -> Self {
        input.expect(b"\"");
        let letters = std::iter::from_fn(|| match input.letter() {
            '"' => None,
            '\\' => Some(input.escaped()),
            letter => Some(letter),
        });
        letters.collect()
    }

    fn write(&self, json: &mut String) {
        json.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => json.extend(['\\', letter]),
                '\0'..='\x1f' => json.push_str(&format!("\\u{:04x}", letter as u32)),
                _ => json.push(letter),
            }
        }
        json.push('"');
    }
}

impl Json for char {
    fn read(input: &mut Reader) -> Self {
        String::read(input).chars().next().expect(MALFORMED)
    }

    fn write(&self, json: &mut String) {
        self.to_string().write(json);
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(input: &mut Reader) -> Self {
        input.expect(b"[");
        std::iter::from_fn(|| (!input.accept(b']')).then(|| input.next_value())).collect()
    }

    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, element) in self.iter().enumerate() {
            json.push_str(if index > 0 { "," } else { "" });
            element.write(json);
        }
        json.push(']');
    }
}

/// A macro, since the type of node may be the solution's own.
#[macro_export]
macro_rules! krait_list {
    ($node:ident) => {
        impl $crate::Json for Option<Box<$node>> {
            fn read(input: &mut $crate::Reader) -> Self {
                let values: Vec<i32> = input.next_value();
                values
                    .into_iter()
                    .rev()
                    .fold(None, |next, val| Some(Box::new($node { val, next })))
            }

            fn write(&self, json: &mut String) {
                let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
                $crate::Json::write(&nodes.map(|node| node.val).collect::<Vec<i32>>(), json);
            }
        }
    };
}

/// A macro, since the type of node may be the solution's own.
#[macro_export]
macro_rules! krait_tree {
    ($node:ident) => {
        impl $crate::Json for Option<std::rc::Rc<std::cell::RefCell<$node>>> {
            fn read(input: &mut $crate::Reader) -> Self {
                let leaf = |val| {
                    std::rc::Rc::new(std::cell::RefCell::new($node {
                        val,
                        left: None,
                        right: None,
                    }))
                };
                let values: Vec<Option<i32>> = input.next_value();
                let nodes: Vec<Self> = values.into_iter().map(|value| value.map(leaf)).collect();
                let mut taken = nodes.iter().cloned();
                let root = taken.next().flatten();
                for node in nodes.iter().flatten() {
                    let mut node = std::cell::RefCell::borrow_mut(node);
                    node.left = taken.next().flatten();
                    node.right = taken.next().flatten();
                }
                root
            }

            fn write(&self, json: &mut String) {
                let mut waiting = std::collections::VecDeque::from([self.clone()]);
                let mut values: Vec<Option<i32>> = Vec::new();
                while let Some(link) = waiting.pop_front() {
                    let node = link.as_ref().map(|node| std::cell::RefCell::borrow(node));
                    values.push(node.as_ref().map(|node| node.val));
                    waiting.extend(
                        node.iter()
                            .flat_map(|node| [node.left.clone(), node.right.clone()]),
                    );
                    assert!(
                        values.len() <= 10_000_001,
                        "the tree in the answer has a cycle, or too many nodes"
                    );
                }
                values.truncate(
                    values
                        .iter()
                        .rposition(Option::is_some)
                        .map_or(0, |last| last + 1),
                );
                $crate::Json::write(&values, json);
            }
        }
    };
}
