//! Going to a screen and reading it.
//!
//! A selector is CSS, or `name=Words` for the control of that name. Only what is shown matches.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::{Value, json};

use crate::{App, Host, Window, built, eventually};

impl App {
    /// Goes to an address of the app, such as `?play=shax` or `#/learn`.
    #[track_caller]
    pub fn go(&self, address: &str) {
        if address.starts_with('#') {
            self.js(&format!(
                "location.hash = {}; await probe.pause(0)",
                json!(address)
            ));
            return self.settle();
        }
        let start = match &self.host {
            Host::Window(_) => Window::ADDRESS.into(),
            Host::Chromium(chromium) => chromium.address(),
        };
        self.leave_page("url", json!({ "url": start + address }));
    }

    #[track_caller]
    pub fn reload(&self) {
        self.leave_page("refresh", json!({}));
    }

    /// The system's Back button.
    pub fn back(&self) {
        self.js("history.back()");
    }

    #[track_caller]
    fn leave_page(&self, command: &str, arguments: Value) {
        self.assert_no_errors();
        self.js("window.left = true");
        self.webdriver(command, arguments);
        self.await_page();
    }

    /// Waits for a newly loaded page to show its first screen.
    #[track_caller]
    pub fn await_page(&self) {
        const SCRIPT: &str = concat!(
            "if (window.left || !document.title || document.getElementById('boot') || !document.body.innerText.trim()) throw 'no screen';
             if (window.probe) return;\n",
            // A debug build has run this already, before anything else.
            include_str!("../../ui/boot/faults.js"),
            include_str!("probe.js"),
        );
        eventually(|| match self.try_js(SCRIPT) {
            Err(error) if error.contains("invalid session id") => panic!("the web view died"),
            outcome => outcome,
        });
        self.settle();
    }

    /// Waits until the backend has answered every command.
    #[track_caller]
    pub fn settle(&self) {
        self.until("await probe.idle()");
    }

    /// Runs the body of an async function in the page, and gives what it returns.
    #[track_caller]
    pub fn js(&self, body: &str) -> Value {
        self.try_js(body)
            .unwrap_or_else(|error| panic!("{error}\nin: {body:.300}"))
    }

    pub fn try_js(&self, body: &str) -> Result<Value, String> {
        let script = format!(
            "const done = arguments[0]; (async () => {{ {body}\n}})().then((value) => done({{ value }}), \
             (thrown) => done({{ thrown: thrown instanceof Error ? String(thrown) : JSON.stringify(thrown) }}))"
        );
        let mut outcome = self
            .session
            .try_post("execute/async", json!({ "script": script, "args": [] }))?;
        match outcome["thrown"].as_str() {
            Some(thrown) => Err(thrown.into()),
            None => Ok(outcome["value"].take()),
        }
    }

    /// Waits for a JavaScript expression to be truthy, and gives its value.
    #[track_caller]
    pub fn until(&self, expression: &str) -> Value {
        let body = format!("return ({expression}) || null");
        eventually(|| {
            self.try_js(&body).and_then(|value| {
                Some(value)
                    .filter(|value| !value.is_null())
                    .ok_or(expression.into())
            })
        })
    }

