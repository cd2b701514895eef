//! "Show me": finding a finding's results in the page again.

use super::cursor::{Cursor, shows_answer};
use crate::audit::{Action, Browser, Options, PATIENCE, Request, Session, Stop, TabId};
use crate::identity::look_alike;
use crate::read::Item;
use crate::report::{Ask, Side};

/// Brings a tab that has loaded `side.url` to the side's marked results, and highlights them. Gives how many it found.
pub async fn show(browser: &dyn Browser, tab: TabId, side: &Side) -> Result<usize, Stop> {
    let Some(url) = side.url.clone() else { return Ok(0) };
    let page = side.replay.as_ref().map_or(1, |replay| replay.page);
    let request = Request {
        url,
        tab: Some(tab),
        options: Options { max_loads: Some(page.saturating_add(10)), ..Options::default() },
    };
    let session = Session::new(browser, &request);
    let view = session.settle(tab, PATIENCE, |view| shows_answer(view) || side.rows.is_empty()).await?.view;
    let mut cursor = Cursor::in_tab(&session, tab, view.clone());
    if let Some(replay) = &side.replay {
        cursor.pose(&Ask::default(), &replay.ask, &view.page).await?;
        cursor.travel(replay.page).await?;
    }
    // With nothing marked, the finding is about what is absent from these rows.
    let any_marked = side.rows.iter().any(|row| row.marked);
    let is_shown = |item: &&Item| {
        side.rows.iter().any(|row| {
            (row.marked || !any_marked) && row.item.sponsored == item.sponsored && look_alike(&row.item, item)
        })
    };
    let nodes: Vec<_> = cursor.page().items.iter().filter(is_shown).filter_map(|item| item.node).collect();
    let found = nodes.len();
    session.prepare(tab, &Action::Highlight { nodes }).await.map(|()| found)
}
