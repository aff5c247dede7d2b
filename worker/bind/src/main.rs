//! `bind WASM FOLDER [--keep-names] [--precompile]` does what `worker-build` would have `wasm-bindgen` do.
//! Those two programs take minutes to compile, and this one library of theirs takes seconds.

mod precompile;

use std::{env, fs, path::Path};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder, flags @ ..] = &arguments[..] else {
        bail!("usage: bind WASM FOLDER [--keep-names] [--precompile]");
    };
    let has = |flag| flags.iter().any(|it| it == flag);
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name("index")
        .module(true)?
        .typescript(false)
        // A panic names its file and line without them.
        .remove_name_section(!has("--keep-names"))
        .remove_producers_section(true)
        // After a panic, the next call gets a new instance.
        .reset_state_function(true)
        .force_enable_abort_handler(true)
        .generate_output()?;
    let mut on_starting = String::new();
    if has("--precompile") {
        precompile::add_to(output.wasm_mut());
        on_starting = format!("wasm.{}();\n", precompile::EXPORT);
    }
    output.emit(folder)?;

    // The runtime gives a compiled module for a plain import.
    let script = Path::new(folder).join("index.js");
    let text = fs::read_to_string(&script)?.replace("import source ", "import ");
    fs::write(&script, text + &on_starting)?;
    Ok(())
}
