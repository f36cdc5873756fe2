//! Images by kitty's protocol: compressed RGBA, which the terminal scales to its cells.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Size;

use crate::ui::Bitmap;

/// Deletes every image on the screen, with its data. With `q=2` the terminal does not answer.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The protocol allows 4096 characters to a command.
const CHUNK_BYTES: usize = 3072;

/// Shows `bitmap` at the cursor as the image `id`, and then deletes the image `old_id`, so that
/// there is no moment without one.
pub fn write(out: &mut String, bitmap: &Bitmap, cells: Size, [id, old_id]: [usize; 2]) {
    let data = miniz_oxide::deflate::compress_to_vec_zlib(bitmap.pixels.as_flattened(), 1);
    let mut keys = format!(
        "a=T,i={id},f=32,o=z,s={},v={},c={},r={},C=1,q=2,",
        bitmap.width, bitmap.height, cells.width, cells.height
    );
    let mut chunks = data.chunks(CHUNK_BYTES).peekable();
    while let Some(chunk) = chunks.next() {
        let _ = write!(out, "\x1b_G{keys}m={};", u8::from(chunks.peek().is_some()));
        BASE64_STANDARD.encode_string(chunk, out);
        out.push_str("\x1b\\");
        "q=2,".clone_into(&mut keys);
    }
    let _ = write!(out, "\x1b_Ga=d,d=I,i={old_id},q=2\x1b\\");
}
