use practice::leetcode::{Arguments, Notation, Value};
use practice::rng::Rng;
use practice::scan::{Error, Scanner};
use pretty_assertions::assert_eq;

fn read<T: Notation>(text: &str) -> Result<T, String> {
    let mut input = Scanner::new(text.as_bytes());
    let mut arguments = Arguments::new(&mut input);
    let value = arguments.read("x").and_then(|value| arguments.finish().map(|()| value));
    value.map_err(|error| error.to_string())
}

#[test]
fn cases_read_as_the_site_shows_them() -> Result<(), Error> {
    for text in [
        "[[1,2],[]]\n\"a, b = ]\"\n-3\n",
        "grid = [[1, 2], []], s = \"a, b = ]\", numRows = -3",
        "Input: grid = [\r\n  [1,2],\r\n  []\r\n],\u{a0}s = 'a, b = ]', num_rows=-3\r\n",
        "grid =\n[[1,2],[]]\ns =\n\"a, b = ]\"\n\nnumRows =\n-3",
    ] {
        let mut input = Scanner::new(text.as_bytes());
        let mut arguments = Arguments::new(&mut input);
        assert_eq!(arguments.read::<Vec<Vec<i32>>>("grid")?, [vec![1, 2], vec![]]);
        assert_eq!(arguments.read::<String>("s")?, "a, b = ]");
        assert_eq!(arguments.read::<i64>("num_rows")?, -3);
        arguments.finish()?;
    }
    Ok(())
}

#[test]
fn foreign_names_go_by_position_and_own_names_never_swap() {
    let read_two = |text: &str| {
        let mut input = Scanner::new(text.as_bytes());
        let mut arguments = Arguments::new(&mut input);
        Ok::<(u8, u8), Error>((arguments.read("a")?, arguments.read("b")?))
    };
    assert_eq!(read_two("x = 1, y = 2").unwrap(), (1, 2));
    for swapped in ["b = 1, a = 2", "b = 1, 2", "x = 1, a = 2"] {
        assert!(
            read_two(swapped).unwrap_err().to_string().contains("the signature's order"),
            "{swapped}"
        );
    }
}

practice::site!(ListNode, TreeNode);
type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;

#[test]
fn lists_and_trees_survive_reading_and_printing() {
    for text in ["[]", "[1]", "[1,-2,3]"] {
        assert_eq!(read::<Option<Box<ListNode>>>(text).unwrap().to_notation(), text);
    }
    for text in ["[]", "[1,null,2,3]", "[5,4,8,11,null,13,4,7,2,null,null,5,1]"] {
        assert_eq!(read::<Tree>(text).unwrap().to_notation(), text);
    }
    let root = read::<Tree>("[1,null,2,null,null]").unwrap().unwrap();
    assert_eq!(root.borrow().right.as_ref().unwrap().borrow().val, 2);
    assert!(read::<Tree>("[1,null,null,2]").unwrap_err().contains("a parent for every node"));
}

#[test]
fn results_print_as_the_site_prints_them() {
    assert_eq!(vec![2.5, -1.0].to_notation(), "[2.50000,-1.00000]");
    assert_eq!(vec![vec!['a', '"'], vec![]].to_notation(), r#"[["a","\""],[]]"#);
    assert_eq!(vec![true, false].to_notation(), "[true,false]");
}

#[test]
fn any_string_survives_printing_and_reading() {
    let mut rng = Rng::new(4);
    let alphabet: Vec<char> = "a \"'\\\n\r\t\0\x1b,[]=퀸𝄞".chars().collect();
    for _ in 0..500 {
        let strings: Vec<String> =
            (0..3).map(|_| (0..rng.range(0..=6)).map(|_| *rng.pick(&alphabet)).collect()).collect();
        assert_eq!(read(&strings.to_notation()), Ok(strings));
    }
    assert_eq!(read(r#""\ud834\udd1e\u0041""#), Ok("𝄞A".to_string()));
}

#[test]
fn errors_say_what_was_expected_and_found() {
    for (text, message) in [
        ("", "line 1: expected a list in [ ], found the end of the input"),
        ("[1 2]", "line 1: expected a comma or ], found \"2]\""),
        ("[1,\n300]", "line 2: expected a whole number that fits in u8, found \"300\""),
        ("[1,]", "line 1: expected a whole number that fits in u8, found \"]\""),
        ("[1], 2", "line 1: expected the end of the line, found \", 2\""),
    ] {
        assert_eq!(read::<Vec<u8>>(text), Err(message.into()));
    }
    assert!(Value::from_text(&[b'['; 100_000])
        .unwrap_err()
        .to_string()
        .contains("at most 100 deep"));
}
