use practice::output::Output;
use practice::rng::Rng;
use pretty_assertions::assert_eq;

#[test]
fn integers_print_as_under_display() {
    let mut rng = Rng::new(3);
    let edges = (0..=38)
        .map(|digits| 10i128.pow(digits))
        .flat_map(|power| [power - 1, power, -power, 1 - power]);
    let random: Vec<i128> =
        (0..20_000).map(|_| rng.range(i128::MIN..=i128::MAX) >> rng.range(60..=127)).collect();
    let fours = (0..10_000).map(|four| four * 100_010_001);
    let values: Vec<_> =
        edges.chain(random).chain(fours).chain([i128::MIN, i64::MIN.into()]).collect();

    let mut text = Vec::new();
    let mut output = Output::new(&mut text);
    values.iter().for_each(|value| output.line(value).unwrap());
    output.line(u128::MAX).unwrap();
    output.flush().unwrap();
    drop(output);
    let expected = values.iter().map(i128::to_string).chain([u128::MAX.to_string()]);
    assert_eq!(
        String::from_utf8(text).unwrap().lines().collect::<Vec<_>>(),
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn every_type_prints_its_extremes_and_all_lengths_across_full_buffers() {
    let mut rng = Rng::new(5);
    let (mut text, mut expected) = (Vec::new(), String::new());
    let mut output = Output::new(&mut text);
    macro_rules! print_some {
        ($($type:ty)*) => {$(
            let random = (0..3000).map(|shift| rng.range(i128::MIN..=i128::MAX) as $type >> (shift % <$type>::BITS));
            for value in random.chain([<$type>::MIN, <$type>::MAX, 0]) {
                output.line(value).unwrap();
                expected += &format!("{value}\n");
            }
        )*};
    }
    print_some!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    output.flush().unwrap();
    drop(output);
    assert!(expected.len() > 1 << 17 && text == expected.as_bytes());
}

#[test]
fn an_ignored_failure_still_fails_the_last_flush() {
    let mut room = [0; 4];
    let mut output = Output::new(&mut room[..]);
    assert!(output.print("x".repeat(1 << 17)).is_err());
    assert!(output.flush().is_err());
}

#[test]
fn a_searchs_path_is_printed_through_its_mutable_reference() {
    let mut text = Vec::new();
    let mut output = Output::new(&mut text);
    let path: &mut Vec<usize> = &mut vec![3, 1];
    output.spaced(path).unwrap();
    output.flush().unwrap();
    drop(output);
    assert_eq!(text, b"3 1\n");
}
