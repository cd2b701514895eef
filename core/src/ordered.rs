//! Stable sorting through one compiled copy.
//!
//! The standard sorts are compiled anew for each call, at 4 KB each in the extension.

use std::cmp::Ordering;

/// Sorts a slice in place, keeping equal values in their order.
pub trait Ordered<T> {
    /// By the values themselves.
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// By a comparison.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// By a key, which is worked out once for each value.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Ordered<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let places = sorted_places(self.len(), &|one, other| compare(&self[one], &self[other]));
        rearrange(places, &mut |one, other| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let places = sorted_places(self.len(), &|one, other| keys[one].cmp(&keys[other]));
        rearrange(places, &mut |one, other| self.swap(one, other));
    }
}

/// The values, in order.
pub fn ordered<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values = Vec::from_iter(values);
    values.order();
    values
}

/// The values, in order and each once.
pub fn ordered_set<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut values = ordered(values);
    values.dedup();
    values
}

fn sorted_places(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..length).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

/// Brings the value at `sources[place]` to each place, cycle by cycle.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|place| (random.u8(..20), place)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
