use tokio_postgres::Client;

use super::{StoreError, failed};

/// Step N takes a database from version N to N + 1. A released step never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE liars_nodes (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        address text NOT NULL,
        pass text NOT NULL,
        until timestamptz NOT NULL
    );
    CREATE TABLE liars_tables (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        code text NOT NULL UNIQUE,
        owner bigint,
        epoch bigint NOT NULL DEFAULT 0,
        seq bigint NOT NULL DEFAULT 1,
        playing boolean NOT NULL DEFAULT false,
        changed timestamptz NOT NULL DEFAULT now()
    );
    CREATE TABLE liars_log (
        table_id bigint REFERENCES liars_tables ON DELETE CASCADE,
        seq bigint,
        body text NOT NULL,
        PRIMARY KEY (table_id, seq)
    );
"];

/// Nodes that start together take turns, by an advisory lock.
pub async fn migrate(client: &Client) -> Result<(), StoreError> {
    let begin = "BEGIN; SET LOCAL client_min_messages = warning; SELECT pg_advisory_xact_lock(1279869266);
        CREATE TABLE IF NOT EXISTS liars_migrations (version integer PRIMARY KEY)";
    client.batch_execute(begin).await.map_err(failed)?;
    let latest = client
        .query_typed_one("SELECT coalesce(max(version), 0) FROM liars_migrations", &[])
        .await
        .map_err(failed)?;
    let version = latest.get::<_, i32>(0) as usize;
    if version > MIGRATIONS.len() {
        return Err(StoreError::Newer("the PostgreSQL database".into()));
    }
    for (from, step) in MIGRATIONS.iter().enumerate().skip(version) {
        let step = format!("{step}; INSERT INTO liars_migrations VALUES ({})", from + 1);
        client.batch_execute(&step).await.map_err(failed)?;
    }
    client.batch_execute("COMMIT").await.map_err(failed)
}
