//! Writes CSV, a row at a time, and packs in it.

use csv::{QuoteStyle, WriterBuilder};

use crate::pack::Column;
use crate::rule_set::RuleSet;
use crate::status::CommandError;

/// Cells as CSV, with no line end.
pub fn cells(
    cells: impl IntoIterator<Item = impl AsRef<[u8]>>,
    quotes: QuoteStyle,
) -> Result<String, CommandError> {
    let mut writer =
        WriterBuilder::new().quote_style(quotes).buffer_capacity(256).from_writer(vec![]);
    writer.write_record(cells)?;
    let mut text = String::from_utf8(writer.into_inner()?)?;
    text.pop();
    Ok(text)
}

/// The lines of a pack whose levels share their rules. A rule at its default has no column.
pub struct PackWriter {
    rules: Vec<(Column, String)>,
}

impl PackWriter {
    pub fn new(RuleSet { match_length, cascade, radius, window, discard }: RuleSet) -> Self {
        let rules = [
            match_length.map(|length| (Column::Match, length.to_string())),
            cascade.map(|mode| (Column::Cascade, mode.into())),
            radius.map(|radius| (Column::Radius, radius.to_string())),
            window.map(|window| (Column::Window, window.to_string())),
            discard.then(|| (Column::Discard, "yes".into())),
        ];
        Self { rules: rules.into_iter().flatten().collect() }
    }

    pub fn header(&self) -> Result<String, CommandError> {
        let level = [Column::Name, Column::Chain, Column::Hand, Column::Par].into_iter();
        let columns = level.chain(self.rules.iter().map(|&(column, _)| column));
        cells(columns.map(Column::title), QuoteStyle::Necessary)
    }

    pub fn row(
        &self,
        name: &str,
        chain: &str,
        hand: &str,
        par: usize,
    ) -> Result<String, CommandError> {
        let rules = self.rules.iter().map(|(_, text)| text.as_str());
        let par = par.to_string();
        cells([name, chain, hand, &par].into_iter().chain(rules), QuoteStyle::Necessary)
    }
}
