//! The networks' files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use liars_bots::parts::{BIDDER, Brain, Net, PASSER, READER};
use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::league::League;

/// Where a league's networks lie within the folder of them all.
pub fn folder(all: &Path, league: League) -> PathBuf {
    match league {
        League::Table => all.to_owned(),
        League::Duel => all.join("duel"),
    }
}

/// Networks that know nothing.
pub fn untrained() -> Brain {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut net = |widths| {
        let mut net = Net::new(widths, |inputs| rng.random_range(-1.0..1.0) * (4.0 / inputs as f32).sqrt());
        net.layers.last_mut().into_iter().flatten().for_each(|weight| *weight *= 0.05);
        net
    };
    Brain { reader: net(READER), bidder: net(BIDDER), passer: net(PASSER) }
}

pub fn load(folder: &Path) -> Result<Brain> {
    let net = |name: &str, widths| {
        let path = folder.join(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Net::from_bytes(widths, &bytes)
            .with_context(|| format!("{} is a network of another shape", path.display()))
    };
    Ok(Brain {
        reader: net("reader.net", READER)?,
        bidder: net("bidder.net", BIDDER)?,
        passer: net("passer.net", PASSER)?,
    })
}

pub fn save(brain: &Brain, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, net) in
        [("reader.net", &brain.reader), ("bidder.net", &brain.bidder), ("passer.net", &brain.passer)]
    {
        fs::write(folder.join(name), net.to_bytes())
            .with_context(|| format!("cannot write to {}", folder.display()))?;
    }
    Ok(())
}
