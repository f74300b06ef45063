//! The site: the pages, scripts and styles in `web/`, served as written, and the catalogue of words as a module.
#![warn(missing_docs)]

use std::{
    borrow::Cow,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    sync::LazyLock,
};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

/// One of the site's files.
#[derive(Clone)]
pub struct File {
    /// Its contents.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type, without a charset. All text is UTF-8.
    pub media_type: String,
    /// A number that changes when its contents do.
    pub version: u64,
}

static WORDS: LazyLock<File> = LazyLock::new(|| {
    let catalogue = serde_json::to_string(&liars_words::export::english()).expect("it is plain data");
    let mut hasher = DefaultHasher::new();
    catalogue.hash(&mut hasher);
    let bytes = format!("export default {catalogue};\n").into_bytes().into();
    File { bytes, media_type: "text/javascript".into(), version: hasher.finish() }
});

/// The file that a URL's path names. It is read from `folder`, if one is given in place of the built-in site.
pub fn file(url_path: &str, folder: Option<&Path>) -> Option<File> {
    let path = match url_path.trim_matches('/') {
        "words/en.js" => return Some(WORDS.clone()),
        "" => "index.html".to_owned(),
        table if table.starts_with("t/") => "table.html".to_owned(),
        page if !page.contains('.') => format!("{page}.html"),
        file => file.to_owned(),
    };
    let file = match folder {
        Some(folder) if !path.contains("..") => {
            rust_embed::utils::read_file_from_fs(&folder.join(&path)).ok()?
        }
        _ => Web::get(&path)?,
    };
    let hash = file.metadata.sha256_hash();
    let version = u64::from_be_bytes(std::array::from_fn(|at| hash[at]));
    Some(File { media_type: file.metadata.mimetype().into(), bytes: file.data, version })
}
