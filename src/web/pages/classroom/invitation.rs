//! The address that pupils are sent to, as text and as a QR code.

use crate::model::Class;
use crate::web::draw::qr_picture;
use crate::web::http::{InClass, RequestContext, Result};
use crate::web::routes::Route;

/// The addresses that pupils might reach the server at, with the teacher's pick first.
pub fn join_addresses(cx: &RequestContext, class: &Class) -> Vec<String> {
    let mut addresses = cx.site.network.outside_urls(cx.host());
    addresses.sort_by_key(|address| Some(address) != class.settings.address.as_ref());
    addresses
}

/// `None` while only this computer can reach the server.
pub fn join_url(cx: &RequestContext, class: &Class) -> Option<String> {
    let address = join_addresses(cx, class).into_iter().next()?;
    Some(format!(
        "{address}{}",
        Route::Join.with("code", &class.code)
    ))
}

/// A picture of its own, so that the projector's updates do not draw it again and again.
pub async fn qr_code(InClass(class, cx): InClass) -> Result {
    qr_picture(join_url(&cx, &class))
}
