//! Generates the C header into `OUT_DIR`. A test holds `include/zuma.h` equal to it.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The files of `src/ffi` that export something, in the order in which the header presents them.
const EXPORTING: [&str; 9] =
    ["status", "constants", "structs", "library", "handle", "position", "tasks", "play", "text"];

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
    builder.generate()?.write_to_file(Path::new(&env::var("OUT_DIR")?).join("zuma.h"));
    Ok(())
}
