//! Commands and views of the diketo screens.

wire! {
    pub enum Error {}
}
