//! Handing out the site's files.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::{app::App, denial::Denial};

pub async fn file(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    let Some(file) = liars_site::file(uri.path(), app.config.site.as_deref()) else {
        return (StatusCode::NOT_FOUND, Denial::NoSuchPage.to_string()).into_response();
    };
    let tag = format!("W/\"{:016x}\"", file.version);
    let unchanged = headers.get(header::IF_NONE_MATCH).is_some_and(|theirs| *theirs == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".into())];
    if unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = file.media_type;
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    (caching, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], file.bytes).into_response()
}
