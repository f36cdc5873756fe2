use tempfile::TempDir;

use super::pty::{Pty, cubeterm};

#[test]
fn a_prompt_edits_recalls_and_takes_a_korean_layout() {
    let home = TempDir::new().unwrap();
    for (puzzle, ending) in [("cube", "Moves: 5"), ("flat", "Bye~")] {
        let mut pty = Pty::start(cubeterm(home.path(), &["prompt", puzzle]));
        let awaits_line = |pty: &mut Pty| pty.screen().contents().trim_end().ends_with("CUBE>");
        pty.until("the prompt", awaits_line)
            .send("LK\x7f\x1b[DB")
            .see("CUBE> BL");
        pty.send("\r").until("the next prompt", awaits_line);
        pty.send("\x1b[A'")
            .see("CUBE> BL'")
            .send("\r")
            .until("the next prompt", awaits_line);
        pty.send("ㄱ'ㅂ\r").see("\nR'\n").see(ending);
        assert!(pty.end().success());
    }
}
