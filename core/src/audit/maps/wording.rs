//! Lengths and times as a person reads them.

use crate::read::route::Route;
use crate::t;
use crate::text::grouped;

const MILE: f64 = 1_609.344;
const FOOT: f64 = 0.3048;

/// A length in the system that the page uses.
pub fn length(metres: f64, imperial: bool) -> String {
    let tenths = |value: f64| {
        let tenths = (value * 10.0).round() as u64;
        t!("maps-decimal", whole = grouped(tenths / 10), tenths = tenths % 10)
    };
    match imperial {
        true if metres < 0.095 * MILE => t!("maps-feet", number = grouped((metres / FOOT).round() as u64)),
        true => t!("maps-miles", number = tenths(metres / MILE)),
        false if metres < 999.5 => t!("maps-metres", number = grouped(metres.round() as u64)),
        false => t!("maps-kilometres", number = tenths(metres / 1_000.0)),
    }
}

pub fn time(seconds: f64) -> String {
    let (seconds, minutes) = (seconds.round() as u64, (seconds / 60.0).round() as u64);
    match seconds {
        ..60 => t!("maps-seconds", seconds = seconds),
        ..600 if !seconds.is_multiple_of(60) => {
            t!("maps-minutes-seconds", minutes = seconds / 60, seconds = seconds % 60)
        }
        _ if minutes < 60 => t!("maps-minutes", minutes = minutes),
        _ => t!("maps-hours-minutes", hours = minutes / 60, minutes = minutes % 60),
    }
}

/// "250 m and 3 min", or whichever of them a route has.
pub fn cost(route: &Route) -> String {
    match (route.metres.map(|metres| length(metres, route.shown.imperial)), route.seconds.map(time)) {
        (Some(length), Some(time)) => t!("maps-length-and-time", length = length, time = time),
        (length, time) => length.or(time).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unit_suits_the_size() {
        assert_eq!([length(486.3, false), length(2_011.5, false), length(999.7, false)], ["486 m", "2.0 km", "1.0 km"]);
        assert_eq!([length(0.9, true), length(804.7, true)], ["3 ft", "0.5 mi"]);
        assert_eq!([time(30.0), time(90.0), time(420.0), time(3_900.0)], ["30 s", "1 min 30 s", "7 min", "1 h 5 min"]);
    }
}
