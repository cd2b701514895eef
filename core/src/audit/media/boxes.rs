//! The boxes in which a detector found things, and whether those of a mirror image are mirrored.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::words::WORDS;

/// The most boxes that are paired with each other.
const MOST_BOXES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Rectangle {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Rectangle {
    fn mirrored(self, picture_width: f64) -> Self {
        Self { x: picture_width - self.x - self.width, ..self }
    }

    /// The share of the larger one that the other does not cover.
    fn distance(self, other: Self) -> f64 {
        let across = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let down = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        1.0 - across.max(0.0) * down.max(0.0)
            / (self.width * self.height).max(other.width * other.height).max(f64::MIN_POSITIVE)
    }
}

/// What four numbers can mean.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    CornerAndSize,
    CentreAndSize,
    Corners,
    /// Top, right, bottom, left.
    Clockwise,
    /// Top, left, bottom, right.
    RowsFirst,
}

const SIZED: &[Layout] = &[Layout::CornerAndSize, Layout::CentreAndSize];
const UNNAMED: &[Layout] =
    &[Layout::CornerAndSize, Layout::CentreAndSize, Layout::Corners, Layout::Clockwise, Layout::RowsFirst];

/// A box as a page states it.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    figures: [f64; 4],
    layouts: &'static [Layout],
}

static NAMED: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"([a-zA-Zö_]+[012]?)"? ?[=: ] ?(-?\d+(?:\.\d+)?)(?:px)?,?"#).ok());
static FOUR: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let number = r"(\d+(?:\.\d+)?)";
    Regex::new(&format!(r"{number}, ?{number}(?:, ?|\)[^\d]{{1,8}}){number}(?:, ?| ?[x×] ?){number}")).ok()
});

impl Region {
    /// Whether this is the name of one of a box's figures.
    pub fn names(name: &str) -> bool {
        Self::figure_named(name).is_some()
    }

    fn figure_named(name: &str) -> Option<usize> {
        let name = name.to_lowercase().replace('_', "");
        [&WORDS.left, &WORDS.top, &WORDS.width, &WORDS.height, &WORDS.right, &WORDS.bottom]
            .iter()
            .position(|names| names.contains(&name))
    }

    /// The boxes that a line states, and the rest of the line.
    pub fn take_from(line: &str) -> (Vec<Self>, String) {
        let (Some(named), Some(four)) = (NAMED.as_ref(), FOUR.as_ref()) else { return (Vec::new(), line.to_owned()) };
        let mut regions = Vec::new();
        let mut figures = [None; 6];
        let rest = named.replace_all(line, |found: &regex_lite::Captures| {
            let Some(at) = Self::figure_named(&found[1]) else { return found[0].to_owned() };
            figures[at] = found[2].parse().ok();
            let region = match figures {
                [Some(x), Some(y), Some(w), Some(h), ..] => Self { figures: [x, y, w, h], layouts: SIZED },
                [Some(x), Some(y), _, _, Some(r), Some(b)] => {
                    Self { figures: [x, y, r, b], layouts: &[Layout::Corners] }
                }
                _ => return String::new(),
            };
            regions.push(region);
            figures = [None; 6];
            String::new()
        });
        if !regions.is_empty() {
            return (regions, rest.into_owned());
        }
        let unnamed = |found: regex_lite::Captures| Self {
            figures: [1, 2, 3, 4].map(|at| found[at].parse().unwrap_or(0.0)),
            layouts: UNNAMED,
        };
        (four.captures_iter(line).map(unnamed).collect(), four.replace_all(line, "").into_owned())
    }

    fn read_as(&self, layout: Layout) -> Rectangle {
        let [a, b, c, d] = self.figures;
        let (x, y, width, height) = match layout {
            Layout::CornerAndSize => (a, b, c, d),
            Layout::CentreAndSize => (a - c / 2.0, b - d / 2.0, c, d),
            Layout::Corners => (a, b, c - a, d - b),
            Layout::Clockwise => (d, a, b - d, c - a),
            Layout::RowsFirst => (b, a, d - b, c - a),
        };
        Rectangle { x, y, width, height }
    }
}

