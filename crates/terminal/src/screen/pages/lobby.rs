//! A remote table before a game: who is here, and how it is set up.

use liars_table::protocol::{MemberState, TableState};

use crate::{
    client::Client,
    screen::{canvas::Canvas, theme},
    text,
};

pub fn draw(canvas: &mut Canvas, table: &TableState, client: &Client) {
    let mut felt = super::felt(canvas);
    felt.centre(1, &format!("Friends join at {}", client.session.link().unwrap_or_default()), theme::STRONG);
    let terms = [
        table.clock.map(|seconds| format!("{seconds} seconds a turn")),
        table.hints.then(|| "hints allowed".into()),
        table.locked.then(|| "locked".into()),
        (table.watching > 0).then(|| format!("{} watching", table.watching)),
    ];
    felt.centre(2, &terms.into_iter().flatten().collect::<Vec<_>>().join(" · "), theme::QUIET_ON_FELT);

    let mut list = felt.rows(3, usize::MAX);
    let columns = table.members.len().div_ceil(list.height().max(1)).max(1);
    let rows = table.members.len().div_ceil(columns);
    let width = (list.width() / columns).min(42);
    let mut list = list.middle(columns * width, rows);
    for (at, member) in table.members.iter().enumerate() {
        let mut row = list.part(at / rows * width, at % rows, width, 1);
        row.write(
            0,
            0,
            &text::fit(&member.name, width / 2),
            if member.seated { theme::STRONG } else { theme::PLAIN },
        );
        row.write(width / 2 + 1, 0, &roles(member, table, client), theme::QUIET_ON_FELT);
    }
}

fn roles(member: &MemberState, table: &TableState, client: &Client) -> String {
    let roles = [
        (Some(member.id) == client.me).then(|| "you".into()),
        (Some(member.id) == table.host).then(|| "host".into()),
        member.bot.map(|level| format!("{level} bot")),
        (!member.seated).then(|| "watching".into()),
        (!member.present).then(|| "away".into()),
    ];
    roles.into_iter().flatten().collect::<Vec<String>>().join(", ")
}
