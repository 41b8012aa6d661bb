//! An address as a picture that a phone's camera reads.

use axum::{http::header, response::IntoResponse};
use qrcode::{QrCode, render::svg};

use crate::web::http::{Problem, Result};

/// Answers 404 if there is no address.
pub fn qr_picture(url: Option<String>) -> Result {
    let picture = url.and_then(|url| QrCode::new(url).ok());
    let picture = picture.ok_or_else(|| Problem::not_found("error-not-found"))?;
    let svg = picture.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}
