//! Bots' moves and hints, thought out off the message thread and sent back to the table's task.

use std::sync::Arc;

use liars_table::{BotTurn, Key, protocol::Update};

use super::command::{Command, CommandSender};
use crate::{app::App, limits::Address};

pub struct BotRunner {
    pub app: Arc<App>,
    pub table: CommandSender,
}

impl BotRunner {
    pub fn play(&self, BotTurn { seq, level, view, dossier }: BotTurn) {
        let app = self.app.clone();
        let table = self.table.clone();
        tokio::spawn(async move {
            let seen = view.clone();
            let worker = app.bot_workers.worker().await;
            let chosen = worker.run(move || level.choose(&seen, &dossier, &mut rand::rng())).await;
            let mv = chosen.filter(|&mv| view.check(mv).is_ok()).or_else(|| {
                tracing::error!(%level, "a bot failed to move, so any legal move is made for it");
                view.legal().pop()
            })?;
            table.send(Command::PlayBot(seq, mv)).ok()
        });
    }

    /// Sends the holder of `key` a hint for the state numbered `seq`. Addresses take turns at the workers.
    pub fn hint(
        &self,
        key: Key,
        address: Address,
        seq: u32,
        think: impl FnOnce() -> liars_coach::Hint + Send + 'static,
    ) {
        let app = self.app.clone();
        let table = self.table.clone();
        tokio::spawn(async move {
            let queue = app.limits.queues(address).hints;
            let _turn = queue.acquire().await;
            let hint = app.bot_workers.worker().await.run(think).await?;
            let text = hint.best().map(|mv| mv.to_string()).unwrap_or_default();
            table.send(Command::SendTo(key, Update::Hint { seq, text, sentence: hint.sentence }.into())).ok()
        });
    }
}
