use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(liars completions bash)
  liars completions fish > ~/.config/fish/completions/liars.fish")]
pub struct Args {
    /// The shell to write them for
    shell: Shell,
}

pub fn run(args: Args) -> Result<()> {
    // Written to memory first, since the generator panics if its reader has gone.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "liars", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
