//! Commands and views of the learn screens.

wire! {
    pub enum Error {}
}
