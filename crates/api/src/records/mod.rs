//! Commands and views of the records screens.

wire! {
    pub enum Error {}
}
