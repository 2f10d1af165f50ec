//! What a line of constraints means, as data.

/// A part of an input, such as `edges[i][0]`. With a [`Step::Each`] it stands for many parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub variable: usize,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// An index that takes every value, and an offset to it, as in `[i + 1]`.
    Each(char, i128),
    Column(usize),
    /// An index that depends on the input, as in `[n - 1]`.
    At(Expr),
}

/// A character counts as its code, a `bool` as 0 or 1, and a float as its hundred-thousandths.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Value(Path),
    Length(Path),
    Index(char),
    /// The sum over all values of the indices in it.
    Sum(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
}

/// It must hold for all values of its indices that name parts of the input and meet its conditions.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
    pub conditions: Vec<Comparison>,
}

/// The lowest and the highest value of each of several ranges.
pub type Ranges = Vec<(i64, i64)>;

/// The items of a list, as far as a rule looks at them.
#[derive(Clone, Debug, PartialEq)]
pub struct Items {
    pub list: Path,
    /// This is 1 for the list's elements, and 2 for their elements.
    pub depth: usize,
    /// Only these columns of an item count, or all of it if there are none.
    pub columns: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Graph {
    Tree,
    Connected,
    Acyclic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Compare(Comparison),
    /// Numbers or characters lie in one of the ranges.
    InRanges(Path, Ranges),
    InWords(Path, Vec<String>),
    /// No two items are equal. If they are `unordered`, `[1, 2]` equals `[2, 1]`.
    Unique {
        items: Items,
        unordered: bool,
    },
    Sorted {
        items: Items,
        descending: bool,
    },
    /// The first list has the elements of the second, in any order.
    Rearranges(Path, Path),
    /// Each of the first values is among the second.
    Among(Path, Path),
    /// A value occurs once, or else at least once.
    Occurs {
        among: Path,
        value: i64,
        exactly_once: bool,
    },
    /// The first two columns of a list are the edges of such a graph, on this many nodes.
    Edges {
        list: Path,
        graph: Graph,
        nodes: Expr,
    },
    /// A list gives each node's parent, and -1 for the root.
    Parents(Path),
    NoLeadingZero(Path),
    /// A text has no space at either end, and no two in a row.
    SingleSpaces(Path),
}

impl Path {
    pub fn of(variable: usize) -> Path {
        Path { variable, steps: Vec::new() }
    }

    pub fn then(&self, step: Step) -> Path {
        Path { variable: self.variable, steps: self.steps.iter().cloned().chain([step]).collect() }
    }

    /// The path to every element, by an index that no line can name.
    pub fn each(&self) -> Path {
        self.then(Step::Each(char::from(b'0' + self.steps.len() as u8), 0))
    }

    pub fn prefix(&self, length: usize) -> Path {
        Path { variable: self.variable, steps: self.steps[..length].into() }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        Expr::Binary(operator, left.into(), right.into())
    }

    pub fn plus(self, number: i128) -> Expr {
        Expr::binary(Operator::Add, self, Expr::Number(number))
    }

    pub fn path(&self) -> Option<&Path> {
        let (Expr::Value(path) | Expr::Length(path)) = self else { return None };
        Some(path)
    }

    /// The values and lengths in it. Those inside a sum only count if it is entered.
    pub fn leaves(&self, enters_sums: bool) -> Vec<&Expr> {
        match self {
            Expr::Value(_) | Expr::Length(_) => vec![self],
            Expr::Sum(term) if enters_sums => term.leaves(true),
            Expr::Binary(_, left, right) => {
                [left.leaves(enters_sums), right.leaves(enters_sums)].concat()
            }
            _ => Vec::new(),
        }
    }

    /// Each index outside a sum, with the list that it first runs over.
    pub fn indices(&self) -> Vec<(char, Path)> {
        let mut indices: Vec<(char, Path)> = Vec::new();
        for path in self.leaves(false).into_iter().filter_map(Expr::path) {
            for (depth, step) in path.steps.iter().enumerate() {
                match step {
                    Step::Each(index, _) if indices.iter().all(|(known, _)| known != index) => {
                        indices.push((*index, path.prefix(depth)))
                    }
                    _ => {}
                }
            }
        }
        indices
    }

    /// Rewrites every step that runs over a list, outside a sum.
    pub fn with_steps(&self, rewrite: &impl Fn(char) -> Option<Step>) -> Expr {
        let step = |step: &Step| match step {
            Step::Each(index, _) => rewrite(*index).unwrap_or(step.clone()),
            _ => step.clone(),
        };
        let path = |path: &Path| Path { steps: path.steps.iter().map(step).collect(), ..*path };
        match self {
            Expr::Value(old) => Expr::Value(path(old)),
            Expr::Length(old) => Expr::Length(path(old)),
            Expr::Binary(operator, left, right) => {
                Expr::binary(*operator, left.with_steps(rewrite), right.with_steps(rewrite))
            }
            _ => self.clone(),
        }
    }

    /// The same for the first element of each list, in place of every element.
    pub fn at_first(&self) -> Expr {
        self.with_steps(&|_| Some(Step::Column(0)))
    }
}

impl Operator {
    /// There is no result after an overflow or a division by zero.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
        }
    }
}

impl Comparison {
    pub fn new(left: Expr, relation: Relation, right: Expr) -> Comparison {
        Comparison { left, relation, right, conditions: Vec::new() }
    }
}

impl Rule {
    pub fn compare(left: Expr, relation: Relation, right: Expr) -> Rule {
        Rule::Compare(Comparison::new(left, relation, right))
    }
}

impl Items {
    pub fn of(list: &Path) -> Items {
        Items { list: list.clone(), depth: 1, columns: Vec::new() }
    }

    /// The items that a path such as `edges[i][0]` runs over.
    pub fn along(path: &Path) -> Option<Items> {
        let is_each = |step: &&Step| matches!(step, Step::Each(..));
        let start = path.steps.iter().position(|step| is_each(&step))?;
        let depth = path.steps[start..].iter().take_while(is_each).count();
        let columns = match path.steps[start + depth..] {
            [] => Vec::new(),
            [Step::Column(column)] => vec![column],
            _ => return None,
        };
        Some(Items { list: path.prefix(start), depth, columns })
    }
}
