//! The networks' files: a folder for each size of round, with a file for each network.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use liars_bots::parts::{BIDDER, Brain, Expert, Net, PASSER, READER};
use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::league::Kind;

/// The folder that `liars-bots` takes its networks from.
pub const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../bots/data");

/// Networks that know nothing.
pub fn untrained() -> Expert {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut net = |shape| {
        let mut net = Net::new(shape, |inputs| rng.random_range(-1.0..1.0) * (4.0 / inputs as f32).sqrt());
        net.layers.last_mut().into_iter().flatten().for_each(|weight| *weight *= 0.05);
        net
    };
    let brain = Brain { reader: net(READER), bidder: net(BIDDER), passer: net(PASSER) };
    Expert { table: brain.clone(), duel: brain }
}

pub fn load(folder: &Path) -> Result<Expert> {
    let brain = |size: &str| {
        let net = |name: &str, shape| {
            let path = folder.join(size).join(name);
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            Net::from_bytes(shape, &bytes)
                .with_context(|| format!("{} is a network of another shape", path.display()))
        };
        anyhow::Ok(Brain {
            reader: net("reader.net", READER)?,
            bidder: net("bidder.net", BIDDER)?,
            passer: net("passer.net", PASSER)?,
        })
    };
    Ok(Expert { table: brain("table")?, duel: brain("duel")? })
}

/// Saves the networks that play this kind of round.
pub fn save(expert: &Expert, kind: Kind, folder: &Path) -> Result<()> {
    for (name, brain) in [("table", &expert.table), ("duel", &expert.duel)] {
        let nets: &[_] = match kind {
            Kind::Auction => &[("reader.net", &brain.reader), ("bidder.net", &brain.bidder)],
            Kind::Cup => &[("passer.net", &brain.passer)],
        };
        let folder = folder.join(name);
        fs::create_dir_all(&folder)
            .and_then(|()| {
                nets.iter().try_for_each(|(name, net)| fs::write(folder.join(name), net.to_bytes()))
            })
            .with_context(|| format!("cannot write to {}", folder.display()))?;
    }
    Ok(())
}
