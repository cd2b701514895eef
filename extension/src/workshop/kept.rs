//! Keeping the person's work, so that it survives a restart.

use gloo::events::EventListener;
use gloo::utils::window;
use viceversa_core::discover::Work;
use viceversa_core::t;

use super::{Workshop, search};
use crate::store;
use crate::ui::app::App;
use crate::ui::parts::Message;

const KEY: &str = "workshop/work";

impl Workshop {
    /// Replaces all the work.
    pub(super) fn adopt(&mut self, work: Work) {
        self.work = work;
        self.generation += 1;
        self.sheet.first_row = 0;
        self.suggestions = Default::default();
        self.read_sheet();
    }
}

pub async fn restore(workshop: &mut Workshop) {
    match store::load(KEY, Work::VERSION).await {
        Ok(work) => workshop.adopt(work.unwrap_or_default()),
        Err(error) => {
            workshop.locked = true;
            workshop.say(Message::Failed(t!("workshop-locked", cause = error.to_string())), None);
        }
    }
}

/// Takes over what another workshop tab has done meanwhile, whenever the person comes back to this one.
pub fn follow(app: &App<Workshop>) {
    let app = app.clone();
    let catch_up = move |_: &web_sys::Event| {
        app.spawn(async |app| {
            let before = app.state().work.clone();
            let Ok(Some(kept)) = store::load::<Work>(KEY, Work::VERSION).await else { return };
            if kept != before && app.state().work == before && !app.state().locked {
                app.update(|page| page.adopt(kept));
                search::resume(&app);
            }
        });
    };
    EventListener::new(&window(), "focus", catch_up).forget();
}

/// Changes the work, draws it and keeps it.
pub fn change(app: &App<Workshop>, change: impl FnOnce(&mut Workshop)) {
    app.update(change);
    super::pair::show_choices();
    if app.state().locked {
        return;
    }
    app.spawn(async |app| {
        let work = app.state().work.clone();
        if let Err(error) = store::save(KEY, Work::VERSION, &work).await {
            app.update(|page| page.say(Message::Failed(error.to_string()), None));
        }
    });
}
