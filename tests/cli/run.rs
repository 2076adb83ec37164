//! Starts the tool and collects what it prints.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// The folder of the faulty packs.
pub const PACKS: &str = "tests/cli/packs";
/// Each command that reads a pack, up to the pack's path.
pub const READERS: [&str; 4] = ["check", "solve --file", "moves --file", "advise --file"];

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    pub fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    /// One field of every line, as an array.
    pub fn field(&self, name: &str) -> Value {
        self.objects().iter().map(|object| object[name].clone()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "no '{cause}' in: {}", self.err);
    }
}

/// The tool in the project's root, with these arguments and every stream piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zuma-cli"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().expect("no signal ends the tool"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The tool may rightly stop reading early.
        scope.spawn(move || drop(stdin.write_all(input)));
        finish(child)
    })
}
