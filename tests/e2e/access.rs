//! Keyboards, screen readers and WCAG.
