use std::io::{Cursor, Write};

use kgomo_roster::{Problem, read};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Both have a cover sheet, then 6A under a title and 6B, with ID numbers and birth dates.
const XLSX: &[u8] = include_bytes!("files/two-classes.xlsx");
const ODS: &[u8] = include_bytes!("files/two-classes.ods");

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(
                *name,
                SimpleFileOptions::default().compression_level(Some(1)),
            )
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<o:spreadsheet><t:table>{rows}</t:table></o:spreadsheet>");
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}

#[test]
fn each_class_in_a_workbook_is_found_behind_its_cover_sheet() {
    for file in [XLSX, ODS] {
        let sheets = read(file).unwrap();
        assert_eq!(
            sheets[0].names().unwrap(),
            ["Ayanda Khumalo", "Chloë du Plessis", "Ṱhendo O'Neil"]
        );
        assert_eq!(sheets[0].classes, ["6A"; 3]);
        assert_eq!(
            (&*sheets[1].tab, sheets[1].names().unwrap()),
            ("6B", vec!["Naledi Molefe".to_owned()])
        );
        assert!(!format!("{sheets:?}").contains("140304"));
    }
}

#[test]
fn a_workbook_cut_short_or_garbled_is_refused_or_read_rightly() {
    for file in [XLSX, ODS] {
        let whole = read(file);
        for at in (4..file.len()).step_by(97) {
            assert_eq!(read(&file[..at]), Err(Problem::Damaged));
            let mut garbled = file.to_vec();
            garbled[at] ^= 0x55;
            let result = read(&garbled);
            assert!(
                result.is_err()
                    || result.map(|sheets| sheets[0].clone())
                        == whole.clone().map(|sheets| sheets[0].clone())
            );
        }
    }
}

#[test]
fn a_comment_on_a_cell_and_a_million_empty_rows_add_no_names() {
    let file = ods(
        r#"<t:table-row><t:table-cell><o:annotation><x:p>left</x:p></o:annotation><x:p>Ann<x:s/>O&apos;Neil</x:p></t:table-cell></t:table-row>
        <t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>"#,
    );
    assert_eq!(read(&file).unwrap()[0].names().unwrap(), ["Ann O'Neil"]);
}

#[test]
fn a_small_file_that_unpacks_past_a_limit_is_refused() {
    let repeated = r#"<t:table-row t:number-rows-repeated="999999999"><t:table-cell><x:p>Ann Lee</x:p></t:table-cell></t:table-row>"#;
    assert_eq!(read(&ods(repeated)), Err(Problem::TooManyNames));
    assert_eq!(
        read(&ods(&" ".repeat(50 << 20))),
        Err(Problem::TooLargeUnpacked)
    );
}

#[test]
fn a_word_document_is_named_as_another_format() {
    assert_eq!(
        read(&archive(&[("word/document.xml", "<w:document/>")])),
        Err(Problem::OtherFormat)
    );
}
