//! Carries frames over TCP, one on each line.

use std::io::{self, ErrorKind};

use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use super::limits::{HEARTBEAT, LINGER, RateLimiter, unless_idle};
use super::pool::Peer;
use crate::runtime::line_reader::LONGEST_LINE;
use crate::session::link::Frame;

#[derive(Debug)]
pub(super) struct Stream {
    pub(super) reader: BufReader<OwnedReadHalf>,
    pub(super) writer: OwnedWriteHalf,
}

impl Stream {
    pub(super) fn new(socket: TcpStream) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        let (reader, writer) = socket.into_split();
        Ok(Self { reader: BufReader::with_capacity(LONGEST_LINE, reader), writer })
    }

    /// Returns when the connection has ended, for whatever reason.
    pub(super) async fn serve(mut self, peer: Peer, frames: UnboundedReceiver<Frame>) {
        let ended = tokio::select! {
            ended = read_frames(&mut self.reader, &peer) => ended,
            ended = write_frames(&mut self.writer, frames) => ended,
        };
        match ended {
            Ok(()) => log::info!("connection {} is closed", peer.id.0),
            Err(error) => log::info!("connection {} has ended: {error}", peer.id.0),
        }
    }

    /// Sends a last word to someone who is turned away.
    pub(super) async fn refuse(mut self, answer: &str) -> io::Result<()> {
        self.writer.write_all(answer.as_bytes()).await?;
        self.writer.shutdown().await?;
        // Whether or not the other side closes in time, this one is done.
        timeout(LINGER, tokio::io::copy_buf(&mut self.reader, &mut tokio::io::sink())).await.ok();
        Ok(())
    }
}

/// A line with its line feed, or the start of one that is too long. One that is cut off is an error.
pub(super) async fn read_line(input: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).await?;
    if line.ends_with(b"\n") || line.len() > LONGEST_LINE {
        Ok(line)
    } else {
        Err(ErrorKind::UnexpectedEof.into())
    }
}

async fn read_frames(reader: &mut BufReader<OwnedReadHalf>, peer: &Peer) -> io::Result<()> {
    let mut limiter = RateLimiter::default();
    loop {
        let line = unless_idle(read_line(reader)).await??;
        limiter.wait().await;
        peer.receive(if line.ends_with(b"\n") { Frame::read(&line) } else { None });
    }
}

async fn write_frames(
    writer: &mut OwnedWriteHalf,
    mut frames: UnboundedReceiver<Frame>,
) -> io::Result<()> {
    while let Some(frame) = timeout(HEARTBEAT, frames.recv()).await.unwrap_or(Some(Frame::Ping)) {
        unless_idle(writer.write_all(frame.line().as_bytes())).await??;
    }
    writer.shutdown().await?;
    sleep(LINGER).await;
    Ok(())
}
