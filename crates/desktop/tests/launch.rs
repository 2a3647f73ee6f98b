//! The program as a shell starts it.

use std::process::{Command, Output};

fn launch(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-desktop"));
    command.args(arguments).env_clear().output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_terminal_in_one_line() {
    let output = launch(&[]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "cannot open a window: there is no display; use `parlour play` to play in the terminal\n"
    );
}

#[test]
fn it_explains_its_arguments() {
    let help = launch(&["--help"]);
    assert!(help.status.success() && String::from_utf8_lossy(&help.stdout).contains(".json"));
    assert_eq!(launch(&["--nonsense"]).status.code(), Some(2));
    assert_eq!(launch(&["one.json", "two.json"]).status.code(), Some(2));
}
