//! Turning files round and translating, on the device.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use js_sys::{Array, Reflect, Uint8Array};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use viceversa_core::audit::{Stop, TabId, Turn, Upload};
use viceversa_core::t;
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag};

use super::signal::{sleep, unless, within};
use super::{webm, window};
use crate::platform::{Error, call, call_js, call_method, construct, get, invoke, own_page, to_js};

/// How many pictures are taken from each second of a video.
const FRAME_RATE: u32 = 25;
const LONGEST_VIDEO_SECONDS: u32 = 60;
/// How long `studio.html` may take for one piece of work, in milliseconds.
const STUDIO_TIMEOUT: u64 = 240_000;

/// Turns a picture or a video round, unless `cancelled` comes first.
pub async fn turn(file: &Upload, turn: Turn, cancelled: impl Future<Output = ()>) -> Result<Upload, Stop> {
    if turn == Turn::Reverse || (turn == Turn::Copy && file.media_type.starts_with("video/")) {
        return in_studio(cancelled, async |studio| turn_video(studio, file, turn == Turn::Reverse).await).await;
    }
    let turned = turn_picture(file, turn == Turn::Mirror).await;
    turned.map_err(|_| Stop::Page(t!("background-bad-picture", name = &file.name)))
}

/// Translates, where the browser has a translator for these languages on the device.
pub async fn translate(text: &str, from: &str, to: &str, cancelled: impl Future<Output = ()>) -> Option<String> {
    // A background that has a document would have the translator too.
    if !get("document").is_undefined() && get("Translator").is_undefined() {
        return None;
    }
    let question = json!({ "ask": "translate", "text": text, "from": from, "to": to });
    in_studio(cancelled, async |studio| Ok(within(10_000, ask(studio, question)).await.ok_or(Stop::Timeout)??))
        .await
        .ok()?
}

/// Draws a picture anew as a PNG, so that no pixel changes but for its place.
async fn turn_picture(file: &Upload, mirror: bool) -> Result<Upload, Error> {
    let bytes = BASE64_STANDARD.decode(&file.base64).map_err(|error| Error(error.to_string()))?;
    let kind = BlobPropertyBag::new();
    kind.set_type(&file.media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&*bytes)), &kind)?;
    let picture =
        call_js("createImageBitmap", &[blob.into(), to_js(&json!({ "colorSpaceConversion": "none" }))]).await?;
    let side = |name: &str| Reflect::get(&picture, &name.into()).map(|side| side.as_f64().unwrap_or_default());
    let (width, height) = (side("width")?, side("height")?);
    let canvas = construct("OffscreenCanvas", &[width.into(), height.into()])?;
    let context = invoke(&canvas, "getContext", &["2d".into()])?;
    if mirror {
        invoke(&context, "setTransform", &[-1.0, 0.0, 0.0, 1.0, width, 0.0].map(JsValue::from))?;
    }
    invoke(&context, "drawImage", &[picture, 0.into(), 0.into()])?;
    let png = call_method(&call_method(&canvas, "convertToBlob", &[]).await?, "arrayBuffer", &[]).await?;
    Ok(made_from(file, "image", "png", &Uint8Array::new(&png).to_vec(), (width as u32, height as u32)))
}

#[derive(Deserialize)]
struct Video {
    width: u32,
    height: u32,
    seconds: f64,
}

#[derive(Deserialize)]
struct Encoded {
    key: bool,
    base64: String,
}

/// Encodes a video anew. Both directions get the very same pictures.
async fn turn_video(studio: TabId, file: &Upload, reverse: bool) -> Result<Upload, Stop> {
    let unplayable = |_| Stop::Page(t!("background-bad-video", name = &file.name));
    let video: Video = ask(studio, json!({ "ask": "open", "base64": file.base64 })).await.map_err(unplayable)?;
    if video.seconds > f64::from(LONGEST_VIDEO_SECONDS) {
        return Err(Stop::Page(t!("background-long-video", seconds = LONGEST_VIDEO_SECONDS)));
    }
    let rate = f64::from(FRAME_RATE);
    let count = ((video.seconds * rate).round() as u32).max(1);
    let mut times: Vec<_> = (0..count).map(|index| (f64::from(index) + 0.5) / rate).collect();
    if reverse {
        times.reverse();
    }
    let encoded: Vec<Encoded> = ask(studio, json!({ "ask": "encode", "times": times, "rate": FRAME_RATE })).await?;
    let frame = |frame: Encoded| Some(webm::Frame { key: frame.key, data: BASE64_STANDARD.decode(frame.base64).ok()? });
    let frames: Vec<_> = encoded.into_iter().filter_map(frame).collect();
    let size = (video.width, video.height);
    Ok(made_from(file, "video", "webm", &webm::write(&frames, size, FRAME_RATE), size))
}

fn made_from(file: &Upload, kind: &str, format: &str, bytes: &[u8], size: (u32, u32)) -> Upload {
    let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
    let (name, media_type) = (format!("{stem}.{format}"), format!("{kind}/{format}"));
    Upload { name, media_type, base64: BASE64_STANDARD.encode(bytes), size: Some(size) }
}

/// Does some work with `studio.html` open.
async fn in_studio<T>(
    cancelled: impl Future<Output = ()>,
    work: impl AsyncFnOnce(TabId) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let studio = window::open(&own_page("studio.html"), (320, 160), false).await?;
    let done = within(STUDIO_TIMEOUT, async {
        while ask::<bool>(studio, json!({ "ask": "ready" })).await.is_err() {
            crate::platform::tab(studio).await.ok_or(Stop::Closed)?;
            sleep(20).await;
        }
        work(studio).await
    });
    let done = unless(cancelled, done).await;
    window::close(studio).await;
    done.ok_or(Stop::Cancelled)?.ok_or(Stop::Timeout)?
}

async fn ask<T: DeserializeOwned>(studio: TabId, question: Value) -> Result<T, Error> {
    call::<Result<T, String>>("tabs.sendMessage", json!([studio, question])).await?.map_err(Error)
}
