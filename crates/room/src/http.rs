//! The room's routes, and what every request must pass first.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    Router,
    body::{Body, HttpBody, to_bytes},
    extract::{Path, Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use futures::channel::oneshot;
use kgomo_api::{
    Error,
    room::{self, REQUEST_LIMIT_BYTES},
};
use kgomo_app::Visitor;
use serde_json::json;
use tokio::{task::spawn_blocking, time::timeout};
use tower_http::services::ServeFile;

use crate::{Shared, connections::PATIENCE, lock};

const SAFETY: [(header::HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; \
         form-action 'none'; object-src 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

#[derive(Clone)]
struct Connection {
    shared: Arc<Shared>,
    socket: SocketAddr,
    phone: IpAddr,
}

pub fn router(shared: Arc<Shared>, socket: SocketAddr, phone: IpAddr) -> Router {
    let connection = Connection {
        shared,
        socket,
        phone,
    };
    Router::new()
        .route("/call/{name}", post(call))
        .route("/installer", get(installer))
        .fallback_service(get(file).with_state(connection.clone()))
        .layer(from_fn_with_state(connection.clone(), guard))
        .with_state(connection)
}

/// Another site's page can reach this address, under its own name or from its own origin.
async fn guard(State(connection): State<Connection>, request: Request, next: Next) -> Response {
    let (host, headers) = (connection.socket.to_string(), request.headers());
    let origin = format!("http://{host}");
    let is_ours = headers.get_all(header::HOST).iter().eq([&host])
        && headers
            .get_all(header::ORIGIN)
            .iter()
            .all(|it| it == &origin);
    let mut response = match is_ours {
        true => next.run(request).await,
        false => refuse(StatusCode::FORBIDDEN, Error::NotAllowed),
    };
    for (name, value) in SAFETY {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

fn answer(status: StatusCode, json: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (status, headers, json).into_response()
}

/// A refusal reads as a command's does.
fn refuse(status: StatusCode, error: Error) -> Response {
    answer(status, json!({ "error": error, "notices": [] }).to_string())
}

fn malformed(status: StatusCode, cause: &str) -> Response {
    let cause = cause.into();
    refuse(status, Error::Malformed { cause })
}

async fn call(
    State(connection): State<Connection>,
    Path(name): Path<String>,
    request: Request,
) -> Response {
    let token = request.headers().get(header::AUTHORIZATION).and_then(|it| {
        let (scheme, token) = it.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.into())
    });
    let json = match text(request.into_body()).await {
        Ok(json) => json,
        Err(refusal) => return refusal,
    };
    let (sender, answered) = oneshot::channel();
    (connection.shared.pass_on)(crate::Request {
        visitor: Visitor::new(connection.phone, token),
        name,
        json,
        answer: sender,
    });
    match answered.await {
        Ok(json) => answer(StatusCode::OK, json),
        Err(_) => malformed(StatusCode::INTERNAL_SERVER_ERROR, "the command panicked"),
    }
}

async fn text(body: Body) -> Result<String, Response> {
    let too_large = || refuse(StatusCode::PAYLOAD_TOO_LARGE, room::Error::TooLarge.into());
    if body.size_hint().lower() > REQUEST_LIMIT_BYTES as u64 {
        return Err(too_large());
    }
    let bytes = timeout(PATIENCE, to_bytes(body, REQUEST_LIMIT_BYTES)).await;
    let bytes = bytes.map_err(|_| malformed(StatusCode::REQUEST_TIMEOUT, "it came too slowly"))?;
    String::from_utf8(bytes.map_err(|_| too_large())?.into())
        .map_err(|_| malformed(StatusCode::BAD_REQUEST, "it is not UTF-8"))
}

async fn installer(State(connection): State<Connection>, request: Request) -> Response {
    let Some(path) = lock(&connection.shared.installer).clone() else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    match ServeFile::new(path).try_call(request).await {
        Ok(file) => (headers, file.map(Body::new)).into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn file(State(connection): State<Connection>, request: Request) -> Response {
    let path = request.uri().path().to_owned();
    match spawn_blocking(move || connection.shared.site.get(&path)).await {
        Ok(Some(file)) => file.respond(request.headers()),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
