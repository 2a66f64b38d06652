//! What each host adds to the app.
