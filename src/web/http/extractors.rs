//! The extractors that build a [`RequestContext`]. Each enforces the route's policy, so a handler
//! runs only for someone who may call it.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{Method, header};

use super::context::{RequestContext, RequestInfo};
use super::errors::{Problem, Result};
use super::parameters::{Params, require_unicode};
use super::site::Site;
use crate::app::Error;
use crate::model::{Act, Class, ClassError, Visitor, codes};
use crate::web::routes::{Access, Route};

/// For a route whose path names a class.
pub struct InClass(pub Arc<Class>, pub RequestContext);

/// Leaves the body unread, for a handler that takes an upload.
pub struct BeforeBody(pub RequestContext);

impl FromRequest<Arc<Site>> for RequestContext {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self> {
        Ok(read(request, site).await?.1)
    }
}

impl FromRequest<Arc<Site>> for InClass {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self> {
        let (class, cx) = read(request, site).await?;
        let class = class.ok_or_else(|| Problem::internal("the route's policy names no class"))?;
        Ok(Self(class, cx))
    }
}

impl FromRequestParts<Arc<Site>> for BeforeBody {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let cx = read_head(parts, site).await?;
        authorise(&cx, parts).await?;
        Ok(Self(cx))
    }
}

async fn read(request: Request, site: &Arc<Site>) -> Result<(Option<Arc<Class>>, RequestContext)> {
    let (mut parts, body) = request.into_parts();
    let mut cx = read_head(&mut parts, site).await?;
    let is_post = parts.method == Method::POST;
    if is_post {
        require_unicode(parts.uri.query().unwrap_or_default().as_bytes())?;
        cx.params.read_body(&parts.headers, body).await?;
    }
    if is_post || cx.route.policy().takes_key_in_link {
        cx.unlock()?;
    }
    Ok((authorise(&cx, &mut parts).await?, cx))
}

async fn read_head(parts: &mut Parts, site: &Arc<Site>) -> Result<RequestContext> {
    let info = parts.extensions.remove::<RequestInfo>();
    let Some((route, info)) = info.and_then(|info| Some((info.route?, info))) else {
        return Err(Problem::internal("a handler ran without its middleware"));
    };
    let credentials = info.credentials;
    let mut visitor = Visitor::newcomer(info.player, site.network.client_address(parts));
    visitor.is_local = site.network.is_local(parts);
    visitor.is_host = credentials.is_host;
    visitor.teaches = credentials.teaches;
    if credentials.player.is_some() {
        site.app.players.recognise(&mut visitor).await?;
    }
    if !visitor.can(Act::Browse) && !route.policy().is_open_in_stages {
        return Err(Problem::forbidden("error-outside-stage").back_to(Route::Home));
    }
    let prefers = parts.headers.get("prefer");
    Ok(RequestContext {
        site: site.clone(),
        route,
        visitor,
        t: info.locale,
        wants_json: info.wants_json,
        wants_update: !info.wants_json && prefers.is_some_and(|it| it == "return=representation"),
        last_class: credentials.last_class,
        former: credentials.former,
        has_cookie: credentials.player.is_some(),
        uri: parts.uri.clone(),
        host: parts.headers.get(header::HOST).cloned(),
        params: Params::from_query(parts.uri.query().unwrap_or_default()),
    })
}

/// Refuses whoever may not call the route. Gives the class in its path, if it has one.
async fn authorise(cx: &RequestContext, parts: &mut Parts) -> Result<Option<Arc<Class>>> {
    let (visitor, classes) = (&cx.visitor, &cx.app().classes);
    match cx.route.policy().access {
        Access::Anyone => {}
        Access::ClassMember => return Ok(Some(classes.to_watch(visitor, &code(parts).await?)?)),
        Access::Teacher => return Ok(Some(classes.to_run(visitor, &code(parts).await?)?)),
        Access::Host => visitor.may(Act::RunServer).map_err(Error::from)?,
        Access::DesktopHost => {
            cx.desktop()?;
            visitor.may(Act::RunComputer).map_err(Error::from)?;
        }
    }
    Ok(None)
}

async fn code(parts: &mut Parts) -> Result<String> {
    let code = Path::<String>::from_request_parts(parts, &()).await;
    Ok(codes::normalised(&code.map_err(|_| ClassError::Gone)?))
}
