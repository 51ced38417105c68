use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

/// Writes an SGF file in the current folder, under a name that is not in use, and returns that.
pub(super) fn write_new_file(text: &str) -> io::Result<String> {
    for name in (1..u32::MAX).map(|number| format!("noughts-{number}.sgf")) {
        match File::create_new(&name) {
            Ok(mut file) => {
                if let Err(error) = file.write_all(text.as_bytes()) {
                    // Half a record is of no use, and the first error is the one to report.
                    fs::remove_file(&name).ok();
                    return Err(error);
                }
                return Ok(name);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
