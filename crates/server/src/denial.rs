//! Why the server refuses a request. The words are in the catalogue.

use liars_table::protocol::{Code, Denied};
use liars_words::messages;

messages! {
    /// The server's own refusals. A table and the rules have theirs.
    pub enum Denial {
        NoSuchTable => "server-no-such-table",
        DamagedTable => "server-damaged-table",
        NoSuchGame => "server-no-such-game",
        TableMoving => "server-table-moving",
        TooManyTabs => "server-too-many-tabs",
        TooManyWatchers => "server-too-many-watchers",

        Busy => "server-busy",
        TooManyConnections => "server-too-many-connections",
        TooManyMessages => "server-too-many-messages",
        TooManyWrongCodes => "server-too-many-wrong-codes",
        TooManyNewTables => "server-too-many-new-tables",
        TooManyJobs => "server-too-many-jobs",
        TooManyChangesToday => "server-too-many-changes-today",
        TooManyGamesToday => "server-too-many-games-today",
        LogFull => "server-log-full",
        RecordTooLarge { kibibytes: usize } => "server-record-too-large",

        DatabaseDown => "server-database-down",
        StorageUnreachable => "server-storage-unreachable",
        NotSaved => "server-not-saved",
        JobFailed => "server-job-failed",

        NoSuchPage => "server-no-such-page",
        NoSuchPath { path: String } => "server-no-such-path",
        WrongMethod { path: String, method: String } => "server-wrong-method",
        OtherSite => "server-other-site",
        BadHost => "server-bad-host",
        BodyTooLarge { bytes: usize } => "server-body-too-large",
        BodyTooSlow { seconds: u64 } => "server-body-too-slow",
        NotUpgraded => "server-not-upgraded",

        HelloFirst => "server-hello-first",
        BinaryMessage => "server-binary-message",
        MessageTooLarge { bytes: usize } => "server-message-too-large",
        NotUtf8 => "server-not-utf8",
        NotARequest { cause: String } => "server-not-a-request",
    }
}

impl From<Denial> for Denied {
    fn from(denial: Denial) -> Denied {
        use Denial::*;
        let code = match denial {
            NoSuchTable | DamagedTable | NoSuchGame | NoSuchPage | NoSuchPath { .. } => Code::NotFound,
            TableMoving | DatabaseDown | StorageUnreachable | NotSaved | JobFailed => Code::Unavailable,
            TooManyTabs | TooManyWatchers => Code::Replaced,
            Busy | TooManyConnections | TooManyMessages | TooManyWrongCodes | TooManyNewTables
            | TooManyJobs | TooManyChangesToday | TooManyGamesToday => Code::Busy,
            LogFull | RecordTooLarge { .. } => Code::Refused,
            WrongMethod { .. }
            | BadHost
            | BodyTooLarge { .. }
            | BodyTooSlow { .. }
            | NotUpgraded
            | HelloFirst
            | BinaryMessage
            | MessageTooLarge { .. }
            | NotUtf8
            | NotARequest { .. } => Code::Malformed,
            OtherSite => Code::Forbidden,
        };
        Denied::new(code, denial)
    }
}
