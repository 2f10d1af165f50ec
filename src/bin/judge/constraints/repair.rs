//! Bringing a draft into line with the rules that are about whole lists.

use super::bounds::Slot;
use super::check::key;
use super::generate::{Draft, Pattern, Stage, MAX_LENGTH, RETRIES};
use super::input::{Datum, Layout};
use super::rule::{Graph, Items, Path, Rule};
use std::collections::HashSet;

impl<'g> Draft<'g> {
    pub fn repair(&mut self) -> Option<()> {
        let mut rules: Vec<_> = self.generator.constraints.rules.iter().collect();
        // Each kind of repair leaves the earlier kinds intact, for the most part.
        rules.sort_by_key(|rule| match rule {
            Rule::Edges { .. } | Rule::Parents(_) => 0,
            Rule::Unique { .. } => 1,
            _ => 2,
        });
        let first_late = rules.partition_point(|rule| {
            matches!(rule, Rule::Edges { .. } | Rule::Parents(_) | Rule::Unique { .. })
        });
        for rule in &rules[..first_late] {
            // A later repair may yet see to this rule, as when it copies another list.
            self.repair_rule(rule);
        }
        self.apply_pattern();
        for rule in &rules[first_late..] {
            self.repair_rule(rule)?;
        }
        for variable in 0..self.input.values.len() {
            self.shape_trees(Path::of(variable));
        }
        Some(())
    }

    fn repair_rule(&mut self, rule: &Rule) -> Option<()> {
        match rule {
            Rule::Compare(_) | Rule::InRanges(..) | Rule::InWords(..) => {}
            Rule::Unique { items, unordered } => self.make_unique(items, *unordered)?,
            Rule::Sorted { items, descending } => self.sort(items, *descending),
            Rule::Rearranges(one, other) => {
                let mut elements = self.input.values[other.variable].elements().to_vec();
                self.rng.shuffle(&mut elements);
                self.input.values[one.variable] = Datum::List(elements);
            }
            Rule::Among(path, others) => {
                let mut choices: Vec<_> = self.input.parts(others).into_iter().cloned().collect();
                self.rng.shuffle(&mut choices);
                for (place, choice) in self.input.places(path).iter().zip(choices.iter().cycle()) {
                    *self.part(path, place)? = choice.clone();
                }
            }
            Rule::Occurs { among, value, exactly_once } => {
                let places = self.input.places(among);
                for place in places.iter().filter(|_| *exactly_once) {
                    self.refill_while(among, place, |datum| datum.number() == Some(*value))?;
                }
                let place = places.get(self.rng.range(0..places.len().max(1)))?;
                *self.part(among, place)? = Datum::Number(*value);
            }
            Rule::Edges { list, graph, nodes } => {
                let nodes = self.input.evaluate(nodes, &Vec::new())?.try_into().ok()?;
                self.make_graph(list, *graph, nodes)?;
            }
            Rule::Parents(list) => {
                let edges = self.tree(self.input.values[list.variable].elements().len());
                let parents =
                    [-1].into_iter().chain(edges.into_iter().map(|(parent, _)| parent as i64));
                self.input.values[list.variable] =
                    Datum::List(parents.map(Datum::Number).collect());
            }
            Rule::NoLeadingZero(path) => {
                for place in self.input.places(path) {
                    if self.part(path, &place)?.elements().len() > 1 {
                        let is_zero = |datum: &Datum| matches!(datum.number(), Some(0 | 0x30));
                        self.refill_while(path, &[&place[..], &[0]].concat(), is_zero)?;
                    }
                }
            }
            Rule::SingleSpaces(path) => {
                let is_space = |datum: &Datum| datum.number() == Some(b' '.into());
                for place in self.input.places(&path.each()) {
                    let (&index, text) = place.split_last()?;
                    let text = self.part(path, text)?.elements();
                    if index == 0 || index + 1 == text.len() || is_space(&text[index - 1]) {
                        self.refill_while(path, &place, is_space)?;
                    }
                }
            }
        }
        Some(())
    }

    fn part(&mut self, path: &Path, place: &[usize]) -> Option<&mut Datum> {
        self.input.values[path.variable].at_mut(place)
    }

    fn slot(&self, path: &Path, place: &[usize]) -> Option<&'g Slot<'g>> {
        place.iter().try_fold(&self.generator.bounds.slots[path.variable], |slot, &index| {
            slot.element(index)
        })
    }

    /// Makes a part again, with an ever wider choice, for as long as it `is_bad`.
    fn refill_while(
        &mut self,
        path: &Path,
        place: &[usize],
        is_bad: impl Fn(&Datum) -> bool,
    ) -> Option<()> {
        let slot = self.slot(path, place)?;
        for attempt in 1..=2 * RETRIES {
            let part = self.part(path, place)?;
            if !is_bad(part) {
                self.attempt = 0;
                return Some(());
            }
            let budget = part.elements().len().clamp(attempt as usize, MAX_LENGTH);
            self.attempt = attempt + 1;
            self.fill(path.variable, slot, &mut place.to_vec(), budget)?;
        }
        self.attempt = 0;
        None
    }

