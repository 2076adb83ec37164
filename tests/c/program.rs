//! Compiles C programs and runs them against the cdylib of this very build.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path that no other test uses, even if each runs in a process of its own.
pub fn scratch_file(extension: &str) -> PathBuf {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c");
    fs::create_dir_all(&folder).unwrap();
    let test = std::thread::current().name().unwrap().replace("::", "-");
    folder.join(format!("{test}-{}.{extension}", TAKEN.fetch_add(1, Ordering::Relaxed)))
}

/// `cargo test` refreshes only the cdylib beside the test executable. The one a folder up, which
/// is also on the library path that Cargo sets, may be stale.
fn library_folder() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().to_owned()
}

pub fn library() -> PathBuf {
    library_folder().join(format!("{DLL_PREFIX}zuma{DLL_SUFFIX}"))
}

/// The C compiler, set for strict C99.
pub fn compiler() -> Command {
    let mut build = cc::Build::new();
    build.target(env!("ZUMA_TARGET")).host(env!("ZUMA_TARGET")).cargo_metadata(false);
    build.opt_level(1).debug(false).std("c99").include(project_file("include"));
    build.warnings(true).warnings_into_errors(true).flag("-pedantic").flag("-Wconversion");
    build.get_compiler().to_command()
}

/// Runs a tool that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended the program.
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

pub struct Program(PathBuf);

impl Program {
    pub fn compile(source: &Path) -> Self {
        let executable = scratch_file("out");
        let mut command = compiler();
        command.arg(source).arg("-o").arg(&executable).arg("-L").arg(library_folder());
        output_of(command.args(["-lzuma", "-pthread"]));
        Self(executable)
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with(arguments, Stdio::null())
    }

    pub fn run_script(&self, arguments: &[&str], script: &str) -> Run {
        let path = scratch_file("txt");
        fs::write(&path, script).unwrap();
        self.run_with(arguments, File::open(path).unwrap().into())
    }

    pub fn assert_refuses(&self, arguments: &[&str], cause: &str) {
        let run = self.run(arguments);
        assert_eq!((run.status, run.output.as_str()), (Some(2), ""));
        assert!(run.errors.replace(',', "").contains(cause), "{run:?}");
    }

    fn run_with(&self, arguments: &[&str], input: Stdio) -> Run {
        let mut command = Command::new(&self.0);
        command.env("LD_LIBRARY_PATH", library_folder()).env("DYLD_LIBRARY_PATH", library_folder());
        let finished = command.args(arguments).stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: finished.status.code(),
            output: text(finished.stdout),
            errors: text(finished.stderr),
        }
    }
}
