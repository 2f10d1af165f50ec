//! Making a failing input smaller without making it invalid.
//!
//! The input itself is never edited. We edit the random draws behind it and let the generator
//! build a new input from them, an idea from the Hypothesis library.

/// What a generator is given.
#[derive(Clone, Hash, PartialEq, Eq)]
pub struct Recipe {
    pub seed: u64,
    pub size: usize,
    /// Handed out before any random number.
    pub draws: Vec<i128>,
}

/// The longest run of draws that is removed at once along with lowering a count before it.
const LONGEST_ELEMENT: usize = 3;

impl Recipe {
    /// Simpler recipes, the boldest first.
    pub fn simpler(&self) -> impl Iterator<Item = Recipe> + '_ {
        let length = self.draws.len();
        let edit = move |index: usize, value: i128, removed: std::ops::Range<usize>| {
            let mut draws = self.draws.clone();
            draws[index] = value;
            draws.drain(removed);
            Recipe { draws, ..*self }
        };
        let sizes = toward_zero(self.size as i128)
            .filter(|&size| size > 0)
            .map(|size| Recipe { size: size as usize, ..self.clone() });
        let values = (0..length).flat_map(move |index| {
            toward_zero(self.draws[index]).map(move |value| edit(index, value, 0..0))
        });
        // An early draw is often a length. Lower it, and take out the draws of that many elements.
        let shorter = (0..length.min(4)).flat_map(move |index| {
            let count = self.draws[index].clamp(0, length as i128) as usize;
            halvings(count).flat_map(move |fewer| {
                (1..=LONGEST_ELEMENT).flat_map(move |each| {
                    let starts =
                        (index + 1..(length + 1).saturating_sub(fewer * each)).step_by(fewer);
                    starts.map(move |start| {
                        edit(index, self.draws[index] - fewer as i128, start..start + fewer * each)
                    })
                })
            })
        });
        sizes.chain(shorter).chain(values)
    }
}

/// n, n/2, n/4, …, 1.
fn halvings(n: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(n), |n| Some(n / 2)).take_while(|&n| n > 0)
}

/// 0, then ever closer to `value`.
fn toward_zero(value: i128) -> impl Iterator<Item = i128> {
    std::iter::successors(Some(value), |step| Some(step / 2))
        .take_while(|&step| step != 0)
        .map(move |step| value - step)
}
