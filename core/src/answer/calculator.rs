//! Deriving the answer from the outputs that can be trusted.

use super::Standing;

/// How an output yields the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Derivation {
    /// It answers the same question, and is taken as it is.
    Equivalent,
    /// The answer is computed from it through the relation, as by sorting or reversing it.
    Computed,
    /// It leaves several candidates, and a second relation, such as a filter, settles which.
    Narrowed,
}

/// An answer and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Calculated<T> {
    /// The answer.
    pub value: T,
    /// The output that it was derived from.
    pub from: String,
    /// How.
    pub derivation: Derivation,
}

/// Derives the answer from the most trusted output, or else from the next, and so on.
///
/// With `None`, no output serves, and the caller's answer is at best approximate.
pub fn calculate<T>(
    ranking: &[Standing],
    mut derive: impl FnMut(&Standing) -> Option<(Derivation, T)>,
) -> Option<Calculated<T>> {
    ranking.iter().find_map(|standing| {
        let (derivation, value) = derive(standing)?;
        Some(Calculated { value, from: standing.output.clone(), derivation })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_most_trusted_output_serves_when_the_first_cannot() {
        let ranking =
            ["best", "second", "worst"].map(|output| Standing { output: output.into(), ..Standing::default() });
        let derive = |standing: &Standing| (standing.output != "best").then_some((Derivation::Computed, 7));
        let expected = Calculated { value: 7, from: "second".into(), derivation: Derivation::Computed };
        assert_eq!(calculate(&ranking, derive), Some(expected));
        assert_eq!(calculate(&ranking, |_| None::<(Derivation, u8)>), None);
    }
}
