//! The text of the cells of an XLSX workbook.
//!
//! A spreadsheet library would bring styles, formulas and every legacy encoding into the extension.

use std::collections::HashMap;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipSliceArchive};
use roxmltree::{Document, Node};

use crate::t;

/// The most bytes that the parts of a workbook may unpack to, all together.
const LARGEST_UNPACKED: usize = 20_000_000;

/// A cell that is not empty.
pub struct Cell {
    /// Counted from 1.
    pub row: usize,
    /// Counted from 0.
    pub column: usize,
    pub text: String,
}

/// The cells of each worksheet, in the workbook's order. The error is the cause in plain words.
pub fn worksheets(bytes: &[u8]) -> Result<Vec<Vec<Cell>>, String> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| t!("sheet-cut-short"))?;
    let mut parts = Parts { archive, room: LARGEST_UNPACKED };
    let links = parts.links("")?;
    let workbook = links.iter().find(|link| link.kind == "officeDocument").map_or("xl/workbook.xml", |link| &link.part);
    let links = parts.links(workbook)?;
    let shared = match links.iter().find(|link| link.kind == "sharedStrings") {
        Some(link) => parts.each(&link.part, "si", &mut |string| Some(text_of(string)))?,
        None => Vec::new(),
    };
    let worksheets: HashMap<_, _> =
        links.iter().filter(|link| link.kind == "worksheet").map(|link| (link.id.as_str(), &link.part)).collect();
    let in_order = parts.each(workbook, "sheet", &mut |sheet| worksheets.get(attribute(sheet, "id")?).copied())?;
    in_order.into_iter().map(|part| cells(&mut parts, part, &shared)).collect()
}

struct Parts<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    room: usize,
}

/// What one part says about another.
struct Link {
    id: String,
    kind: String,
    part: String,
}

impl Parts<'_> {
    /// What `read` makes of each element of this name in a part.
    fn each<T>(&mut self, part: &str, name: &str, read: &mut dyn FnMut(Node) -> Option<T>) -> Result<Vec<T>, String> {
        let text = self.text(part)?;
        let document = Document::parse(&text).map_err(|_| t!("sheet-damaged-part", part = part))?;
        Ok(document.descendants().filter(|node| node.has_tag_name(name)).filter_map(read).collect())
    }

    fn text(&mut self, part: &str) -> Result<String, String> {
        let damaged = || t!("sheet-damaged-part", part = part);
        let too_large = || t!("sheet-unpacks-too-large", limit = LARGEST_UNPACKED);
        let mut records = self.archive.entries().map_while(Result::ok);
        let record = records.find(|record| record.file_path().as_bytes().eq_ignore_ascii_case(part.as_bytes()));
        let record = record.ok_or_else(damaged)?;
        let packed = self.archive.get_entry(record.wayfinder()).map_err(|_| damaged())?.data();
        let bytes = match record.compression_method() {
            CompressionMethod::STORE => packed.to_vec(),
            _ => decompress_to_vec_with_limit(packed, self.room)
                .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?,
        };
        self.room = self.room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        if crc32(&bytes) != record.crc32() {
            return Err(damaged());
        }
        Ok(super::decode(&bytes).into_owned())
    }

    fn links(&mut self, part: &str) -> Result<Vec<Link>, String> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        self.each(&format!("{folder}_rels/{name}.rels"), "Relationship", &mut |link| {
            let target = attribute(link, "Target")?;
            Some(Link {
                id: attribute(link, "Id")?.to_owned(),
                kind: attribute(link, "Type")?.rsplit('/').next()?.to_owned(),
                part: target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned),
            })
        })
    }
}

/// Rows and cells may leave out their places, and then follow the one before.
fn cells(parts: &mut Parts, part: &str, shared: &[String]) -> Result<Vec<Cell>, String> {
    let mut row = 0_usize;
    let rows = parts.each(part, "row", &mut |element| {
        row = attribute(element, "r").and_then(|number| number.parse().ok()).unwrap_or(row.saturating_add(1));
        let mut next = 0;
        let cells = element.children().filter(|child| child.has_tag_name("c")).filter_map(|cell| {
            let column = attribute(cell, "r").and_then(column_of).unwrap_or(next);
            next = column.saturating_add(1);
            let text = value_of(cell, shared)?.trim().to_owned();
            (!text.is_empty()).then_some(Cell { row, column, text })
        });
        Some(cells.collect::<Vec<_>>())
    })?;
    Ok(rows.into_iter().flatten().collect())
}

/// The column of a place such as `AB12`.
fn column_of(place: &str) -> Option<usize> {
    let mut letters =
        place.bytes().take_while(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase() - b'A');
    letters.try_fold(0_usize, |sum, letter| sum.checked_mul(26)?.checked_add(usize::from(letter) + 1))?.checked_sub(1)
}

fn value_of(cell: Node, shared: &[String]) -> Option<String> {
    let value = || cell.children().find(|child| child.has_tag_name("v"))?.text();
    Some(match attribute(cell, "t").unwrap_or("n") {
        "inlineStr" => text_of(cell),
        "s" => shared.get(value()?.trim().parse::<usize>().ok()?)?.clone(),
        "b" => (value()? != "0").to_string(),
        // Seventeen digits are stored, and the shortest form of them is what was typed.
        "n" => value()?.parse::<f64>().map_or(value()?.to_owned(), |number| number.to_string()),
        _ => value()?.to_owned(),
    })
}

/// The runs of a string joined, without its phonetic guide.
fn text_of(string: Node) -> String {
    let is_run = |node: &Node| node.has_tag_name("t") && !node.parent().is_some_and(|outer| outer.has_tag_name("rPh"));
    string.descendants().filter(is_run).filter_map(|run| run.text()).collect::<String>().replace("_x000D_", "")
}

/// An attribute, in whatever namespace.
fn attribute<'a>(element: Node<'a, '_>, name: &str) -> Option<&'a str> {
    element.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// A zip's checksum, bit by bit: the quick ways need 16 KB of tables.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |sum: u32, _| (sum >> 1) ^ ((sum & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte), shift))
}
