//! Receiving a file, from a form or as the whole body, within limits of size and time.

use std::io::Write;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use futures_util::{Stream, TryStreamExt};
use tempfile::SpooledTempFile;
use tokio::time::{Instant, timeout_at};

use crate::app::Unreadable;
use crate::app::memory::{LARGEST_FILE_MB, spool};
use crate::model::Visitor;
use crate::web::http::{Params, Problem, Result, header_text};

/// The file, and room for the form around it.
const LARGEST_BODY: usize = (LARGEST_FILE_MB << 20) + (16 << 10);
/// The largest file needs about 1.5 Mbit/s.
const TIMEOUT: Duration = Duration::from_secs(60);
const FIELDS: [&str; 4] = ["machine", "opponent", "board", "key"];
const LONGEST_FIELD: usize = 4 << 10;

#[derive(Clone, Copy)]
pub struct UploadLimits {
    bytes: usize,
    /// Without a deadline, an upload may go on for as long as data keeps arriving.
    deadline: Option<Instant>,
}

impl UploadLimits {
    pub fn of(visitor: &Visitor) -> Self {
        Self {
            bytes: if visitor.is_host {
                usize::MAX
            } else {
                LARGEST_BODY
            },
            deadline: (!visitor.is_host).then(|| Instant::now() + TIMEOUT),
        }
    }

    /// Refuses an upload that says it is too large, before any of it is read.
    pub fn check_length(self, request: &Request) -> Result<()> {
        match header_text(request.headers(), &header::CONTENT_LENGTH).parse::<u64>() {
            Ok(length) if length > self.bytes as u64 => Err(too_large()),
            _ => Ok(()),
        }
    }

    /// Gives the file, and adds the form's other fields to `params`.
    pub async fn receive(
        self,
        mut request: Request,
        params: &mut Params,
    ) -> Result<SpooledTempFile> {
        let content_type = header_text(request.headers(), &header::CONTENT_TYPE);
        let is_form = content_type
            .to_ascii_lowercase()
            .starts_with("multipart/form-data");
        if is_form {
            DefaultBodyLimit::max(self.bytes).apply(&mut request);
            return self.read_form(request, params).await;
        }
        let body = request.into_body().into_data_stream();
        self.save(body.map_err(|_| broken()), self.bytes, spool())
            .await
    }

    async fn read_form(self, request: Request, params: &mut Params) -> Result<SpooledTempFile> {
        let form = Multipart::from_request(request, &()).await;
        let (mut form, mut file) = (form.map_err(|_| broken())?, None);
        while let Some(field) = self.in_time(form.next_field()).await?.map_err(cut_short)? {
            let name = field.name().unwrap_or_default().to_owned();
            let is_file = name == "file" || field.file_name().is_some();
            let chunks = field.map_err(cut_short);
            if FIELDS.contains(&name.as_str()) {
                let value = self.save(chunks, LONGEST_FIELD, Vec::new()).await?;
                params.push(&name, &String::from_utf8_lossy(&value));
            } else if is_file && file.is_some() {
                return Err(Problem::bad_request("error-several-files"));
            } else if is_file {
                file = Some(self.save(chunks, self.bytes, spool()).await?);
            }
        }
        Ok(file.unwrap_or_else(spool))
    }

    async fn save<Target: Write>(
        self,
        mut chunks: impl Stream<Item = Result<Bytes>> + Unpin,
        mut room: usize,
        mut target: Target,
    ) -> Result<Target> {
        while let Some(chunk) = self.in_time(chunks.try_next()).await?? {
            room = room.checked_sub(chunk.len()).ok_or_else(too_large)?;
            // A temporary file is never synced, so this only copies to the system's cache.
            target.write_all(&chunk)?;
        }
        Ok(target)
    }

    async fn in_time<T>(self, next: impl Future<Output = T>) -> Result<T> {
        let deadline = self.deadline.unwrap_or_else(|| Instant::now() + TIMEOUT);
        let too_slow = |_| Problem::new(StatusCode::REQUEST_TIMEOUT, "error-too-slow");
        timeout_at(deadline, next).await.map_err(too_slow)
    }
}

fn cut_short(error: MultipartError) -> Problem {
    match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => broken(),
    }
}

fn too_large() -> Problem {
    Unreadable::TooLarge(LARGEST_FILE_MB).into()
}

fn broken() -> Problem {
    Problem::bad_request("error-upload-broken")
}
