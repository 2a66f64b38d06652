use leptos::prelude::*;

/// The path of a line drawing on a grid of 24.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Icon = Icon("M20 12H4m7-7-7 7 7 7");
    pub const BOOK: Icon = Icon(
        "M12 6C9.5 4.3 6.5 4 3 4.5v14c3.5-.5 6.5-.2 9 1.5 2.5-1.7 5.5-2 9-1.5v-14C17.5 4 14.5 4.3 12 6v14",
    );
    pub const BRANCH: Icon = Icon("M6 3v6c0 5 3 7 8 7h6m-4-4 4 4-4 4");
    pub const BULB: Icon = Icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
    pub const CHART: Icon = Icon("M3 4v16h18M7 15l4-6 4 3 5-7");
    pub const CHECK: Icon = Icon("M4 13l5 5L20 6");
    pub const CLASS: Icon = Icon("M3 4h18v12H3zm5 17 2-5m6 5-2-5M7 8h7m-7 4h4");
    pub const CLOCK: Icon = Icon("M12 3a9 9 0 1 0 .01 0M12 7v5l3 3");
    pub const CLOSE: Icon = Icon("M6 6l12 12M18 6 6 18");
    pub const COMMENT: Icon = Icon("M4 4h16v12h-9l-5 4v-4H4zm4 4h8m-8 4h5");
    pub const COMPUTER: Icon = Icon(
        "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4h.01M9 12v1m6-1v1m-5 3.5h4M1.5 13v2m21-2v2",
    );
    pub const COPY: Icon = Icon("M9 8h11v13H9zM5 17H4V3h11v1");
    pub const DELETE: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5");
    pub const DRAW: Icon = Icon("M5 9h14M5 15h14");
    pub const EDIT: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const FIRST: Icon = Icon("M6 5v14M18 5l-7 7 7 7");
    pub const FLAG: Icon = Icon("M5 21V4c5-2 8 3 14 0v10c-6 3-9-2-14 0");
    pub const FULL_SCREEN: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const GLOBE: Icon = Icon("M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    pub const HELP: Icon =
        Icon("M12 3a9 9 0 1 0 .01 0M9.3 9.5c.3-3.3 5.5-3 5.5 0 0 2-2.8 2-2.8 4M12 17v.1");
    pub const HOME: Icon = Icon("M2 12 12 3l10 9zm3 0v8h14v-8m-9 8v-4h4v4");
    pub const KEYS: Icon = Icon("M2 6h20v12H2zm4 4h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8");
    pub const LAST: Icon = Icon("M18 5v14M6 5l7 7-7 7");
    pub const LIST: Icon = Icon("M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01");
    pub const MENU: Icon = Icon("M4 6h16M4 12h16M4 18h16");
    pub const NEXT: Icon = Icon("M9 5l7 7-7 7");
    pub const OPEN: Icon = Icon("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");
    pub const PEOPLE: Icon = Icon(
        "M8.5 5a3 3 0 1 0 .01 0M2 20c0-8 13-8 13 0M16 5c4 .5 4 5.5 0 6m2 3.5c2.5 1 4 2.5 4 5.5",
    );
    pub const PERSON: Icon = Icon("M12 4a3.5 3.5 0 1 0 .01 0M5 20c0-8 14-8 14 0");
    pub const PLAY: Icon = Icon("M7 4l13 8-13 8z");
    pub const PLUS: Icon = Icon("M12 5v14M5 12h14");
    pub const PREVIOUS: Icon = Icon("M15 5l-7 7 7 7");
    pub const PRINT: Icon = Icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const PROMOTE: Icon = Icon("M12 20V5m-6 6 6-6 6 6");
    pub const REDO: Icon = Icon("M15 4l5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13");
    pub const RETURN: Icon = Icon("M4 3v18M20 20v-3c0-5-3-7-7-7H8m4-4-4 4 4 4");
    pub const SAVE: Icon = Icon("M12 3v12m-5-5 5 5 5-5M4 17v3h16v-3");
    pub const SEARCH: Icon = Icon("M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21");
    pub const SETTINGS: Icon =
        Icon("M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0");
    pub const SKIP: Icon = Icon("M5 5l7 7-7 7m8-14 7 7-7 7");
    pub const STAR: Icon =
        Icon("M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z");
    pub const SWAP: Icon = Icon("M4 8h16l-4-4m4 12H4l4 4");
    pub const TROPHY: Icon =
        Icon("M7 4h10v5a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4.5 5M17 6h4c0 4-2 5-4.5 5M12 14v6m-4 0h8");
    pub const UNDO: Icon = Icon("M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11");
    pub const WARNING: Icon = Icon("M12 3 2 20h20zm0 7v4m0 3v.1");
}

pub fn icon(Icon(path): Icon) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
        .into_any()
}
