//! `PointSet`, held to the standard library's `BTreeSet`.

use crate::support::seeded;
use morris_rules::{Point, PointSet};
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::iter::FusedIterator;

/// The indices of a set's points. A set goes in their order, and not in that of `Point`.
type Model = BTreeSet<usize>;

const INDICES: std::ops::Range<usize> = 0..25;

fn point(index: usize) -> Point {
    Point::from_index(index).unwrap()
}

/// Builds a set from its bits, so that the expected value owes nothing to the methods under test.
fn set_of(model: &Model) -> PointSet {
    PointSet::from_bits(model.iter().map(|index| 1 << index).sum())
}

/// Half of the sets are tiny, so that empty sets, subsets and disjoint pairs are all common.
fn any_model() -> impl Strategy<Value = Model> {
    let tiny = prop::collection::vec(INDICES, 0..3);
    let large = prop::collection::vec(INDICES, 0..60);
    prop_oneof![tiny, large].prop_map(Model::from_iter)
}

fn check_queries(model: &Model) {
    let set = set_of(model);

    assert_eq!(set.len(), model.len());
    assert_eq!(set.is_empty(), model.is_empty());
    assert_eq!(set.first(), model.first().copied().map(point));
    assert_eq!(set.last(), model.last().copied().map(point));
    for index in INDICES {
        assert_eq!(set.contains(point(index)), model.contains(&index));
    }
}

fn check_adding(mut model: Model, index: usize) {
    let before = set_of(&model);
    let mut set = before;

    assert_eq!(set.insert(point(index)), model.insert(index));
    assert_eq!(set, set_of(&model));
    assert_eq!(before.with(point(index)), set);
}

fn check_removing(mut model: Model, index: usize) {
    let before = set_of(&model);
    let mut set = before;

    assert_eq!(set.remove(point(index)), model.remove(&index));
    assert_eq!(set, set_of(&model));
    assert_eq!(before.without(point(index)), set);
}

fn check_algebra(left: &Model, right: &Model) {
    let a = set_of(left);
    let b = set_of(right);
    let assigned = |assign: fn(&mut PointSet, PointSet)| {
        let mut set = a;
        assign(&mut set, b);
        set
    };

    let union = set_of(&(left | right));
    assert_eq!(a.union(b), union);
    assert_eq!(a | b, union);
    assert_eq!(assigned(|set, other| *set |= other), union);

    let intersection = set_of(&(left & right));
    assert_eq!(a.intersection(b), intersection);
    assert_eq!(a & b, intersection);
    assert_eq!(assigned(|set, other| *set &= other), intersection);

    let difference = set_of(&(left - right));
    assert_eq!(a.difference(b), difference);
    assert_eq!(a - b, difference);
    assert_eq!(assigned(|set, other| *set -= other), difference);

    let in_just_one = set_of(&(left ^ right));
    assert_eq!(a.symmetric_difference(b), in_just_one);
    assert_eq!(a ^ b, in_just_one);
    assert_eq!(assigned(|set, other| *set ^= other), in_just_one);

    assert_eq!(a.is_subset(b), left.is_subset(right));
    assert_eq!(a.is_superset(b), left.is_superset(right));
    assert_eq!(a.is_disjoint(b), left.is_disjoint(right));
}

/// Empties a set and its iterator from the ends that `from_front` chooses, and goes on past empty.
fn check_draining(mut model: Model, from_front: [bool; 30]) {
    let mut set = set_of(&model);
    let mut points = set.into_iter();

    for is_front in from_front {
        if is_front {
            let expected = model.pop_first().map(point);
            assert_eq!(set.pop_first(), expected);
            assert_eq!(points.next(), expected);
        } else {
            let expected = model.pop_last().map(point);
            assert_eq!(set.pop_last(), expected);
            assert_eq!(points.next_back(), expected);
        }

        assert_eq!(set, set_of(&model));
        assert_eq!(points.len(), model.len());
    }
}

fn check_conversions(mut model: Model, added: [usize; 4]) {
    let mut set = set_of(&model);
    let points: Vec<Point> = model.iter().copied().map(point).collect();

    assert_eq!(Vec::from_iter(set), points);
    assert_eq!(Vec::from_iter(&set), points);
    assert_eq!(Vec::from_iter(set.iter()), points);
    assert_eq!(PointSet::from_iter(points), set);
    assert_eq!(set.to_string().parse(), Ok(set));
    assert_eq!(PointSet::from(added.map(point)), set_of(&added.into()));

    set.extend(added.map(point));
    model.extend(added);
    assert_eq!(set, set_of(&model));
}

/// Above all this has to compile, which it would not if an operator took a second type.
#[test]
fn the_right_side_of_an_operator_is_inferred() {
    let set = PointSet::from(Point::A7);

    assert_eq!((set | Point::D7.into()).len(), 2);
    assert_eq!((set ^ Point::D7.into()).len(), 2);
    assert_eq!((set & Point::D7.into()).len(), 0);
    assert_eq!((set - Point::D7.into()).len(), 1);
}

#[test]
fn the_iterator_is_fused() {
    fn after_the_end(mut points: impl FusedIterator<Item = Point>) -> Option<Point> {
        while points.next().is_some() {}
        points.next()
    }

    assert_eq!(after_the_end(PointSet::from(Point::ALL).into_iter()), None);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn queries_agree(model in any_model()) {
        check_queries(&model);
    }

    #[test]
    fn adding_and_removing_agree(model in any_model(), index in INDICES) {
        check_adding(model.clone(), index);
        check_removing(model, index);
    }

    #[test]
    fn set_algebra_agrees(left in any_model(), right in any_model()) {
        check_algebra(&left, &right);
    }

    #[test]
    fn draining_from_both_ends_agrees(model in any_model(), from_front: [bool; 30]) {
        check_draining(model, from_front);
    }

    #[test]
    fn conversions_agree(model in any_model(), added in prop::array::uniform4(INDICES)) {
        check_conversions(model, added);
    }
}
