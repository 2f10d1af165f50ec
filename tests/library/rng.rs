use practice::rng::Rng;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[test]
fn a_range_yields_all_its_values_and_no_others() {
    let mut rng = Rng::new(0);
    assert_eq!((0..200).map(|_| rng.range(-3..=3i8)).collect::<BTreeSet<_>>(), (-3..=3).collect());
}

#[test]
fn a_shuffle_yields_every_order() {
    let mut rng = Rng::new(0);
    let shuffled = |_| {
        let mut items = [1, 2, 3, 4];
        rng.shuffle(&mut items);
        items
    };
    assert_eq!((0..500).map(shuffled).collect::<BTreeSet<_>>().len(), 24);
}

/// Saved seeds must keep their meaning.
#[test]
fn the_sequence_is_splitmix64() {
    assert_eq!(Rng::new(0).range(0..=u64::MAX), 0x6e78_9e6a_a1b9_65f4);
}

#[test]
fn the_pieces_for_generators_keep_their_promises() {
    let mut rng = Rng::new(0);
    assert_eq!((0..99).map(|_| rng.range::<u8>(0..3)).collect::<BTreeSet<_>>(), (0..3).collect());
    assert_eq!(rng.word(99, 'x'..='z').chars().collect::<BTreeSet<_>>(), ('x'..='z').collect());
    let biased: BTreeSet<_> = (0..99).map(|_| rng.biased(i32::MIN..=i32::MAX)).collect();
    assert!(biased.contains(&i32::MIN) && biased.contains(&i32::MAX) && biased.len() > 20);
    assert_eq!(BTreeSet::from_iter(rng.distinct(50, -20..30)), (-20..30).collect());
    assert_eq!(BTreeSet::from_iter(rng.permutation(9)), (0..9).collect());
    assert_eq!(rng.tree(4, 1), [(0, 1), (1, 2), (2, 3)]);
    assert!(rng
        .tree(50, 50)
        .iter()
        .zip(1..)
        .all(|(&(parent, child), node)| parent < child && child == node));
}

#[test]
fn only_a_recording_keeps_choices_and_replays_them_within_their_ranges() {
    let draw = |rng: &mut Rng| [rng.range(0..=9), rng.range(5..=9), rng.range(0..=999)];
    let mut plain = Rng::new(7);
    let drawn: [i128; 3] = draw(&mut plain);
    assert_eq!(plain.choices(), []);

    let mut recording = Rng::recording(7, Vec::new());
    assert_eq!(draw(&mut recording), drawn);
    assert_eq!(recording.choices(), drawn);

    let mut replaying = Rng::recording(7, vec![3, 0]);
    assert_eq!(draw(&mut replaying), [3, 5, drawn[2]]);
    assert_eq!(replaying.choices(), [3, 5, drawn[2]]);
}
