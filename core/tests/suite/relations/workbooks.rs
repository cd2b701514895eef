//! XLSX workbooks as different programs write them.

use std::io::{Cursor, Write};

use viceversa_core::discover::read_rows;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const HEADINGS: &str = r#"<row><c t="str"><v>category</v></c><c t="inlineStr"><is><t>choice</t></is></c></row>"#;

/// A workbook with an empty worksheet before the one that has these rows.
fn workbook(rows: &str, method: CompressionMethod) -> Vec<u8> {
    let link = |id, kind, target| format!(r#"<Relationship Id="{id}" Type="urn:any/{kind}" Target="{target}"/>"#);
    let links = [link("a", "worksheet", "/x/2.xml"), link("b", "worksheet", "1.xml"), link("c", "sharedStrings", "s")];
    let parts = [
        ("_rels/.rels", format!("<r>{}</r>", link("a", "officeDocument", "x/book.xml"))),
        ("x/_rels/book.xml.rels", format!("<r>{}</r>", links.concat())),
        ("x/book.xml", r#"<w xmlns:r="urn:r"><sheet r:id="b"/><sheet r:id="a"/></w>"#.to_owned()),
        ("x/s", "<s><si><r><t>R&amp;</t></r><r><t>D</t></r><rPh><t>reading</t></rPh></si></s>".to_owned()),
        ("x/1.xml", "<w/>".to_owned()),
        ("x/2.xml", format!(r#"<w xmlns="urn:main">{HEADINGS}{rows}</w>"#)),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn refusal(bytes: &[u8]) -> String {
    read_rows(bytes).unwrap_err().cause
}

#[test]
fn every_kind_of_cell_reads_as_it_is_shown() {
    let rows = r#"<row r="4"><c r="A4" t="s"><v>0</v></c><c r="B4"><v>0.10000000000000001</v></c></row>
                  <row><c r="B5" t="b"><v>1</v></c><c r="ZZZZZZZZZZZZZZZZ5"/></row>"#;
    for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
        let rows = read_rows(&workbook(rows, method)).unwrap();
        let read: Vec<_> = rows.iter().map(|row| (row.number, &*row.category, &*row.choice)).collect();
        assert_eq!(read, [(4, "R&D", "0.1"), (5, "", "true")]);
    }
}

#[test]
fn a_damaged_or_outsize_workbook_is_refused() {
    let mut changed = workbook("", CompressionMethod::Stored);
    let at = changed.windows(6).position(|bytes| bytes == b"choice").unwrap();
    changed[at] = b'v';
    assert!(refusal(&changed).contains("x/2.xml is missing or damaged"));
    assert!(refusal(&workbook(&" ".repeat(21_000_000), CompressionMethod::Deflated)).contains("20,000,000 bytes"));
    assert!(refusal(&workbook(&"<a>".repeat(500_000), CompressionMethod::Deflated)).contains("damaged"));
}
