//! Finding and starting a real Chromium.

mod tab;

use std::{env, path::PathBuf};

use chromiumoxide::{
    BrowserConfig,
    cdp::browser_protocol::{
        emulation::SetScriptExecutionDisabledParams,
        target::{CreateBrowserContextParams, CreateTargetParams},
    },
};
use futures_util::StreamExt;
use tempfile::TempDir;

use crate::support::{DEADLINE, skip};

pub use tab::Tab;

pub const PHONE: (u32, u32) = (360, 640);
/// The smallest phone on which the whole game must show at once.
pub const SMALL_PHONE: (u32, u32) = (375, 667);
pub const PROJECTOR: (u32, u32) = (1024, 768);
pub const LAPTOP: (u32, u32) = (1366, 768);

/// Chromium renders these parts of its own toolbar as web pages, for every window and even when
/// it is headless. That takes a third of a short test's time, and no test looks at them.
const TOOLBAR_PAGES: &str =
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup";

pub struct Browser {
    chromium: chromiumoxide::Browser,
    _profile: TempDir,
}

impl Browser {
    /// `None` if there is no Chromium, which is said loudly, and is a failure in CI.
    pub async fn launch() -> Option<Self> {
        let Some(program) = find_chromium() else {
            skip("no Chromium was found: install it, or set CHROMIUM to its path");
            return None;
        };
        let profile = TempDir::new().unwrap();
        let mut config = BrowserConfig::builder()
            .chrome_executable(program)
            .user_data_dir(profile.path())
            .new_headless_mode()
            .viewport(None)
            .launch_timeout(DEADLINE)
            .request_timeout(DEADLINE)
            .args([
                "disable-gpu",
                "disable-quic",
                "disable-component-update",
                "no-proxy-server",
            ])
            .arg(("disable-features", TOOLBAR_PAGES))
            .arg((
                "host-resolver-rules",
                "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            ));
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
            // Chromium refuses to run its sandbox as root.
            config = config.no_sandbox();
        }
        let (chromium, mut events) = chromiumoxide::Browser::launch(config.build().unwrap())
            .await
            .unwrap();
        tokio::spawn(async move { while events.next().await.is_some() {} });
        Some(Self {
            chromium,
            _profile: profile,
        })
    }

    pub async fn tab(&self, size: (u32, u32), javascript: bool) -> Tab {
        let tab = self.tabs(1).await.remove(0);
        tab.resize(size).await;
        tab.0
            .execute(SetScriptExecutionDisabledParams::new(!javascript))
            .await
            .unwrap();
        tab
    }

    /// The tabs of one new window, which share its cookies and its connections.
    pub async fn tabs(&self, count: usize) -> Vec<Tab> {
        let context = self
            .chromium
            .create_browser_context(CreateBrowserContextParams::default())
            .await
            .unwrap();
        let target = CreateTargetParams::builder()
            .url("about:blank")
            .browser_context_id(context)
            .build()
            .unwrap();
        let mut tabs = Vec::new();
        for _ in 0..count {
            tabs.push(Tab(self.chromium.new_page(target.clone()).await.unwrap()));
        }
        tabs
    }
}

fn find_chromium() -> Option<PathBuf> {
    let options = chromiumoxide::detection::DetectionOptions {
        msedge: true,
        unstable: false,
    };
    let chosen = env::var_os("CHROMIUM").map(PathBuf::from);
    chosen
        .or_else(|| chromiumoxide::detection::default_executable(options).ok())
        .filter(|path| path.exists())
}
