//! PostgreSQL over TLS, with certificates made by `openssl`.

use std::fs;

use crate::{
    postgres::{Postgres, refusal},
    witness::Witness,
};

const NAMED: &str = "-addext subjectAltName=DNS:localhost";
const SIGNED: &str = "-addext basicConstraints=CA:FALSE -CA ca.crt -CAkey ca.key";

/// A PostgreSQL that asks for a password, and two authorities: `ca` and `stranger`.
struct Secured(Postgres);

impl Secured {
    fn new() -> Secured {
        let secured = Secured(Postgres::start());
        secured.0.sql("SET synchronous_commit = on; ALTER USER liars PASSWORD 'secret'");
        secured.issue("ca", "-subj /CN=ca");
        secured.issue("stranger", "-subj /CN=stranger");
        secured
    }

    fn openssl(&self, arguments: &str) {
        self.0.run("openssl", &arguments.split(' ').collect::<Vec<_>>());
    }

    fn issue(&self, name: &str, options: &str) {
        self.openssl(&format!(
            "req -x509 -newkey rsa:2048 -nodes -keyout {name}.key -out {name}.crt {options}"
        ));
    }

    /// Restarts with `server.crt`. `access` is the one line of `pg_hba.conf`.
    fn restart(&self, access: &str, settings: &str) {
        let files =
            "ssl_cert_file = '../server.crt'\nssl_key_file = '../server.key'\nssl_ca_file = '../ca.crt'";
        fs::write(self.0.file("data/postgresql.auto.conf"), format!("ssl = on\n{files}\n{settings}\n"))
            .unwrap();
        fs::write(self.0.file("data/pg_hba.conf"), access).unwrap();
        self.0.control("restart");
    }

    fn insist_on_tls(&self, certificate_options: &str) {
        self.issue("server", certificate_options);
        self.restart("hostssl all all all scram-sha-256", "");
    }

    fn url(&self, host: &str, query: &str) -> String {
        format!("postgres://liars:secret@{host}:{}/postgres?{query}", self.0.port)
    }

    /// `system` names the authority that stands in for the system's.
    fn refusal(&self, host: &str, query: &str, system: &str) -> Option<String> {
        let mut serve = self.0.command(&self.url(host, query), 0);
        refusal(serve.env("SSL_CERT_FILE", format!("{system}.crt")).env_remove("SSL_CERT_DIR"))
    }

    #[track_caller]
    fn connects(&self, host: &str, query: &str) {
        assert_eq!(self.refusal(host, query, "stranger"), None, "{query}");
    }

    #[track_caller]
    fn refuses(&self, host: &str, query: &str, cause: &str) {
        let said = self.refusal(host, query, "stranger").expect(query);
        assert!(said.contains(cause) && !said.contains("secret"), "{query}: {said}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_sslmode_checks_what_libpq_does() {
    let secured = Secured::new();
    secured.refuses("localhost", "sslmode=require", "does not support TLS");
    secured.insist_on_tls(&format!("-subj /CN=127.0.0.1 {NAMED} {SIGNED}"));
    for query in ["", "sslmode=allow", "sslmode=prefer", "sslmode=require&channel_binding=require"] {
        secured.connects("127.0.0.1", query);
    }
    secured.refuses("localhost", "sslmode=disable", "no encryption");
    secured.connects("127.0.0.1", "sslmode=verify-ca&sslrootcert=ca.crt");
    secured.refuses("127.0.0.1", "sslmode=verify-full&sslrootcert=ca.crt", "not valid for name");
    for mode in ["require", "verify-ca", "verify-full"] {
        secured.refuses("localhost", &format!("sslmode={mode}&sslrootcert=stranger.crt"), "UnknownIssuer");
        secured.refuses("localhost", &format!("sslmode={mode}&sslrootcert=missing.crt"), "missing.crt");
    }
    for query in ["sslmode=verify-full", "sslrootcert=system"] {
        secured.refuses("localhost", query, "UnknownIssuer");
        assert_eq!(secured.refusal("localhost", query, "ca"), None);
    }
    secured.refuses("localhost", "sslmode=require&sslrootcert=system", "needs sslmode=verify-full");
    secured.refuses("localhost", "sslmode=verify-ca", "needs sslrootcert");
    fs::create_dir(secured.0.file(".postgresql")).unwrap();
    fs::copy(secured.0.file("ca.crt"), secured.0.file(".postgresql/root.crt")).unwrap();
    secured.connects("localhost", "sslmode=verify-ca");

    let node = secured.0.node_at(&secured.url("localhost", "sslmode=verify-full&sslrootcert=ca.crt"));
    let mut table = Witness::start(&node, 0).await;
    table.play_on(20, &[node.port]).await;
    table.check_records(&node);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn home_made_certificates_serve() {
    let secured = Secured::new();
    let pinned = "sslmode=verify-full&sslrootcert=server.crt";
    secured.insist_on_tls("-subj /CN=localhost");
    secured.connects("localhost", pinned);
    secured.refuses("127.0.0.1", pinned, "not valid for name");
    secured.refuses("localhost", "sslmode=verify-full&sslrootcert=ca.crt", "invalid peer certificate");

    secured.openssl("x509 -in server.crt -key server.key -days -1 -out server.crt");
    secured.0.control("restart");
    secured.refuses("localhost", pinned, "Expired");

    // With no extensions, OpenSSL before 3.2 makes a version 1 certificate.
    secured.openssl("req -new -key server.key -subj /CN=localhost -out server.csr");
    secured.openssl("x509 -req -in server.csr -CA ca.crt -CAkey ca.key -out server.crt");
    secured.0.control("restart");
    secured.connects("localhost", "sslmode=require");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_may_want_a_client_certificate_or_no_tls() {
    let secured = Secured::new();
    secured.issue("server", &format!("-subj /CN=database {NAMED} {SIGNED}"));
    secured.issue("client", &format!("-subj /CN=liars {SIGNED}"));
    secured.restart("hostssl all all all cert", "ssl_max_protocol_version = 'TLSv1.2'");
    secured
        .connects("localhost", "sslmode=verify-full&sslrootcert=ca.crt&sslcert=client.crt&sslkey=client.key");
    secured.refuses("localhost", "sslmode=require", "client certificate");

    secured.restart("hostnossl all all all scram-sha-256", "");
    secured.connects("localhost", "");
    secured.refuses("localhost", "sslmode=require", "pg_hba.conf");
}
