//! Commands and views of the coach screens.

wire! {
    pub enum Error {}
}
