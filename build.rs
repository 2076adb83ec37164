//! Generates the C header into `OUT_DIR`. A test holds `include/zuma.h` equal to it.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The files of `src/ffi` that export something, in the order in which the header presents them.
const EXPORTING: [&str; 14] = [
    "status",
    "constants",
    "structs",
    "field_structs",
    "pack_structs",
    "library",
    "handle",
    "position",
    "feed",
    "tasks",
    "field",
    "play",
    "text",
    "pack",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    // The cc crate needs the target's name, which Cargo tells build scripts and not tests.
    println!("cargo::rustc-env=ZUMA_TARGET={}", env::var("TARGET")?);
    let mut config = cbindgen::Config::from_file("cbindgen.toml")?;
    config.header = Some(fs::read_to_string("src/ffi/preamble.h")?.trim_end().to_owned());
    let builder =
        EXPORTING.iter().fold(cbindgen::Builder::new().with_config(config), |builder, name| {
            builder.with_src(format!("src/ffi/{name}.rs"))
        });
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    let header: String = String::from_utf8(header)?.lines().map(with_calling_convention).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("zuma.h"), header)?;
    Ok(())
}

/// MSVC takes a calling convention only just before a function's name, where cbindgen cannot put one.
fn with_calling_convention(line: &str) -> String {
    const CONVENTION: &str = "ZUMA_CALL ";
    let is_comment = line.trim_start().starts_with(['/', '*']);
    let is_aligned_parameter = line.starts_with("    ");
    if is_comment {
        format!("{line}\n")
    } else if is_aligned_parameter {
        format!("{}{line}\n", " ".repeat(CONVENTION.len()))
    } else {
        format!("{}\n", line.replacen("zuma_", &format!("{CONVENTION}zuma_"), 1))
    }
}
