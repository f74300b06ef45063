//! A table's jobs, run off the message thread and sent back to its task.

use std::sync::Arc;

use liars_bots::BotData;
use liars_table::Job;

use super::command::{Command, CommandSender};
use crate::{app::App, limits::Address};

/// Addresses take turns at the workers with the jobs that they have asked for.
pub fn spawn(app: Arc<App>, job: Box<Job>, asker: Option<Address>, table: CommandSender) {
    tokio::spawn(async move {
        let queue = asker.map(|address| app.limits.queues(address).hints);
        let _turn = match &queue {
            Some(queue) => Some(queue.acquire().await),
            None => None,
        };
        let fallback = job.fallback();
        let outcome =
            app.bot_workers.worker().await.run(move || job.run(BotData::built_in())).await.or_else(|| {
                tracing::error!("a bot or a hint failed");
                fallback
            })?;
        table.send(Command::Finished(outcome)).ok()
    });
}