/// Whether the follow-up's boxes are where the source's are: mirrored first, in a picture of this size, if one is
/// given. Any sensible reading of the figures that makes them agree is believed. `None` if none can be trusted.
pub fn agree(source: &[Region], follow_up: &[Region], mirror_in: Option<(u32, u32)>, tolerance: f64) -> Option<bool> {
    let layouts = source.first().filter(|_| source.len() <= MOST_BOXES)?.layouts;
    let largest = source.iter().chain(follow_up).flat_map(|region| region.figures).fold(0.0, f64::max);
    let widths = mirror_in.map(|size| widths(size, largest));
    let fits = |layout: &Layout, width: Option<f64>| {
        let turned = |region: &Region| width.map_or(region.read_as(*layout), |w| region.read_as(*layout).mirrored(w));
        let mut left: Vec<_> = follow_up.iter().map(turned).collect();
        source.iter().map(|region| region.read_as(*layout)).all(|wanted| {
            let distances = left.iter().map(|other| wanted.distance(*other)).enumerate();
            let nearest =
                distances.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, distance)| *distance <= tolerance + 1e-9);
            nearest.map(|(at, _)| left.swap_remove(at)).is_some()
        })
    };
    let Some(widths) = widths else { return Some(layouts.iter().any(|layout| fits(layout, None))) };
    let agreed = widths.iter().any(|&width| layouts.iter().any(|layout| fits(layout, Some(width))));
    // Figures beyond the picture are on a scale that is not known.
    let on_scale = mirror_in.is_some_and(|(width, height)| largest <= f64::from(width.max(height)));
    (agreed || on_scale).then_some(agreed)
}

/// How wide the picture may be in the page's figures: as it is, as a share, or shrunk to a usual size.
fn widths((width, height): (u32, u32), largest_figure: f64) -> Vec<f64> {
    if largest_figure <= 1.0 {
        return vec![1.0];
    }
    let (width, height) = (f64::from(width), f64::from(height.max(1)));
    let shrunk = WORDS.working_sizes.iter().map(|&size| f64::from(size)).flat_map(|size| [size, size * width / height]);
    std::iter::once(width).chain(shrunk.filter(|&shrunk| shrunk < width && width > 640.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mirrored(source: &str, follow_up: &str, size: (u32, u32)) -> Option<bool> {
        agree(&Region::take_from(source).0, &Region::take_from(follow_up).0, Some(size), 0.3)
    }

    #[test]
    fn boxes_are_read_however_they_are_written() {
        for (source, follow_up) in [
            ("x=10 y=5 width=20 height=30", "x=71 y=5 width=20 height=30"),
            ("left: 10, top: 5, right: 30, bottom: 35", "left: 70, top: 5, right: 90, bottom: 35"),
            ("[10, 5, 30, 35]", "[70, 5, 90, 35]"),
            ("at (10, 5) size 20×30", "at (70, 5) size 20×30"),
            ("(0.1, 0.1, 0.2, 0.3)", "(0.7, 0.1, 0.2, 0.3)"),
        ] {
            assert_eq!(mirrored(source, follow_up, (100, 50)), Some(true), "{source}");
            assert_eq!(mirrored(source, source, (100, 50)), Some(false), "{source}");
        }
    }

    #[test]
    fn a_picture_that_the_site_resized_is_not_held_against_it() {
        assert_eq!(mirrored("x=40 y=5 w=100 h=100", "x=500 y=5 w=100 h=100", (4000, 3000)), Some(true));
        assert_eq!(mirrored("x=40 y=5 w=100 h=100", "x=500 y=5 w=100 h=100", (100, 100)), None);
    }
}
