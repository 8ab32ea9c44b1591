//! Text and numbers as the XML-like formats need them.

use std::fmt;

/// Text that stays text in XML, HTML and Graphviz's HTML-like labels.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A length with at most two decimals, and no trailing zeros.
pub struct Short(pub f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns a negative zero into a plain one.
        ((f64::from(self.0) * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}
