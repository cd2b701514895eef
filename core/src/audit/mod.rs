//! Asking a site again: the [`Browser`] that an audit needs, the rules of conduct, and each family's procedure.

mod browser;
mod family;
mod forms;
pub mod lists;
mod maps;
mod media;
pub mod order;
mod queries;
mod request;
mod run;
mod session;
mod show;
mod stop;
mod universes;
mod view;

pub use crate::report::Replay;
pub use browser::*;
pub use family::{Family, Fit, Source, family_of};
pub use request::*;
pub use run::audit;
pub use session::{PATIENCE, Session, Settled};
pub use show::show;
pub use stop::Stop;
pub use view::View;
