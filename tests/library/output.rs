use practice::output::Output;
use practice::rng::Rng;
use pretty_assertions::assert_eq;
use std::io::Write;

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
fn an_ignored_failure_still_fails_the_last_flush() {
    let mut room = [0; 4];
    let mut output = Output::new(&mut room[..]);
    assert!(output.print("x".repeat(1 << 17)).is_err());
    assert!(output.flush().is_err());
}
