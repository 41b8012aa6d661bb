//! Where an error page's "Go back" leads: to the page that was left, with its form filled in again.

use axum::http::{HeaderMap, Uri, header};

use super::errors::Problem;
use super::headers::header_text;
use super::network::NetworkConfig;
use super::parameters::Params;
use super::trail::Trail;
use crate::model::PlayerId;

/// The page of ours that a request came from.
pub fn referrer(headers: &HeaderMap, network: &NetworkConfig) -> Option<String> {
    let (referrer, host) = (
        header_text(headers, &header::REFERER),
        header_text(headers, &header::HOST),
    );
    let address = match &network.public_url {
        Some(url) => referrer.strip_prefix(&url.to_string()),
        None => None,
    };
    let by_host = || {
        referrer
            .split_once("://")?
            .1
            .strip_prefix(host)?
            .strip_prefix(network.base_path())
    };
    // Two slashes, or a backslash, would lead to another site.
    let is_ours = |it: &&str| it.starts_with('/') && !it[1..].starts_with(['/', '\\']);
    address.or_else(by_host).filter(is_ours).map(str::to_owned)
}

/// `failed` is the address that was asked for, to which going back would be no help.
pub fn way_back(
    problem: &Problem,
    referrer: Option<&str>,
    failed: Option<&Uri>,
    player: PlayerId,
) -> String {
    let mut handed_on = Params::from_query("");
    handed_on.push("back", problem.trail.as_deref().unwrap_or_default());
    let referrer = referrer.filter(|&it| failed.is_none_or(|uri| uri != it));
    let path = |url: &'_ str| url.split('?').next().map(str::to_owned);
    let page = match (problem.back.as_deref(), referrer) {
        (Some("/"), _) => return "/".to_owned(),
        (Some(back), Some(referrer))
            if path(back) == path(referrer) && !back.starts_with("/play") =>
        {
            referrer.to_owned()
        }
        (None, Some(referrer)) => referrer.to_owned(),
        (back, _) => Trail::handed_on(&handed_on, player).carried_by(back.unwrap_or("/")),
    };
    if problem.typed.is_empty() || problem.back.is_none() && referrer.is_none() {
        return page;
    }
    let typed: String = form_urlencoded::byte_serialize(problem.typed.as_bytes()).collect();
    with_pair(&page, &["typed"], &format!("typed={typed}"))
}

/// An address without the parameters of these names, and with one more pair unless that is empty.
pub fn with_pair(url: &str, dropped: &[&str], pair: &str) -> String {
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let is_kept = |pair: &&str| {
        !pair.is_empty() && !dropped.contains(&pair.split('=').next().unwrap_or_default())
    };
    let pairs: Vec<_> = query
        .split('&')
        .filter(is_kept)
        .chain(Some(pair).filter(|it| !it.is_empty()))
        .collect();
    // Two slashes would make a link to another site of an address that was not found.
    let path = path.trim_start_matches(['/', '\\']);
    if pairs.is_empty() {
        format!("/{path}")
    } else {
        format!("/{path}?{}", pairs.join("&"))
    }
}
