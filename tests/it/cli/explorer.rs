//! The explorer's page: as a file here, and in a browser under `tests/browser`.

use std::process::Command;

use super::run::{BINARY, stdout};
use crate::support::{assert_has, text};

#[test]
fn a_page_for_eight_by_eight_is_small_and_whole() {
    for flags in ["", "--size 8 --piece queen", "--at a1,b1,h8 --piece king --game chase"] {
        let page = stdout(&format!("explore {flags}"), "");
        assert!(page.len() < 2 << 20, "{flags}");
        assert!(
            ["/* data */", "/* style */", "/* script */", "\nimport "]
                .iter()
                .all(|left| !page.contains(left))
        );
        assert_has(&page, r#"<section id="verdict""#);
    }
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn the_page_works_in_a_browser() {
    let mut node = Command::new("node");
    let output = node
        .arg("--test")
        .args(["answers", "play", "views"].map(|name| format!("tests/browser/{name}.test.js")))
        .env("JOINTGRAPH", BINARY)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}{}", text(&output.stdout), text(&output.stderr));
}
