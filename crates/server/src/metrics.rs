use prometheus_client::{
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::net::TcpListener;

#[derive(Clone)]
pub struct Metrics {
    pub tables: Gauge,
    pub clients: Gauge,
    pub moves: Counter,
    pub dropped: Counter,
    pub failed_saves: Counter,
    pub panics: Counter,
    pub commit_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            tables: Gauge::default(),
            clients: Gauge::default(),
            moves: Counter::default(),
            dropped: Counter::default(),
            failed_saves: Counter::default(),
            panics: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.0005, 2.0, 13)),
        }
    }
}

impl Metrics {
    /// Answers `/metrics` on a listener of its own, so that the site never exposes it.
    pub async fn serve(self, listener: TcpListener) -> std::io::Result<()> {
        let mut registry = Registry::with_prefix("liars");
        registry.register("tables", "Tables in memory", self.tables);
        registry.register("clients", "Connections to those tables", self.clients);
        registry.register("moves", "Moves saved", self.moves);
        registry.register("dropped_clients", "Clients dropped for flooding or not reading", self.dropped);
        registry.register(
            "failed_saves",
            "Changes refused because they could not be saved",
            self.failed_saves,
        );
        registry.register("table_panics", "Tables closed by a panic", self.panics);
        registry.register("commit_seconds", "The time of each group commit", self.commit_seconds);
        let registry = std::sync::Arc::new(registry);
        let page = move || {
            let mut text = String::new();
            prometheus_client::encoding::text::encode(&mut text, &registry).expect("a string takes any text");
            std::future::ready((
                [("content-type", "application/openmetrics-text; version=1.0.0; charset=utf-8")],
                text,
            ))
        };
        axum::serve(listener, axum::Router::new().route("/metrics", axum::routing::get(page))).await
    }
}
