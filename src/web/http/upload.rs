//! Receiving a file, from a form or as the whole body, within limits of size and time.

use std::io::{Read, Seek, Write};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use futures_util::{Stream, TryStreamExt};
use tempfile::SpooledTempFile;
use tokio::time::{Instant, timeout_at};

use super::errors::{Problem, Result};
use super::headers::{header_text, media_type};
use super::parameters::{LARGEST_FORM, Params};
use crate::app::Unreadable;
use crate::app::memory::{LARGEST_FILE_MB, spool};
use crate::model::Visitor;
use crate::model::class_list::ListError;
use crate::model::game_file::{GameFileError, LARGEST_GAME_KB};

/// The largest file needs about 1.5 Mbit/s.
const TIMEOUT: Duration = Duration::from_secs(60);
#[derive(Clone, Copy)]
pub struct UploadLimits {
    /// For the file and the form around it.
    bytes: usize,
    /// The form's other fields that are read, and the limit for each.
    fields: &'static [&'static str],
    longest_field: usize,
    too_large: fn() -> Problem,
    /// Without a deadline, an upload may go on for as long as data keeps arriving.
    deadline: Option<Instant>,
}

impl UploadLimits {
    pub fn for_import(visitor: &Visitor) -> Self {
        let usual = (LARGEST_FILE_MB << 20) + LARGEST_FORM;
        Self {
            bytes: if visitor.is_host { usize::MAX } else { usual },
            fields: &["machine", "opponent", "board", "key"],
            longest_field: 4 << 10,
            too_large: || Unreadable::TooLarge(LARGEST_FILE_MB).into(),
            deadline: (!visitor.is_host).then(|| Instant::now() + TIMEOUT),
        }
    }

    pub fn for_class_file(visitor: &Visitor) -> Self {
        Self {
            fields: &[],
            too_large: || Unreadable::LargeClass(LARGEST_FILE_MB).into(),
            ..Self::for_import(visitor)
        }
    }

    pub fn for_game() -> Self {
        Self {
            bytes: (LARGEST_GAME_KB << 10) + LARGEST_FORM,
            fields: &["moves", "board"],
            longest_field: LARGEST_GAME_KB << 10,
            too_large: || GameFileError::TooLarge.into(),
            deadline: Some(Instant::now() + TIMEOUT),
        }
    }

    pub(super) fn for_class_list(list_bytes: usize) -> Self {
        Self {
            bytes: list_bytes + LARGEST_FORM,
            fields: &[
                "list",
                "preview",
                "sheet",
                "name_column",
                "family_column",
                "id_column",
                "order",
                "key",
            ],
            longest_field: list_bytes,
            too_large: || ListError::TooLarge.into(),
            deadline: Some(Instant::now() + TIMEOUT),
        }
    }

    /// Refuses an upload that says it is too large, before any of it is read.
    pub fn check_length(self, request: &Request) -> Result<()> {
        match header_text(request.headers(), &header::CONTENT_LENGTH).parse::<u64>() {
            Ok(length) if length > self.bytes as u64 => Err((self.too_large)()),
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

    /// For text that may be pasted into any kind of form, or sent as a file. Gives the file.
    pub async fn receive_text(self, request: Request, params: &mut Params) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        if let "application/x-www-form-urlencoded" | "application/json" =
            &*media_type(request.headers())
        {
            // Percent-encoding can make text three times as long.
            let (parts, body) = request.into_parts();
            let read = params
                .read_body(&parts.headers, body, 3 * self.longest_field)
                .await;
            read.map_err(|problem| match problem.status {
                StatusCode::PAYLOAD_TOO_LARGE => (self.too_large)(),
                _ => problem,
            })?;
        } else {
            self.check_length(&request)?;
            let mut received = self.receive(request, params).await?;
            received.rewind()?;
            received.read_to_end(&mut file)?;
        }
        Ok(file)
    }

    async fn read_form(self, request: Request, params: &mut Params) -> Result<SpooledTempFile> {
        let form = Multipart::from_request(request, &()).await;
        let (mut form, mut file) = (form.map_err(|_| broken())?, None);
        let cut_short = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => (self.too_large)(),
            _ => broken(),
        };
        while let Some(field) = self.in_time(form.next_field()).await?.map_err(cut_short)? {
            let name = field.name().unwrap_or_default().to_owned();
            let is_file = name == "file" || field.file_name().is_some();
            let chunks = field.map_err(cut_short);
            if self.fields.contains(&name.as_str()) {
                let value = self.save(chunks, self.longest_field, Vec::new()).await?;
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
            room = room.checked_sub(chunk.len()).ok_or_else(self.too_large)?;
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

fn broken() -> Problem {
    Problem::bad_request("error-upload-broken")
}
