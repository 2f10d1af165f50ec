//! What a generator program has printed so far. It takes only a seed, so this is all that we know
//! of its inputs. No clock has a say here, so that a seed repeats.

/// The most inputs in a batch.
const MAX_BATCH: u64 = 200;
/// A program is taken to have no new input after this many repeats in a row, for each that it had.
const REPEATS_AN_INPUT: u64 = 10;

#[derive(Default)]
pub struct Printed {
    printed: u64,
    bytes: u64,
    distinct: u64,
    repeats_in_a_row: u64,
}

impl Printed {
    pub fn note(&mut self, input: &[u8], is_new: bool) {
        self.printed += 1;
        self.bytes += input.len() as u64;
        self.distinct += u64::from(is_new);
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
    }

    /// The number of inputs to ask for next, so as to get about `bytes` at most. It grows
    /// gradually, as nothing tells how slow the program is.
    pub fn next_batch(&self, bytes: usize) -> u64 {
        let fitting = bytes as u64 * self.printed / self.bytes.max(1);
        (self.printed / 2 + 1).min(fitting).clamp(1, MAX_BATCH)
    }

    pub fn is_finished(&self) -> bool {
        self.repeats_in_a_row >= REPEATS_AN_INPUT * (self.distinct + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(inputs: usize, bytes: usize) -> Printed {
        let mut tally = Printed::default();
        (0..inputs).for_each(|_| tally.note(&vec![b'1'; bytes], true));
        tally
    }

    #[test]
    fn batches_start_small_and_stay_within_their_bytes() {
        assert_eq!([0, 10, 5000].map(|inputs| after(inputs, 1).next_batch(1000)), [1, 6, 200]);
        assert_eq!([300, 3000].map(|bytes| after(50, bytes).next_batch(1000)), [3, 1]);
    }

    #[test]
    fn a_program_with_one_input_is_soon_finished_and_one_with_many_is_not() {
        for (distinct, is_finished) in [(1, true), (9, false)] {
            let mut tally = after(distinct, 1);
            (0..20).for_each(|_| tally.note(b"1", false));
            assert_eq!(tally.is_finished(), is_finished);
        }
    }
}
