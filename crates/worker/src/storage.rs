use js_sys::{Array, Promise, Uint8Array};
use kgomo_api::StorageError;
use kgomo_app::{Pending, Storage};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn read(file: &str) -> Promise;
    fn write(file: &str, bytes: Uint8Array) -> Promise;
    #[wasm_bindgen(js_name = setAside)]
    fn set_aside(file: &str) -> Promise;
    fn remove(file: &str) -> Promise;
    fn list() -> Promise;
}

pub struct IndexedDb;

fn settle<T: 'static>(
    request: Promise,
    convert: fn(JsValue) -> T,
) -> Pending<'static, Result<T, StorageError>> {
    Box::pin(async move {
        JsFuture::from(request).await.map(convert).map_err(|cause| {
            match cause.as_string().as_deref() {
                Some("full") => StorageError::Full,
                Some("refused") => StorageError::Refused,
                Some("other-tab") => StorageError::OtherTab,
                _ => StorageError::Other,
            }
        })
    })
}

impl Storage for IndexedDb {
    fn read<'a>(&'a self, file: &'a str) -> Pending<'a, Result<Option<Vec<u8>>, StorageError>> {
        // Anything but bytes reads as an empty file, which the app takes for a damaged one.
        settle(read(file), |found| {
            (!found.is_undefined())
                .then(|| found.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default())
        })
    }

    fn write<'a>(
        &'a self,
        file: &'a str,
        entries: Map<String, Value>,
    ) -> Pending<'a, Result<(), StorageError>> {
        settle(
            write(file, Value::Object(entries).to_string().as_bytes().into()),
            drop,
        )
    }

    fn set_aside<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        settle(set_aside(file), drop)
    }

    fn remove<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        settle(remove(file), drop)
    }

    fn list(&self) -> Pending<'_, Result<Vec<String>, StorageError>> {
        settle(list(), |names| {
            names
                .unchecked_into::<Array>()
                .iter()
                .filter_map(|name| name.as_string())
                .collect()
        })
    }
}
