//! From a command's name and JSON to its handler, and back to JSON.

use kgomo_api::{Command, Error, Notice};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    App, Pending, catalogue, classroom, coach, diketo, learn, play, records, settings, shelf,
};

pub(crate) type Handling<'a> = Pending<'a, Result<Box<RawValue>, Error>>;

/// Defines a module's `route`, from its handlers: `async fn(&App, C) -> Result<C::Reply, Error>`.
macro_rules! routes {
    ($($handler:path),* $(,)?) => {
        pub(crate) fn route<'a>(
            app: &'a $crate::App,
            name: &str,
            json: &'a str,
        ) -> Option<$crate::dispatch::Handling<'a>> {
            None $(.or_else(|| $crate::dispatch::handle(app, name, json, $handler)))*
        }
    };
}

/// Room for the largest backup, and far more than any other request.
const REQUEST_LIMIT_MB: u32 = 256;

pub(crate) fn handle<'a, C, F>(
    app: &'a App,
    name: &str,
    json: &'a str,
    handler: fn(&'a App, C) -> F,
) -> Option<Handling<'a>>
where
    C: Command,
    F: Future<Output = Result<C::Reply, Error>> + 'a,
{
    (name == C::NAME).then(|| -> Handling<'a> {
        Box::pin(async move {
            let command = serde_json::from_str(json).map_err(malformed)?;
            to_raw_value(&handler(app, command).await?).map_err(malformed)
        })
    })
}

pub(crate) fn malformed(cause: impl ToString) -> Error {
    Error::Malformed {
        cause: cause.to_string(),
    }
}

#[derive(Serialize)]
struct Response {
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
    notices: Vec<Notice>,
}

impl App {
    /// Runs the command `name` with its arguments as a JSON object.
    ///
    /// The answer is a JSON object with the reply in `ok` or else an `error`, and `notices`.
    pub async fn call(&self, name: &str, json: &str) -> String {
        let (ok, error) = match self.run(name, json).await {
            Ok(reply) => (Some(reply), None),
            Err(error) => (None, Some(error)),
        };
        let response = Response {
            ok,
            error,
            notices: self.store.take_notices(),
        };
        serde_json::to_string(&response).expect("a response is plain data")
    }

    async fn run(&self, name: &str, json: &str) -> Result<Box<RawValue>, Error> {
        if json.len() > (REQUEST_LIMIT_MB as usize) << 20 {
            return Err(Error::FileTooLarge {
                limit_mb: REQUEST_LIMIT_MB,
            });
        }
        let routes = [
            play::route,
            shelf::route,
            settings::route,
            catalogue::route,
            diketo::route,
            coach::route,
            records::route,
            classroom::route,
            learn::route,
        ];
        let handling = routes.iter().find_map(|route| route(self, name, json));
        handling.ok_or(Error::UnknownCommand)?.await
    }
}
