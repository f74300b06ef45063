//! A URL's TLS parameters, with the meanings that libpq gives them.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use rustls::{
    ClientConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio_postgres::config::SslMode;

use super::{
    StoreError,
    certificate::{Roots, Verifier},
    unusable,
};

/// `sslmode`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

impl FromStr for Mode {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Mode, StoreError> {
        match text {
            "disable" => Ok(Mode::Disable),
            "allow" => Ok(Mode::Allow),
            "prefer" => Ok(Mode::Prefer),
            "require" => Ok(Mode::Require),
            "verify-ca" => Ok(Mode::VerifyCa),
            "verify-full" => Ok(Mode::VerifyFull),
            _ => Err(unusable("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")),
        }
    }
}

impl Mode {
    /// The driver's modes to try, in order.
    pub fn attempts(self) -> &'static [SslMode] {
        match self {
            Mode::Disable => &[SslMode::Disable],
            Mode::Allow => &[SslMode::Disable, SslMode::Prefer],
            Mode::Prefer => &[SslMode::Prefer, SslMode::Disable],
            Mode::Require | Mode::VerifyCa | Mode::VerifyFull => &[SslMode::Require],
        }
    }
}

#[derive(Debug, Default)]
pub struct Tls {
    pub mode: Option<Mode>,
    /// `sslrootcert`: a file, or `system`.
    pub roots: Option<PathBuf>,
    pub client_certificate: Option<PathBuf>,
    pub client_key: Option<PathBuf>,
}

impl Tls {
    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or(if self.names_system_roots() { Mode::VerifyFull } else { Mode::Prefer })
    }

    pub fn client_config(&self) -> Result<ClientConfig, StoreError> {
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but needs only a C compiler")]
        let provider = rustls::crypto::ring::default_provider();
        let verifier = Verifier {
            roots: self.trusted()?.map(Roots::new),
            checks_name: self.mode() == Mode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .map_err(unusable)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match (&self.client_certificate, &self.client_key) {
            (None, None) => builder.with_no_client_auth(),
            (Some(certificate), Some(key)) => {
                let key = PrivateKeyDer::from_pem_file(key).map_err(|error| unreadable(key, error))?;
                let config = builder.with_client_auth_cert(read_certificates(certificate)?, key);
                config.map_err(|error| unreadable(certificate, error))?
            }
            _ => return Err(unusable("sslcert and sslkey must be given together")),
        };
        config.alpn_protocols = vec![b"postgresql".into()];
        Ok(config)
    }

    /// The certificates that can vouch for the server, or `None` if any server will do.
    fn trusted(&self) -> Result<Option<Vec<CertificateDer<'static>>>, StoreError> {
        let file = self.roots.clone().or_else(users_root_file).filter(|_| !self.names_system_roots());
        match (self.mode(), file) {
            (Mode::Disable, _) => Ok(None),
            (_, Some(file)) => read_certificates(&file).map(Some),
            (Mode::VerifyFull, None) => Ok(Some(rustls_native_certs::load_native_certs().certs)),
            // Anyone can get a certificate from the system's authorities, so only the name on it proves anything.
            _ if self.names_system_roots() => Err(unusable("sslrootcert=system needs sslmode=verify-full")),
            (Mode::VerifyCa, None) => Err(unusable("sslmode=verify-ca needs sslrootcert=FILE")),
            (Mode::Allow | Mode::Prefer | Mode::Require, None) => Ok(None),
        }
    }

    fn names_system_roots(&self) -> bool {
        self.roots.as_deref() == Some(Path::new("system"))
    }
}

fn users_root_file() -> Option<PathBuf> {
    std::env::home_dir().map(|home| home.join(".postgresql/root.crt")).filter(|file| file.exists())
}

fn read_certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>, StoreError> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(certificates) if certificates.is_empty() => Err(unreadable(file, "it holds no PEM certificate")),
        read => read.map_err(|error| unreadable(file, error)),
    }
}

fn unreadable(file: &Path, cause: impl std::fmt::Display) -> StoreError {
    unusable(format!("cannot use {}: {cause}", file.display()))
}
