//! Why a server cannot start, and why a call is not done.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Serialize, Serializer};
use serde_json::json;
use std::fmt::Display;
use std::path::PathBuf;

/// Why a [`Server`](crate::Server) cannot be opened. What is stored stays as it is.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// A setting is out of its range.
    #[error("{0}")]
    Setting(&'static str),
    /// Another server has the folder.
    #[error("{}: another server is using this folder", .0.display())]
    InUse(PathBuf),
    /// The database comes from a later release.
    #[error("{}: the rooms are from a later release, in version {version} of the format", .path.display())]
    Newer {
        /// The database.
        path: PathBuf,
        /// The version of its format.
        version: u32,
    },
    /// The folder or the database cannot be read or written.
    #[error("{}: {cause}", .path.display())]
    Unusable {
        /// The one that it is.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
}

/// What a client is told in place of an answer.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Refusal {
    #[serde(serialize_with = "write_status")]
    status: StatusCode,
    error: String,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, error: impl Display) -> Self {
        let error = error.to_string();
        Self { status, error }
    }

    pub(crate) fn no_such_room() -> Self {
        let error = "There is no such room. It may have expired.";
        Self::new(StatusCode::NOT_FOUND, error)
    }

    pub(crate) fn over_limit(error: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, error)
    }

    pub(crate) fn too_large(limit: usize) -> Self {
        let error = format!("A message may have at most {limit} bytes.");
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, error)
    }

    pub(crate) fn malformed(cause: impl Display) -> Self {
        let error = format!("The request cannot be read: {cause}.");
        Self::new(StatusCode::BAD_REQUEST, error)
    }

    /// The cause is logged, and is none of the client's business.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a call has failed");
        let error = "Something has gone wrong in the server. Nothing was changed.";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.error }))).into_response()
    }
}

fn write_status<S: Serializer>(status: &StatusCode, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u16(status.as_u16())
}
