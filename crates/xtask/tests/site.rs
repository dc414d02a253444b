//! The command that builds the site. The browser tests cover what it builds.

use std::fs;

#[test]
fn another_site_in_the_folder_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("index.html");
    fs::write(&index, "My page").unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("xtask");
    let output = command.args(["site", "--out"]).arg(folder.path()).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("index.html is not from an earlier"));
    assert_eq!(fs::read_to_string(index).unwrap(), "My page");
}
