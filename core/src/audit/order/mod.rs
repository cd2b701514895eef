//! Which relations to run first when the budget cannot cover them all.

use serde::{Deserialize, Serialize};

/// What earlier audits of one site learnt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {}