    fn make_unique(&mut self, items: &Items, unordered: bool) -> Option<()> {
        let path = (0..items.depth).fold(items.list.clone(), |path, _| path.each());
        let mut seen = HashSet::new();
        let mut list = Vec::new();
        // Where chance finds no new number, the lowest unused one is taken.
        let mut lowest = i128::MIN;
        for place in self.input.places(&path) {
            if place[..items.list.steps.len()] != list {
                list = place[..items.list.steps.len()].into();
                seen.clear();
                lowest = i128::MIN;
            }
            let is_repeat = |item: &Datum| seen.contains(&key(item, items, unordered));
            if self.refill_while(&path, &place, is_repeat).is_none() {
                let leaf = [&place[..], items.columns.get(..1).unwrap_or_default()].concat();
                self.part(&path, &leaf)?.number()?;
                let range = self.range(self.slot(&path, &leaf)?, &leaf)?;
                lowest = lowest.max(range.low);
                while is_repeat(self.part(&path, &place)?) {
                    *self.part(&path, &leaf)? =
                        Datum::Number((lowest <= range.high).then_some(lowest as i64)?);
                    lowest += 1;
                }
            }
            seen.insert(key(self.part(&path, &place)?, items, unordered));
        }
        Some(())
    }

    fn sort(&mut self, items: &Items, descending: bool) {
        for place in self.input.places(&items.list) {
            let Some(Datum::List(elements)) = self.part(&items.list, &place) else { continue };
            elements.sort_by_cached_key(|item| key(item, items, false));
            if descending {
                elements.reverse();
            }
        }
    }

    /// Sorts each argument for a rising or a falling input, unless that breaks one of its rules.
    fn apply_pattern(&mut self) {
        let Stage::Largest(pattern @ (Pattern::Rising | Pattern::Falling)) = self.stage else {
            return;
        };
        let rules = self.generator.constraints.rules.iter();
        let rules = rules.filter(|rule| {
            matches!(rule, Rule::Compare(_) | Rule::InRanges(..) | Rule::Parents(_))
        });
        let unsorted = self.input.clone();
        for variable in 0..self.input.values.len() {
            self.sort(&Items::of(&Path::of(variable)), pattern == Pattern::Falling);
        }
        if !rules.into_iter().all(|rule| self.input.obeys(rule)) {
            self.input = unsorted;
        }
    }

    fn tree(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        match self.stage {
            Stage::Largest(Pattern::Equal) => (1..nodes).map(|child| (0, child)).collect(),
            Stage::Largest(Pattern::Rising | Pattern::Falling) => self.rng.tree(nodes, 1),
            _ => {
                let reach = *self.rng.pick(&[2, nodes, nodes]);
                self.rng.tree(nodes, reach)
            }
        }
    }

    fn make_graph(&mut self, list: &Path, graph: Graph, nodes: usize) -> Option<()> {
        let examples = self.generator.constraints.examples.iter();
        let examples: Vec<_> =
            examples.map(|example| example.values[list.variable].elements()).collect();
        let ends = |edge: &Datum| [0, 1].map(|column| edge.at(&[column]).and_then(Datum::number));
        // An edge only takes a form that the examples show, as its direction may have a meaning.
        let is_rising = examples.iter().copied().flatten().map(ends).all(|[from, to]| from < to);
        let is_downward = examples.iter().all(|edges| {
            edges.iter().map(|edge| ends(edge)[1]).collect::<HashSet<_>>().len() == edges.len()
        });
        let first = self
            .range(self.slot(list, &[0, 0])?, &[0, 0])
            .map_or(0, |range| range.low.clamp(0, 1)) as i64;
        let mut labels: Vec<_> =
            (0..nodes.min(10 * MAX_LENGTH) as i64).map(|node| first + node).collect();
        if !is_rising && nodes > 1 {
            self.rng.shuffle(&mut labels[1..]);
        }
        let tree =
            if graph == Graph::Acyclic { Vec::new() } else { self.tree(nodes.min(labels.len())) };
        let Datum::List(edges) = &mut self.input.values[list.variable] else { return None };
        for (index, edge) in edges.iter_mut().enumerate() {
            let (from, to) = match tree.get(index) {
                Some(&(parent, child)) if is_rising || is_downward || self.rng.range(0..2) == 0 => {
                    (parent, child)
                }
                Some(&(parent, child)) => (child, parent),
                // An edge that leads from an earlier label to a later one closes no cycle.
                None if graph == Graph::Acyclic => {
                    let [one, other] = ends(edge).map(|end| usize::try_from(end? - first).ok());
                    (one.min(other)?, one.max(other)?)
                }
                None => continue,
            };
            *edge.at_mut(&[0])? = Datum::Number(*labels.get(from)?);
            *edge.at_mut(&[1])? = Datum::Number(*labels.get(to)?);
        }
        self.rng.shuffle(edges);
        Some(())
    }

    /// Gives the nodes of each tree at or below `path` their ranks.
    fn shape_trees(&mut self, path: Path) {
        match self.generator.constraints.schema.layout(&path) {
            Some(Layout::List(_)) => return self.shape_trees(path.each()),
            Some(Layout::Tree) => {}
            _ => return,
        }
        let is_balanced = self.rng.range(0..4) == 0;
        for place in self.input.places(&path.each()) {
            let position = place[place.len() - 1] as i64 + 1;
            let rank = match self.stage {
                Stage::Largest(Pattern::Rising) => position,
                Stage::Largest(Pattern::Falling) => -position,
                stage if stage == Stage::Largest(Pattern::Equal) || is_balanced => {
                    -i64::from(position.trailing_zeros())
                }
                _ => self.rng.range(0..1 << 30),
            };
            if let Some(old) = self.part(&path, &place).and_then(|node| node.at_mut(&[1])) {
                *old = Datum::Number(rank);
            }
        }
    }
}
