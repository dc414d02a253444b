//! Running the app on the real terminal, and restoring the terminal however the app ends.

use std::io;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Instant;

use ludoteca_store::History;
use ludoteca_table::Language;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, MouseEventKind};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

use crate::{App, BrowserLauncher, Event, FirstScreen, Theme};

/// The terminal in full-screen mode, until this is dropped or any thread panics.
struct FullScreen;

impl FullScreen {
    fn enter() -> io::Result<FullScreen> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            FullScreen::restore();
            report(panic);
            // The other threads would go on drawing. Every move is saved already.
            std::process::exit(1);
        }));
        enable_raw_mode()?;
        let entered = FullScreen;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture).map(|()| entered)
    }

    fn restore() {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        FullScreen::restore();
    }
}

/// Runs the app until the player quits: from `game` if there is one, or else from the menu.
pub fn run(
    history: History,
    theme: Theme,
    browser: BrowserLauncher,
    first: FirstScreen,
    language: Language,
) -> io::Result<()> {
    let (sender, events) = channel();
    let mut app = App::new(history, theme, sender.clone(), browser, language);
    let signals = sender.clone();
    ctrlc::set_handler(move || drop(signals.send(Event::Quit))).map_err(io::Error::other)?;
    let screen = FullScreen::enter()?;
    // This is leaked because its `Drop` would try to write to a terminal that may have gone.
    let terminal = Box::leak(Box::new(Terminal::new(CrosstermBackend::new(io::BufWriter::new(
        io::stdout(),
    )))?));
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let is_idle =
                matches!(event, event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !is_idle && sender.send(Event::Terminal(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Event::Quit);
    });

    app.open(first);
    app.handle(Event::Wake, Instant::now());
    while !app.is_done() {
        if let Err(error) = terminal.draw(|frame| app.draw(frame.buffer_mut())) {
            app.handle(Event::Quit, Instant::now());
            return Err(error);
        }
        let event = match app.wake_at() {
            Some(wake_at) => events.recv_timeout(wake_at.saturating_duration_since(Instant::now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        app.handle(event.unwrap_or(Event::Wake), Instant::now());
    }
    drop(screen);
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and there panics on another thread.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os("ON_A_PTY").is_some() {
            let _screen = FullScreen::enter().unwrap();
            let _ = thread::spawn(|| panic!("a bug")).join();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("ON_A_PTY", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        let mut terminal = vt100::Parser::new(80, 200, 0);
        terminal.process(&bytes);
        assert!(
            !terminal.screen().alternate_screen() && terminal.screen().contents().contains("a bug")
        );
        // Only a terminal that has left raw mode turns a newline into CR LF.
        assert!(String::from_utf8_lossy(&bytes).contains("a bug\r\n"));
    }
}
