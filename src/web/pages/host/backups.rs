//! Downloading a backup, and restoring one: upload, question, answer.

use askama::Template;
use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header;
use axum::response::IntoResponse;
use engine::opponent::Opponent;
use serde::Serialize;
use tokio::fs::File;
use tokio::io::AsyncWriteExt;
use tokio_util::io::ReaderStream;

use crate::app::{BadBackup, Error};
use crate::model::Census;
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, BeforeBody, Problem, Result, Visit, see_other};

#[derive(Template)]
#[template(path = "host/restore.html")]
struct RestorePage<'a> {
    layout: Layout,
    face: Face,
    question: &'a Question,
}

#[derive(Serialize)]
struct Question {
    upload: String,
    backup: Census,
    now: Census,
}

pub async fn download(visit: Visit) -> Result {
    let (backups, maintenance) = (&visit.desktop()?.backups, &visit.app().maintenance);
    let (file, name) = backups.make(&visit.visitor, maintenance).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
        (header::CONTENT_LENGTH, file.metadata()?.len().to_string()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    let body = Body::from_stream(ReaderStream::new(File::from_std(file)));
    Ok((headers, body).into_response())
}

pub async fn upload(BeforeBody(visit): BeforeBody, request: Request) -> Result {
    let backups = &visit.desktop()?.backups;
    let (upload, file) = backups.receive(&visit.visitor)?;
    save(request, File::from_std(file)).await.back_to("/host")?;
    backups.check(upload).await.back_to("/host")?;
    Ok(see_other("/host/restore"))
}

pub async fn ask(visit: Visit) -> Result {
    let (backups, visitor) = (&visit.desktop()?.backups, &visit.visitor);
    // After Back, or a reload, there may be nothing left to ask.
    let Some((upload, backup)) = backups.waiting(visitor)? else {
        return Ok(see_other("/host"));
    };
    let question = Question {
        upload: upload.to_string(),
        backup,
        now: backups.census(visitor, &visit.app().maintenance).await?,
    };
    visit.answer(
        || RestorePage {
            layout: Layout::new(&visit),
            face: Face::new(Opponent::LEARNER, Mood::Worried),
            question: &question,
        },
        || &question,
    )
}

pub async fn confirm(visit: Visit) -> Result {
    let desktop = visit.desktop()?;
    let upload = visit.params.required("upload")?.parse();
    let upload = upload.map_err(|_| Error::from(BadBackup::Gone))?;
    let restored = desktop.restore(&visit.visitor, upload).await;
    restored.back_to("/host")?;
    // The host's key stays. But the backup may have another secret, and so want another cookie.
    let sign_in = visit.app().keys.host_key().sign_in_path();
    Ok(see_other(&format!("{sign_in}&restored=1")))
}

pub async fn cancel(visit: Visit) -> Result {
    visit.desktop()?.backups.decline(&visit.visitor)?;
    Ok(see_other("/host"))
}

/// Writes the form's `file`. Without one the file stays empty, and fails its check.
async fn save(request: Request, mut file: File) -> Result<()> {
    let broken = || Problem::bad_request("error-upload-broken");
    let form = Multipart::from_request(request, &()).await;
    let mut form = form.map_err(|_| broken())?;
    while let Some(mut field) = form.next_field().await.map_err(|_| broken())? {
        if field.name() == Some("file") {
            while let Some(chunk) = field.chunk().await.map_err(|_| broken())? {
                file.write_all(&chunk).await?;
            }
            break;
        }
    }
    file.flush().await?;
    Ok(file.sync_all().await?)
}
