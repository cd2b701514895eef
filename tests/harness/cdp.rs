//! Chromium's DevTools protocol, for what WebDriver cannot reach: the toolbar, the side panel and the worker.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, wait_for};

/// A connection to the whole browser.
#[derive(Clone)]
pub struct Cdp {
    socket: Rc<RefCell<WebSocket<TcpStream>>>,
    calls: Rc<Cell<u64>>,
}

/// A page, a side panel or a worker.
pub struct Target {
    cdp: Cdp,
    id: Value,
    session: Value,
}

impl Cdp {
    /// Connects to a browser's debugging port, given as `host:port`.
    pub fn connect(address: &str) -> Self {
        let open = || {
            let stream = TcpStream::connect(address).expect("the debugging port is open");
            stream.set_read_timeout(Some(PATIENCE)).expect("a timeout");
            stream
        };
        let mut stream = open();
        write!(stream, "GET /json/version HTTP/1.1\r\nHost: {address}\r\n\r\n").expect("the request is sent");
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
        let url = lines.find_map(|line| line.split('"').find(|part| part.starts_with("ws://")).map(String::from));
        let (socket, _) = tungstenite::client(url.expect("the browser's socket"), open()).expect("a handshake");
        Self { socket: Rc::new(socket.into()), calls: Rc::default() }
    }

    /// Calls a method of the browser.
    #[track_caller]
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.exchange(json!({"method": method, "params": parameters})).expect(method)
    }

    /// Clicks the toolbar button of the extension with this origin, over the tab at this address. Gives the panel.
    pub fn click_toolbar(&self, extension: &str, page: &str) -> Target {
        let tab = self.find(json!([{"type": "tab"}]), page);
        self.call("Target.activateTarget", json!({"targetId": tab}));
        let id = extension.trim_start_matches("chrome-extension://");
        self.call("Extensions.triggerAction", json!({"id": id, "targetId": tab}));
        self.attach(&format!("{extension}/panel.html"))
    }

    /// Waits for a page, panel or worker whose address begins like this.
    #[track_caller]
    pub fn attach(&self, address: &str) -> Target {
        let id = self.find(json!([{"type": "tab", "exclude": true}, {}]), address);
        let session = self.call("Target.attachToTarget", json!({"targetId": id, "flatten": true}))["sessionId"].take();
        Target { cdp: self.clone(), id, session }
    }

    #[track_caller]
    fn find(&self, filter: Value, address: &str) -> Value {
        wait_for(address, || {
            let targets = self.call("Target.getTargets", json!({"filter": filter}));
            let targets = targets["targetInfos"].as_array()?;
            let begins = |target: &&Value| target["url"].as_str().is_some_and(|url| url.starts_with(address));
            let exact = targets.iter().find(|target| target["url"] == address);
            Some(exact.or(targets.iter().find(begins))?["targetId"].clone())
        })
    }

    fn exchange(&self, mut request: Value) -> Result<Value, Value> {
        request["id"] = self.calls.replace(self.calls.get() + 1).into();
        let mut socket = self.socket.borrow_mut();
        socket.send(Message::text(request.to_string())).expect("the call is sent");
        loop {
            let Message::Text(text) = socket.read().expect("an answer") else { continue };
            let mut answer: Value = serde_json::from_str(&text).expect("JSON");
            if answer["id"] == request["id"] {
                return if answer["error"].is_null() { Ok(answer["result"].take()) } else { Err(answer) };
            }
        }
    }
}

impl Target {
    /// Calls a method of the target, such as `Input.dispatchKeyEvent` or `Emulation.setEmulatedMedia`.
    #[track_caller]
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.try_call(method, parameters).expect(method)
    }

    /// Runs the body of an async function, as if in answer to a click.
    #[track_caller]
    pub fn script(&self, body: &str) -> Value {
        self.try_script(body).expect(body)
    }

    /// Waits until a script returns something other than `null` or `false`. Until then it may throw.
    #[track_caller]
    pub fn wait_for(&self, body: &str) -> Value {
        wait_for(body, || self.try_script(body).ok().filter(|value| !value.is_null() && *value != false))
    }

    /// Waits for an element, and clicks it.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.wait_for(&format!("document.querySelector({}).click(); return true", json!(selector)));
    }

    /// The text that the page shows.
    pub fn text(&self) -> String {
        self.wait_for("return document.body.innerText").as_str().expect("text").to_owned()
    }

    /// A PNG of the whole page.
    pub fn screenshot(&self) -> Vec<u8> {
        let shot = self.call("Page.captureScreenshot", json!({"captureBeyondViewport": true}));
        BASE64_STANDARD.decode(shot["data"].as_str().expect("a picture")).expect("base64")
    }

    /// Closes the page or stops the worker.
    pub fn close(self) {
        self.cdp.call("Target.closeTarget", json!({"targetId": self.id}));
    }

    fn try_call(&self, method: &str, parameters: Value) -> Result<Value, Value> {
        self.cdp.exchange(json!({"method": method, "params": parameters, "sessionId": self.session}))
    }

    fn try_script(&self, body: &str) -> Result<Value, Value> {
        let expression = format!("(async () => {{ {body}\n}})()");
        let call = json!({"expression": expression, "awaitPromise": true, "returnByValue": true, "userGesture": true});
        let mut answer = self.try_call("Runtime.evaluate", call)?;
        if answer["exceptionDetails"].is_null() { Ok(answer["result"]["value"].take()) } else { Err(answer) }
    }
}