    /// Sends a command as the UI does, and gives its reply. An error fails the test.
    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        let mut answer = self.answer(command, arguments);
        assert!(answer["error"].is_null(), "{command}: {answer}");
        answer["ok"].take()
    }

    /// Sends a command, and gives its whole answer: `ok` or `error`, and `notices`.
    #[track_caller]
    pub fn answer(&self, command: &str, arguments: Value) -> Value {
        self.js(&format!(
            "return probe.host.send({}, {arguments})",
            json!(command)
        ))
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.until(&format!("probe.all({}).length > 0", json!(selector)));
    }

    #[track_caller]
    pub fn wait_gone(&self, selector: &str) {
        self.until(&format!("probe.all({}).length === 0", json!(selector)));
    }

    /// Waits for these words anywhere on the screen.
    #[track_caller]
    pub fn wait_text(&self, words: &str) {
        self.until(&format!(
            "probe.text(document.body).includes({})",
            json!(words)
        ));
    }

    /// Waits for some element to have an attribute with this value, such as `data-result`.
    #[track_caller]
    pub fn wait_attr(&self, attribute: &str, value: &str) {
        let body = format!(
            "return probe.all('[{attribute}]').map((element) => element.getAttribute('{attribute}'))"
        );
        eventually(|| {
            let values = self.try_js(&body)?;
            let found = values
                .as_array()
                .is_some_and(|values| values.contains(&json!(value)));
            found
                .then_some(())
                .ok_or(format!("{attribute} is {values}, not {value:?}"))
        });
    }

    /// How many are shown just now.
    pub fn count(&self, selector: &str) -> usize {
        self.js(&format!("return probe.all({}).length", json!(selector)))
            .as_u64()
            .expect("a count") as usize
    }

    /// The text of the first match, once there is one.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.string(&format!("probe.text(probe.one({}))", json!(selector)))
    }

    /// The text of every match, once there is one.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self.until(&format!(
            "probe.one({0}) && probe.all({0}).map(probe.text)",
            json!(selector)
        ));
        serde_json::from_value(texts).expect("strings")
    }

    /// An attribute of the first match, once it has it.
    #[track_caller]
    pub fn attr(&self, selector: &str, attribute: &str) -> String {
        self.string(&format!(
            "probe.one({}).getAttribute('{attribute}')",
            json!(selector)
        ))
    }

    #[track_caller]
    pub fn position(&self) -> String {
        self.attr("[data-position]", "data-position")
    }

    /// The name of whatever has the keyboard's focus.
    pub fn focused(&self) -> String {
        self.string("probe.name(document.activeElement)")
    }

    #[track_caller]
    fn string(&self, expression: &str) -> String {
        let body = format!("return {expression}");
        eventually(|| {
            self.try_js(&body)?
                .as_str()
                .map(String::from)
                .ok_or(format!("{expression} is null"))
        })
    }

    /// Fails if axe-core finds anything on this screen against WCAG 2.2 AA.
    #[track_caller]
    pub fn assert_accessible(&self) {
        self.settle();
        if self.js("return !window.axe") == true {
            let axe = fs::read_to_string(built("KGOMO_AXE")).expect("axe-core is readable");
            self.webdriver("execute/sync", json!({ "script": axe, "args": [] }));
        }
        // Colours are judged once whatever is fading in has arrived.
        self.until("document.getAnimations().every((a) => a.playState !== 'running' || a.effect.getComputedTiming().endTime > 5000)");
        let found = self.js(
            "const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
             // A sticky bar half covers something at most scroll positions, and scrolling uncovers it.
             const sticky = [...document.querySelectorAll('main *')].filter((element) => getComputedStyle(element).position === 'sticky');
             sticky.forEach((element) => element.style.setProperty('position', 'static'));
             const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ['violations'] });
             sticky.forEach((element) => element.style.removeProperty('position'));
             return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}\n`)).join('')",
        );
        assert!(
            found == "",
            "axe-core at {}:\n{}",
            self.js("return location.hash"),
            found.as_str().unwrap_or_default()
        );
    }

    #[track_caller]
    pub(crate) fn assert_no_errors(&self) {
        assert_eq!(
            self.js("return window.faults?.splice(0) ?? []"),
            json!([]),
            "the page logged errors"
        );
    }

    /// For a failed test: prints the screen's text and errors, and saves a screenshot.
    pub(crate) fn show_screen(&self) {
        let screen = self.try_js(
            "return [location.href, document.body.innerText, ...(window.faults ?? [])].join('\\n')",
        );
        eprintln!(
            "The screen:\n{:.2000}",
            screen.as_ref().map_or_else(
                |error| error.as_str(),
                |text| text.as_str().unwrap_or_default()
            )
        );
        eprintln!("The driver and the app:\n{}", self.session.log());
        let test = thread::current()
            .name()
            .unwrap_or("test")
            .replace("::", "-");
        let path = std::env::temp_dir().join(format!("kgomo-{test}.png"));
        if self.screenshot(&path).is_some() {
            eprintln!("Screenshot: {}", path.display());
        }
    }

    /// Saves the screen as a PNG.
    pub fn screenshot(&self, path: &std::path::Path) -> Option<()> {
        // Without its DMA-BUF renderer, WebKit waits for the next paint, which a still page never makes.
        self.try_js("document.body.animate({ opacity: [0.99, 1] }, 2000)")
            .ok()?;
        let encoded = self.session.try_get("screenshot").ok()?;
        let mut decoder = Command::new("base64")
            .arg("-d")
            .stdin(Stdio::piped())
            .stdout(fs::File::create(path).ok()?)
            .spawn()
            .ok()?;
        let written = decoder
            .stdin
            .take()?
            .write_all(encoded.as_str()?.as_bytes());
        decoder.wait().ok().and(written.ok())
    }
}
