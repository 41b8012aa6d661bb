//! The comparison that a host would make: `index.php` behind nginx and PHP-FPM, with MariaDB.
//!
//! MariaDB keeps its usual settings, under which it too writes every commit to the disk.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::server;

const PROGRAMS: [&str; 3] = ["mariadbd", "php-fpm", "nginx"];
const TABLES: &str = "CREATE DATABASE rival; USE rival;
    CREATE TABLE losing_boards (board CHAR(9) CHARACTER SET ascii COLLATE ascii_bin PRIMARY KEY);
    CREATE TABLE games (id INT AUTO_INCREMENT PRIMARY KEY, moves VARCHAR(17), outcome VARCHAR(4))";
/// Debian allows five, which would leave the cores idle while commits wait for the disk.
const WORKERS: u32 = 16;

pub struct Rival {
    pub port: u16,
    processes: Vec<Child>,
    /// Apart from the data, since a socket's path must be short.
    sockets: TempDir,
    data: TempDir,
}

impl Rival {
    /// `None` if a program is missing. It then prints what to install.
    pub async fn start() -> Option<Self> {
        let [Some(mariadb), Some(php), Some(nginx)] = PROGRAMS.map(find) else {
            println!(
                "No comparison with PHP: install nginx-light, php-fpm, php-mysql and mariadb-server"
            );
            return None;
        };
        let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut rival = Self {
            port: free.local_addr().unwrap().port(),
            processes: Vec::new(),
            sockets: TempDir::new().unwrap(),
            data: server::folder(),
        };
        drop(free);
        rival.start_database(&mariadb).await;
        rival.start_php(&php).await;
        rival.start_nginx(&nginx).await;
        Some(rival)
    }

    pub fn games(&self) -> u32 {
        let count = self.sql("SELECT count(*) FROM rival.games");
        count.trim().parse().unwrap()
    }

    async fn start_database(&mut self, program: &Path) {
        let data = format!("--datadir={}", self.data.path().join("mariadb").display());
        let mut install = Command::new("mariadb-install-db");
        let installed = install.args(["--no-defaults", &data]).output().unwrap();
        assert!(installed.status.success(), "{installed:?}");
        let socket = self.socket("mariadb");
        let mut server = Command::new(program);
        // It reads `--user` only when root runs it.
        server.args(["--no-defaults", &data, "--user=root", "--skip-networking"]);
        server.args(["--skip-grant-tables", &format!("--socket={socket}")]);
        self.run(server, &socket).await;
        self.sql(TABLES);
    }

    async fn start_php(&mut self, program: &Path) {
        let (socket, file) = (self.socket("php"), self.data.path().join("php.conf"));
        let settings = format!(
            "[global]\nerror_log = /dev/null\n[rival]\nlisten = {socket}\npm = static\npm.max_children = {WORKERS}\n"
        );
        std::fs::write(&file, settings).unwrap();
        let mut server = Command::new(program);
        server.args(["--nodaemonize", "--allow-to-run-as-root", "--fpm-config"]);
        server.arg(file);
        self.run(server, &socket).await;
    }

    async fn start_nginx(&mut self, program: &Path) {
        let (port, folder) = (self.port, self.data.path().display().to_string());
        let (php, database) = (self.socket("php"), self.socket("mariadb"));
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/rival/index.php");
        let settings = format!(
            "daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
            events {{ worker_connections 4096; }}
            http {{
                access_log off; keepalive_requests 1000000;
                client_body_temp_path {folder}; fastcgi_temp_path {folder}; proxy_temp_path {folder};
                scgi_temp_path {folder}; uwsgi_temp_path {folder};
                server {{ listen 127.0.0.1:{port}; location / {{
                    include /etc/nginx/fastcgi_params;
                    fastcgi_param SCRIPT_FILENAME {page}; fastcgi_param DATABASE {database};
                    fastcgi_pass unix:{php};
                }} }}
            }}"
        );
        std::fs::write(format!("{folder}/nginx.conf"), settings).unwrap();
        let mut server = Command::new(program);
        server.args(["-e", "stderr", "-c", &format!("{folder}/nginx.conf")]);
        self.run(server, &format!("{folder}/nginx.pid")).await;
    }

    /// Starts a program, and waits for the file that it makes when it is ready.
    async fn run(&mut self, mut command: Command, sign: &str) {
        command.stdout(Stdio::null()).stderr(Stdio::null());
        self.processes.push(command.spawn().unwrap());
        for _ in 0..300 {
            if Path::new(sign).exists() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        panic!("{command:?} did not start");
    }

    fn sql(&self, statements: &str) -> String {
        let mut client = Command::new("mariadb");
        client.args(["--no-defaults", "--skip-column-names", "--socket"]);
        let answer = client.args([&self.socket("mariadb"), "--execute", statements]);
        let answer = answer.output().unwrap();
        assert!(answer.status.success(), "{answer:?}");
        String::from_utf8(answer.stdout).unwrap()
    }

    fn socket(&self, name: &str) -> String {
        self.sockets.path().join(name).display().to_string()
    }
}

impl Drop for Rival {
    /// Sends SIGTERM, because after SIGKILL the workers of PHP-FPM would live on.
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let order = format!("kill {}", process.id());
            let _ = Command::new("sh").args(["-c", &order]).status();
            let _ = process.wait();
        }
    }
}

/// Debian keeps these outside a user's path, and adds PHP's version to its name.
fn find(program: &str) -> Option<PathBuf> {
    let files = std::fs::read_dir("/usr/sbin").ok()?.flatten();
    let is_wanted =
        |name: &str| name.trim_end_matches(|it: char| it == '.' || it.is_ascii_digit()) == program;
    let mut files = files.filter(|file| file.file_name().to_str().is_some_and(is_wanted));
    Some(files.next()?.path())
}
