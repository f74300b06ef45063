//! The HTTP API. It reads tables from storage, so any node can answer.

use std::{sync::Arc, time::Instant};

use axum::{
    Json,
    body::Body,
    extract::{
        Path, Query, Request, State,
        rejection::{JsonRejection, QueryRejection},
    },
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use liars_coach::OddsTable;
use liars_rules::{Record, Rules};
use liars_table::{
    Key, Table,
    protocol::{Catalogue, Code, Created, Denied, Invite, NewTable, RulesInfo},
};
use serde::Deserialize;

use super::{Client, Refused, client};
use crate::{
    App,
    code::{TableCode, damaged_table, no_such_table},
    hall, limits,
    socket::Socket,
    turns::{Turn, aside},
};

type Shared = State<Arc<App>>;
type Answer<T> = Result<T, Refused>;

#[derive(Deserialize)]
pub struct RulesQuery {
    game: String,
    #[serde(default)]
    rules: String,
}

#[derive(Deserialize)]
pub struct OddsQuery {
    game: String,
    #[serde(default)]
    rules: String,
    #[serde(default)]
    hand: String,
    total: Option<usize>,
    players: Option<usize>,
}

#[derive(Deserialize)]
pub struct GameQuery {
    game: Option<u32>,
}

pub async fn health(State(app): Shared) -> (StatusCode, &'static str) {
    match app.store.is_reachable() {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database is not answering\n"),
    }
}

pub async fn games() -> Json<Catalogue> {
    Json(Catalogue::complete())
}

pub async fn rules(Query(query): Query<RulesQuery>) -> Answer<Json<RulesInfo>> {
    let rules = liars_rules::game(&query.game).and_then(|game| Rules::parse(game, &query.rules));
    Ok(Json(RulesInfo::from(&rules.map_err(Denied::refused)?)))
}

pub async fn odds(
    State(app): Shared,
    client: Client,
    query: Result<Query<OddsQuery>, QueryRejection>,
) -> Answer<Json<OddsTable>> {
    app.limits.study(client.ip, 0.1)?;
    let Query(OddsQuery { game, rules, hand, total, players }) =
        query.map_err(|error| Denied::new(Code::Malformed, error.body_text()))?;
    study(app.studying.next().await, move || {
        liars_coach::odds_table(&game, &rules, &hand, total, players).map(Json).map_err(Denied::refused)
    })
    .await
}

pub async fn create(
    State(app): Shared,
    client: Client,
    new: Result<Json<NewTable>, JsonRejection>,
) -> Answer<Json<Created>> {
    let Json(new) = new.map_err(|error| Denied::new(Code::Malformed, error.body_text()))?;
    app.limits.new_table(client.ip)?;
    let (token, key) = Key::issue(&mut rand::rng());
    loop {
        let code = TableCode::random();
        let events = Table::create(code.as_str(), &new, key, 1.0, Instant::now(), &mut rand::rng())?
            .take_changes()
            .events;
        if app.store.create(code, &events).await? {
            return Ok(Json(Created { code: code.as_str().into(), token }));
        }
    }
}

pub async fn socket(
    State(app): Shared,
    Path(code): Path<String>,
    client: Client,
    request: Request,
) -> Answer<Response> {
    Ok(Socket::accept(request, client, move |socket| hall::welcome(app, code, socket))?)
}

pub async fn invite(
    State(app): Shared,
    Path(code): Path<String>,
    client: Client,
    headers: HeaderMap,
) -> Answer<Json<Invite>> {
    Ok(Json(client::invite(&app, &headers, find(&app, &client, &code).await?)))
}

pub async fn qr(
    app: Shared,
    code: Path<String>,
    client: Client,
    headers: HeaderMap,
) -> Answer<impl IntoResponse> {
    let code =
        qrcode::QrCode::new(&invite(app, code, client, headers).await?.link).map_err(Denied::refused)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<qrcode::render::svg::Color>().build()))
}

pub async fn record(
    State(app): Shared,
    Path(code): Path<String>,
    Query(query): Query<GameQuery>,
    client: Client,
) -> Answer<impl IntoResponse> {
    let code = find(&app, &client, &code).await?;
    let text = with_record(&app, &client, code, query.game, |record| Ok(record.to_string())).await?;
    let number = query.game.map(|number| format!("-{number}")).unwrap_or_default();
    Ok((
        [(
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"liars-{}{number}.txt\"", code.as_str()),
        )],
        text,
    ))
}

pub async fn review(
    State(app): Shared,
    Path(code): Path<String>,
    Query(query): Query<GameQuery>,
    client: Client,
) -> Answer<Response> {
    let code = find(&app, &client, &code).await?;
    with_record(&app, &client, code, query.game, |record| match record.replay() {
        Ok(referee) if referee.is_over() => reviewed(&record),
        _ => Err(Denied::refused("The review opens when the game is over.")),
    })
    .await
}

pub async fn review_text(State(app): Shared, client: Client, body: Body) -> Answer<Response> {
    app.limits.study(client.ip, 1.0)?;
    let too_long =
        |_| Denied::refused(format!("A pasted record has at most {} KiB.", limits::MAX_RECORD_BYTES >> 10));
    let text = axum::body::to_bytes(body, limits::MAX_RECORD_BYTES).await.map_err(too_long)?;
    study(app.studying.next().await, move || reviewed(&Record::from_bytes(&text).map_err(Denied::refused)?))
        .await
}

fn reviewed(record: &Record) -> Result<Response, Denied> {
    Ok(Json(liars_coach::review(record)).into_response())
}

/// The code of a table that exists, within the client's allowance of wrong guesses.
async fn find(app: &App, client: &Client, text: &str) -> Result<TableCode, Denied> {
    let code = TableCode::read(text)?;
    app.limits.look_up(client.ip, code)?;
    if !app.store.exists(code).await? {
        app.limits.missed(client.ip);
        return Err(no_such_table());
    }
    app.limits.found(client.ip, code);
    Ok(code)
}

/// Works on the record of one of a table's games, as anyone may see it.
async fn with_record<T: Send + 'static>(
    app: &App,
    client: &Client,
    code: TableCode,
    game: Option<u32>,
    work: impl FnOnce(Record) -> Result<T, Denied> + Send + 'static,
) -> Answer<T> {
    app.limits.study(client.ip, 1.0)?;
    let turn = app.studying.next().await;
    let log = app.store.read(code).await?.ok_or_else(no_such_table)?;
    study(turn, move || {
        let record =
            log.events().and_then(|events| liars_table::public_record(code.as_str(), events, game).ok());
        let record = record.ok_or_else(damaged_table)?;
        work(
            record
                .ok_or_else(|| Denied::new(Code::NotFound, "That game has not been played at this table."))?,
        )
    })
    .await
}

async fn study<T: Send + 'static>(
    turn: Turn,
    work: impl FnOnce() -> Result<T, Denied> + Send + 'static,
) -> Answer<T> {
    Ok(aside(turn, work)
        .await
        .ok_or_else(|| Denied::new(Code::Unavailable, "The server failed at that."))??)
}
