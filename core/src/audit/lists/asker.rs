//! Asking for the person's list in another way: by fetching where that gives the same list, else in a tab.

use super::cursor::{Cursor, Place, same_results, shows_answer};
use super::posing::{keeps_question, name_of, resembles, same_list, same_order};
use super::shelf::{Serving, Shelf, Touched};
use super::sorting::seen_direction;
use crate::audit::{Persona, Session, Source, Stop, TabId};
use crate::read::{Control, Page, SortOption};
use crate::report::{Ask, Offer, OfferKind};
use crate::t;

/// Loads that putting the list back may take beyond the budget.
const LOADS_TO_RESTORE: u32 = 6;

/// Asks for the person's list on behalf of one relation.
#[derive(Clone, Copy)]
pub(super) struct Asker<'s> {
    pub session: &'s Session<'s>,
    pub source: &'s Source,
    /// The id of the relation, for what is offered on its behalf.
    pub relation: &'s str,
}

impl<'s> Asker<'s> {
    /// The page that the person had.
    pub fn person(&self) -> &'s Page {
        &self.source.view.page
    }

    pub fn shelf(&self) -> &'s Shelf {
        &self.source.shelf
    }

    /// Offers to run the relation again in another way. `name` begins the ids of the button's messages.
    pub fn offer(&self, kind: OfferKind, name: &str) {
        let loads = if let OfferKind::Recover(loads) = kind { loads } else { 0 };
        let (title, description) =
            (t!(&format!("offer-{name}")), t!(&format!("offer-{name}-description"), loads = loads));
        self.session.offer(Offer { relation: self.relation.to_owned(), title, description, kind, inputs: Vec::new() });
    }

    /// The sorts on offer, once any menu has been opened to look for one that is `wanted`.
    pub async fn sorts(&self, wanted: &dyn Fn(&SortOption) -> bool) -> Result<Vec<SortOption>, Stop> {
        if self.person().sorting.options.iter().any(wanted) || self.person().sorting.menu.is_none() {
            return Ok(self.person().sorting.options.clone());
        }
        let (ask, mut cursor) = self.tab().await?;
        let revealed = cursor.reveal_sorts(wanted).await;
        let options = cursor.page().sorting.options.clone();
        self.leave(&ask, cursor).await;
        revealed.map(|()| options)
    }

    /// A cursor on the first page of the list as asked, requested now. Hand it back with [`Self::leave`].
    pub async fn start(&self, ask: &Ask) -> Result<Cursor<'s>, Stop> {
        if self.can_fetch(ask)
            && let Some(cursor) = self.start_fetching(ask).await?
        {
            return Ok(cursor);
        }
        self.start_in_tab(ask).await
    }

    /// Keeps a cursor's place for whoever asks next.
    pub async fn leave(&self, ask: &Ask, cursor: Cursor<'_>) {
        if cursor.place.tab.is_none() {
            return self.shelf().bookmark(ask, cursor.place);
        }
        let other = self.shelf().parked.replace(Some((ask.clone(), cursor.place)));
        if let Some(tab) = other.and_then(|(_, place)| place.tab).filter(|tab| *tab != self.source.tab) {
            self.session.close(tab).await;
        }
    }

    /// Like [`Self::start`], but always rendered.
    pub async fn start_in_tab(&self, ask: &Ask) -> Result<Cursor<'s>, Stop> {
        let was_used = self.shelf().parked.borrow().is_some() || self.shelf().touched.get() > Touched::Nothing;
        self.touch(ask)?;
        let (mut from, mut cursor) = self.tab().await?;
        let posed = async {
            let own_order = ask.sort.is_none() && !ask.narrows();
            let unchoosable = from
                .facets
                .iter()
                .any(|name| !cursor.page().facets.iter().any(|facet| name_of(facet) == *name && facet.control.active));
            let spent = was_used && (from == *ask || own_order || from.page_size.is_some());
            // A new question may stay on this page, and without page numbers nothing would show it.
            let adrift =
                cursor.place.number > 1 && cursor.place.fresh_from == 0 && cursor.page().paging.current.is_none();
            if spent || adrift || unchoosable || cursor.page().items.is_empty() {
                from = self.reset(&mut cursor, own_order).await?;
            }
            cursor.pose(&from, ask, self.person()).await
        };
        match posed.await {
            Ok(()) => Ok(cursor),
            Err(stop) => {
                self.leave(&from, cursor).await;
                Err(stop)
            }
        }
    }

    /// Puts back whatever the site remembers of this audit's questions, or says that it could not.
    pub async fn tidy(&self) {
        let harmless = match self.shelf().touched.get() {
            Touched::Nothing => true,
            Touched::Sort => self.shelf().serving.get() == Serving::ByAddress,
            Touched::Filters => false,
        };
        self.session.keep_back(0);
        if harmless {
            return;
        }
        let restored = self.session.restoring(LOADS_TO_RESTORE, self.restore()).await;
        self.shelf().touched.take();
        match restored {
            Ok(true) => {}
            Ok(false) => self.session.notice(t!("notice-not-restored")),
            Err(_) if self.shelf().serving.get() == Serving::ByAddress => {}
            Err(_) => self.session.notice(t!("notice-perhaps-not-restored")),
        }
    }

    async fn restore(&self) -> Result<bool, Stop> {
        let fetching = matches!(self.shelf().serving.get(), Serving::ByAddress | Serving::Remembering);
        let mut cursor = if fetching { self.at_source(None) } else { self.tab().await?.1 };
        if !self.session.options().own_tab {
            cursor.load(self.source.view.url()).await?;
        }
        if self.shelf().touched.get() == Touched::Filters {
            cursor.replay_question(self.person()).await?;
        }
        let sorted = self.shelf().unnarrowed().into_iter().filter(|listing| listing.ask.sort.is_some());
        let first_pages: Vec<_> = sorted.filter_map(|listing| listing.batches.into_iter().next()).collect();
        let theirs = cursor.restore_sort(self.person()).await?;
        // A site that shuffles its own order never shows the person's again, and that is no trace of ours.
        Ok(theirs || !first_pages.iter().any(|batch| same_results(&batch.items, &cursor.page().items)))
    }

    /// Notes that the list is about to be changed, and keeps back the loads that putting it back will take.
    fn touch(&self, ask: &Ask) -> Result<(), Stop> {
        let by_address = self.shelf().serving.get() == Serving::ByAddress;
        let filtered = ask.narrows() || self.shelf().touched.get() == Touched::Filters;
        self.session.keep_back(if by_address { u32::from(filtered) } else { 2 });
        if self.session.loads_left() == 0 {
            return Err(Stop::Budget(self.session.max_loads()));
        }
        self.shelf().touch(ask);
        Ok(())
    }

    fn at_source(&self, tab: Option<TabId>) -> Cursor<'s> {
        Cursor { session: self.session, place: Place::new(tab, self.source.view.clone()) }
    }

    /// Whether every step of an ask, and the paging, has an address.
    fn can_fetch(&self, ask: &Ask) -> bool {
        let page = self.person();
        let linked = |control: &Control| control.url.is_some();
        let sort = ask.sort.as_ref().is_none_or(|(key, _)| {
            let mut options = page.sorting.options.iter().filter(|option| option.key == *key).peekable();
            options.peek().is_some()
                && options.all(|option| linked(&option.control) || option.control.active)
                && page.sorting.toggle.iter().all(linked)
        });
        let band =
            ask.band.is_open() || page.price_filter.as_ref().is_some_and(|filter| filter.submission.url.is_some());
        let facets = ask
            .facets
            .iter()
            .all(|name| page.facets.iter().any(|facet| name_of(facet) == *name && linked(&facet.control)));
        let size =
            ask.page_size.is_none() || page.page_sizes.iter().all(|(_, control)| linked(control) || control.active);
        let paging = match &page.paging.next {
            Some(next) => linked(next),
            None => page.paging.pages.iter().any(|(_, control)| linked(control)) || !self.at_source(None).may_go_on(),
        };
        let allowed = self.shelf().serving.get() != Serving::Rendered && !self.session.options().own_tab;
        allowed && sort && band && facets && size && paging
    }

    /// Asks by fetching. Gives nothing if this shows that fetching does not serve on this site.
    async fn start_fetching(&self, ask: &Ask) -> Result<Option<Cursor<'s>>, Stop> {
        let mut cursor = self.at_source(None);
        let serving = self.shelf().serving.get();
        self.touch(ask)?;
        let posed = async {
            // The person's page no longer tells what is in force on a site that remembers.
            if *ask == Ask::default() || (serving == Serving::Remembering && self.needs_present_state(ask)) {
                cursor.load(self.source.view.url()).await?;
            }
            if ask.sort.is_none() && !ask.narrows() && serving == Serving::Remembering {
                cursor.restore_sort(self.person()).await?;
            }
            cursor.pose(&Ask::default(), ask, self.person()).await
        };
        match posed.await {
            // A site may refuse a bare fetch and still serve a tab; a wall or a 429 ends the audit all the same.
            Err(Stop::Status(_) | Stop::LeftSite(_) | Stop::Page(_) | Stop::NodeGone)
                if serving == Serving::Untried =>
            {
                self.shelf().serving.set(Serving::Rendered);
            }
            Err(stop) => return Err(stop),
            Ok(()) if serving == Serving::Untried => self.shelf().serving.set(self.try_serving(&cursor, ask).await?),
            Ok(()) => {}
        }
        if self.shelf().serving.get() == Serving::Rendered {
            cursor.close().await;
            return Ok(None);
        }
        Ok(Some(cursor))
    }

    fn needs_present_state(&self, ask: &Ask) -> bool {
        let Some((key, direction)) = &ask.sort else { return !ask.narrows() };
        let options = &self.person().sorting.options;
        !options
            .iter()
            .any(|option| option.key == *key && option.direction == Some(*direction) && !option.control.active)
    }

    /// Fetches the person's page after a first question, which shows both whether fetching serves and what is remembered.
    async fn try_serving(&self, asked: &Cursor<'_>, ask: &Ask) -> Result<Serving, Stop> {
        let (person, answer) = (self.person(), asked.page());
        let unmoved = same_results(&person.items, &answer.items) && person.stated_count == answer.stated_count;
        let in_order =
            ask.sort.as_ref().is_some_and(|(key, direction)| seen_direction(answer, key, 2) == Some(*direction));
        // An address that the markup suggests may lack what a script would add, so any difference is tried by hand.
        let strayed = !ask.narrows() && !(keeps_question(person, answer) && same_list(person, answer));
        if asked.tab().is_some()
            || strayed
            || !shows_answer(asked.view())
            || (unmoved && !in_order && *ask != Ask::default())
        {
            return Ok(Serving::Rendered);
        }
        let again = self.session.fetch(self.source.view.url(), &Persona::default()).await?;
        let again = &again.page;
        let prices_agree = again.items.iter().all(|item| {
            let mut namesakes =
                person.items.iter().filter(|theirs| theirs.title == item.title && !item.sponsored).peekable();
            namesakes.peek().is_none()
                || namesakes.any(|theirs| theirs.price == item.price && theirs.sold_out == item.sold_out)
        });
        let as_long = again.items.len() * 4 >= person.items.len() * 3;
        Ok(match same_results(&again.items, &answer.items) {
            _ if !prices_agree || !as_long && !ask.narrows() => Serving::Rendered,
            true if ask.narrows() || again.stated_count == person.stated_count => Serving::Remembering,
            false if same_list(person, again) && (resembles(person, again) || same_order(person, again)) => {
                Serving::ByAddress
            }
            _ => Serving::Rendered,
        })
    }

    /// The working tab and what it was last asked. At first it shows the person's list.
    pub async fn tab(&self) -> Result<(Ask, Cursor<'s>), Stop> {
        let parked = self.shelf().parked.take();
        let lazy = self.shelf().lazy.get() == Some(true);
        if let Some((ask, place)) = parked {
            return Ok((ask, Cursor { session: self.session, place: Place { lazy, ..place } }));
        }
        if self.shelf().serving.get() == Serving::Untried {
            self.shelf().serving.set(Serving::Rendered);
        }
        // A tab that the audit opened itself is as good as a new one.
        if self.session.request().tab.is_none() || self.session.options().own_tab {
            return Ok((Ask::default(), self.at_source(Some(self.source.tab))));
        }
        let mut cursor = Cursor::open(self.session, self.source.view.url(), &Persona::default()).await?;
        cursor.place.lazy = lazy;
        match self.match_person(&mut cursor).await {
            Ok(()) => Ok((Ask::default(), cursor)),
            Err(stop) => {
                cursor.close().await;
                Err(stop)
            }
        }
    }

    /// Takes a tab back to the person's list, and to their order if `own_order`. Gives what it then shows.
    async fn reset(&self, cursor: &mut Cursor<'_>, own_order: bool) -> Result<Ask, Stop> {
        if self.session.options().own_tab {
            // Loading it again would lose what only this tab holds.
            cursor.replay_question(self.person()).await?;
            cursor.restore_sort(self.person()).await?;
            return Ok(Ask::default());
        }
        cursor.load(self.source.view.url()).await?;
        cursor.place = Place { lazy: cursor.place.lazy, ..Place::new(cursor.tab(), cursor.view().clone()) };
        self.match_person(cursor).await?;
        if own_order {
            cursor.restore_sort(self.person()).await?;
        }
        Ok(Ask::default())
    }

    async fn match_person(&self, cursor: &mut Cursor<'_>) -> Result<(), Stop> {
        if same_list(self.person(), cursor.page()) {
            return Ok(());
        }
        let replayed = cursor.replay_question(self.person()).await;
        // With no tab of the person's, the address is the whole question, and any difference is the site's.
        if self.session.request().tab.is_none() {
            return replayed;
        }

        cursor.place.addressed = false;
        match replayed {
            Ok(()) if same_list(self.person(), cursor.page()) => Ok(()),
            Ok(()) | Err(Stop::Page(_) | Stop::NodeGone) => {
                self.offer(OfferKind::OwnTab, "own-tab");
                Err(Stop::Page(t!("list-not-theirs")))
            }
            Err(stop) => Err(stop),
        }
    }
}
