use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
};

use liars_table::protocol::Created;
use serde_json::Value;
use sysinfo::{Pid, ProcessesToUpdate, System};
use tempfile::NamedTempFile;

pub const LIARS: &str = env!("CARGO_BIN_EXE_liars");

/// A running `liars serve`, killed when dropped.
pub struct Server {
    pub port: u16,
    child: Child,
    log: NamedTempFile,
    _stdout: BufReader<ChildStdout>,
}

pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_kib: f64,
}

impl Server {
    pub fn command(data: &Path, port: u16) -> Command {
        let mut command = Command::new(LIARS);
        command.args(["serve", "--pace", "0", "--port", &port.to_string(), "--data"]).arg(data);
        command
    }

    pub fn start(data: &Path) -> Server {
        Server::spawn(&mut Server::command(data, 0))
    }

    pub fn spawn(command: &mut Command) -> Server {
        let log = NamedTempFile::new().unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let mut server = Server { port: 0, child, log, _stdout: stdout };
        let port = line.trim().rsplit(':').next().unwrap().parse();
        server.port = port.unwrap_or_else(|_| panic!("the server did not start: {}", server.log()));
        server
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    pub fn usage(&self) -> Usage {
        let mut system = System::new();
        let pid = Pid::from_u32(self.pid());
        system.refresh_processes(ProcessesToUpdate::Some(&[pid]), false);
        let process = system.process(pid).unwrap();
        Usage {
            cpu_seconds: process.accumulated_cpu_time() as f64 / 1e3,
            resident_kib: process.memory() as f64 / 1024.0,
        }
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        http(self.port, path, &[], None)
    }

    pub fn create(&self, new: Value) -> Created {
        let (status, body) = http(self.port, "/api/tables", &[], Some(&new.to_string()));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// A POST if there is a body, else a GET. Gives the status and the answer's body.
pub fn http(port: u16, path: &str, headers: &[(&str, &str)], body: Option<&str>) -> (u16, String) {
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let request = ureq::http::Request::builder()
        .method(if body.is_some() { "POST" } else { "GET" })
        .uri(format!("http://127.0.0.1:{port}{path}"))
        .header("content-type", "application/json");
    let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    let mut answer = agent.run(request.body(body.unwrap_or("")).unwrap()).unwrap();
    (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap())
}
