//! `viceversa frames`. Output starts at once, and memory does not grow with the sheet.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use serde::Serialize;
use viceversa_core::discover::{Difference, Frame, Kind, Sheet};
use viceversa_core::t;

use crate::arguments::Frames;
use crate::status::Status;
use crate::{input, terminal};

/// Pairs grow with the square of the frames: these many give two million, and 150 MB of JSON.
const MANY_FRAMES: u64 = 2_000;
/// How many frames a person is shown unasked.
const SHOWN_FRAMES: usize = 200;

#[derive(Serialize)]
struct Pair {
    frames: [usize; 2],
    #[serde(flatten)]
    difference: Difference,
}

pub fn run(arguments: &Frames) -> Result<Status> {
    let sheet = Sheet::read(&input::bytes(&arguments.sheet)?).with_context(|| arguments.sheet.display().to_string())?;
    let limit = arguments.limit.map(usize::from);
    let count = [sheet.frame_count(), limit.map(|limit| limit as u64)].into_iter().flatten().min();
    let is_few = count.is_some_and(|count| count <= MANY_FRAMES);
    let frames = || sheet.frames().take(limit.unwrap_or(usize::MAX));
    let mut out = BufWriter::new(io::stdout().lock());

    if arguments.json {
        if !is_few {
            eprintln!("{}", terminal::warning(&format!("{} {}", counted(count), t!("cli-frames-many"))));
        }
        out.write_all(br#"{"frames":"#)?;
        write_array(&mut out, frames().map(|frame| sheet.named(&frame)))?;
        out.write_all(br#","pairs":"#)?;
        write_array(&mut out, pairs(frames))?;
        out.write_all(b"}\n")?;
    } else {
        writeln!(out, "{}", counted(count))?;
        if is_few {
            write_kinds(&mut out, pairs(frames))?;
        }
        write_frames(&mut out, &sheet, limit.unwrap_or(SHOWN_FRAMES))?;
    }
    out.flush()?;
    Ok(Status::Clean)
}

/// Every two frames, once. The frames are made again for each, rather than kept.
fn pairs<I: Iterator<Item = Frame>>(frames: impl Fn() -> I + Copy) -> impl Iterator<Item = Pair> {
    frames().enumerate().flat_map(move |(first, one)| {
        let later = frames().enumerate().skip(first + 1);
        later.map(move |(second, other)| Pair { frames: [first, second], difference: one.difference(&other) })
    })
}

fn counted(frames: Option<u64>) -> String {
    let grouped = viceversa_core::text::grouped;
    match frames.map(|frames| (frames, frames.checked_mul(frames.saturating_sub(1)))) {
        Some((frames, Some(twice))) => t!("cli-frames-counted", frames = grouped(frames), pairs = grouped(twice / 2)),
        Some((frames, None)) => t!("cli-frames-only", frames = grouped(frames)),
        None => t!("cli-frames-countless"),
    }
}

fn write_array(out: &mut impl Write, values: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, value) in values.enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &value)?;
    }
    out.write_all(b"]")
}

fn write_kinds(out: &mut impl Write, pairs: impl Iterator<Item = Pair>) -> io::Result<()> {
    let mut counts = Kind::ALL.map(|kind| (kind, 0u64));
    for pair in pairs {
        counts.iter_mut().filter(|(kind, _)| *kind == pair.difference.kind).for_each(|(_, count)| *count += 1);
    }
    counts
        .into_iter()
        .try_for_each(|(kind, count)| writeln!(out, "  {}", t!("cli-frames-kind", kind = kind.id(), count = count)))
}

fn write_frames(out: &mut impl Write, sheet: &Sheet, shown: usize) -> io::Result<()> {
    writeln!(out)?;
    for (index, frame) in sheet.frames().enumerate() {
        if index == shown {
            return writeln!(out, "{}", t!("cli-frames-more"));
        }
        let choices: Vec<_> =
            sheet.named(&frame).iter().map(|(category, choice)| format!("{category}: {choice}")).collect();
        writeln!(out, "{index:>5}  {}", terminal::plain(&choices.join(" · ")))?;
    }
    Ok(())
}
