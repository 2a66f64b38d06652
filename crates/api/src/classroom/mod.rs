//! Commands and views of the classroom screens.

wire! {
    pub enum Error {}
}
