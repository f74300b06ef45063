//! The pages, scripts and styles in `web/`, embedded in the binary and served as written.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::app::App;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Site;

pub async fn file(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = match uri.path().trim_matches('/') {
        "" => "index.html".to_owned(),
        table if table.starts_with("t/") => "table.html".to_owned(),
        page if !page.contains('.') => format!("{page}.html"),
        file => file.to_owned(),
    };
    let file = match &app.config.site {
        Some(folder) if !path.contains("..") => {
            rust_embed::utils::read_file_from_fs(&folder.join(&path)).ok()
        }
        _ => Site::get(&path),
    };
    let Some(file) = file else { return (StatusCode::NOT_FOUND, "There is no such page.").into_response() };
    let hash = file.metadata.sha256_hash();
    let tag = format!("W/\"{:016x}\"", u64::from_be_bytes(std::array::from_fn(|i| hash[i])));
    let unchanged = headers.get(header::IF_NONE_MATCH).is_some_and(|theirs| *theirs == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".into())];
    if unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = file.metadata.mimetype();
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    (caching, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], file.data).into_response()
}
