//! The extractors that build a [`RequestContext`]. Each enforces the route's policy, so a handler
//! runs only for someone who may call it.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{Method, header};

use super::context::{RequestContext, RequestInfo};
use super::errors::{Problem, Result};
use super::identity::Identity;
use super::parameters::{LARGEST_FORM, Params, require_unicode};
use super::site::Site;
use super::upload::UploadLimits;
use crate::app::Error;
use crate::model::class_list::LARGEST_LIST_MB;
use crate::model::{Act, Class, ClassError, MachineId, codes};
use crate::web::routes::{Access, Route};

/// For a route whose path names a class.
pub struct InClass(pub Arc<Class>, pub RequestContext);

/// Leaves the body unread, for a handler that takes an upload.
pub struct BeforeBody(pub RequestContext);

/// Like [`InClass`], for a body that may be as large as a class list. The bytes are its file, if it has one.
pub struct WithClassList(pub Arc<Class>, pub RequestContext, pub Vec<u8>);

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
        Ok(Self(class.ok_or_else(no_class)?, cx))
    }
}

impl FromRequest<Arc<Site>> for WithClassList {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let mut cx = read_head(&mut parts, site).await?;
        cx.unlock()?;
        // The body may bring the key, so a stranger's is read too, but only if it is small.
        let (limit, _permit) = match authorise(&cx, &mut parts).await {
            Ok(_) => (
                LARGEST_LIST_MB << 20,
                Some(site.app.imports.upload_permit(&cx.visitor)?),
            ),
            Err(_) => (LARGEST_FORM, None),
        };
        let request = Request::from_parts(parts.clone(), body);
        let limits = UploadLimits::for_class_list(limit);
        let file = limits.receive_text(request, &mut cx.params).await?;
        cx.unlock()?;
        let class = authorise(&cx, &mut parts).await?;
        Ok(Self(class.ok_or_else(no_class)?, cx, file))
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
        cx.params
            .read_body(&parts.headers, body, LARGEST_FORM)
            .await?;
    }
    if is_post && cx.is_from_anothers_page() {
        return Err(Problem::conflict("error-someone-else").back_to(Route::Home));
    }
    if is_post || cx.route.policy().takes_key_in_link {
        cx.unlock()?;
    }
    // A link to any other machine leads to that machine, and the activity waits.
    let is_the_labs = |id: &str| matches!(id.parse(), Ok(MachineId::InLab(..)));
    if cx.route.policy().is_stage_work && cx.params.get("machine").is_none_or(is_the_labs) {
        cx.visitor.enter_lab();
    }
    Ok((authorise(&cx, &mut parts).await?, cx))
}

async fn read_head(parts: &mut Parts, site: &Arc<Site>) -> Result<RequestContext> {
    let info = parts.extensions.remove::<RequestInfo>();
    let Some((route, info)) = info.and_then(|info| Some((info.route?, info))) else {
        return Err(Problem::internal("a handler ran without its middleware"));
    };
    let Identity {
        visitor,
        last_class,
        former,
        sign_in,
    } = info.identity;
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
        last_class,
        former,
        has_cookie: sign_in.is_some(),
        uri: parts.uri.clone(),
        host: parts.headers.get(header::HOST).cloned(),
        offers: Vec::new(),
        params: Params::from_query(parts.uri.query().unwrap_or_default()),
    })
}

/// Refuses whoever may not call the route. Gives the class in its path, if it has one.
async fn authorise(cx: &RequestContext, parts: &mut Parts) -> Result<Option<Arc<Class>>> {
    let (visitor, classes) = (&cx.visitor, &cx.app().classes);
    let found = |class: Arc<Class>| {
        cx.app().presences.note_teacher(visitor, &class);
        Ok(Some(class))
    };
    match cx.route.policy().access {
        Access::Anyone => {}
        Access::ClassMember => {
            let code = code(parts).await?;
            // A pupil works in their own view of the class, which may be at another stage.
            let own = (visitor.class.clone())
                .filter(|it| cx.route.policy().is_stage_work && it.code == code);
            return found(own.map_or_else(|| classes.to_watch(visitor, &code), Ok)?);
        }
        Access::Teacher => return found(classes.to_run(visitor, &code(parts).await?)?),
        Access::Host => visitor.may(Act::RunServer).map_err(Error::from)?,
        Access::Backups => (visitor.may(cx.site.network.backups.right)).map_err(Error::from)?,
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

fn no_class() -> Problem {
    Problem::internal("the route's policy names no class")
}
