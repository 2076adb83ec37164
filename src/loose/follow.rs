//! Plays a loose parse from the inside out, by the true rules.
//!
//! The chain may not do as the parse has it: pieces of a group can pop before the rest has joined them. Whatever is left of
//! the group is then shot as it stands. With cascades off and no special ball, the play is as short as the parse.

use super::bounder::KeptParse;
use super::walk::{Label, Role};
use crate::budget::{Buffer, cost};
use crate::proof::Sequel;
use crate::rules::{Color, Event, EventKind, Game, Hand, Position, Shot, play_in_place};

#[derive(Default)]
pub(crate) struct Follower {
    shots: Buffer<Shot>,
    chain: Buffer<Color>,
    labels: Buffer<Label>,
    /// By group, its balls that are left.
    sizes: Buffer<u16>,
}

impl Follower {
    /// Follows a parse of a sequel for at most `most` shots, until the chain is cleared, the position `is_far_enough`, or no
    /// ball that is ready is of use.
    pub async fn follow<'a>(
        &'a mut self,
        parse: &KeptParse,
        sequel: Sequel<'a>,
        most: u32,
        is_far_enough: fn(Position<'_>, &Game<'_>) -> bool,
    ) -> Sequel<'a> {
        let Sequel { job, opening, position: Position { mut stock, breaks, chain } } = sequel;
        let (meter, rules) = (job.meter, job.game.rules());
        self.shots.reset(meter, opening.len()).await;
        self.chain.reset(meter, chain.len()).await;
        self.labels.reset(meter, chain.len()).await;
        let groups =
            parse.labels.iter().map(|label| usize::from(label.group) + 1).fold(0, usize::max);
        self.sizes.reset(meter, groups).await;
        self.shots.extend(opening);
        self.chain.extend(chain);
        self.labels.extend(&parse.labels);
        self.sizes.resize(groups, 0);
        for _ in 0..most {
            let before = self.chain.len();
            meter.spend(cost::loose::follow(before, self.sizes.len())).await;
            let Some((shot, label)) = self.choose(&stock.ready) else { break };
            self.shots.reserve(meter, self.shots.len() + 1).await;
            self.chain.reserve(meter, before + 1).await;
            self.labels.reserve(meter, before + 1).await;
            self.shots.push(shot);
            self.chain.push(shot.color);
            let labels = &mut self.labels;
            let after = play_in_place(&mut self.chain, before, shot, rules, &mut |event| {
                relabel(labels, event, label)
            });
            self.chain.truncate(after);
            stock = job.game.take(stock, shot.color);
            let position = Position { stock, breaks, chain: &self.chain };
            if position.is_cleared() || is_far_enough(position, &job.game) {
                break;
            }
        }
        Sequel {
            job,
            opening: &self.shots,
            position: Position { stock, breaks, chain: &self.chain },
        }
    }

    /// A shot at the first group that has no gap left and can be shot at, and the label for its ball.
    fn choose(&mut self, ready: &Hand) -> Option<(Shot, Label)> {
        let Self { chain, labels, sizes, .. } = self;
        let group_at =
            |index: usize| (!chain[index].is_break()).then(|| usize::from(labels[index].group));
        sizes.fill(0);
        (0..chain.len()).filter_map(group_at).for_each(|group| sizes[group] += 1);
        let (mut start, mut waiting) = (0, None);
        while start < chain.len() {
            let group = group_at(start);
            let end =
                (start..chain.len()).find(|&index| group_at(index) != group).unwrap_or(chain.len());
            let is_whole = group.is_some_and(|group| usize::from(sizes[group]) == end - start);
            if is_whole
                && let Some((shot, label)) = aim(&chain[start..end], &labels[start..end], ready)
            {
                let shot = Shot { slot: shot.slot.map(|slot| start + slot), ..shot };
                if label.role != Role::Waiting {
                    return Some((shot, label));
                }
                waiting = waiting.or(Some((shot, label)));
            }
            start = end;
        }
        waiting
    }
}

/// A shot at the core of a group, with its slot counted from the group's first ball.
fn aim(balls: &[Color], labels: &[Label], ready: &Hand) -> Option<(Shot, Label)> {
    let is_core = |label: &Label| label.role != Role::Bombed;
    let first = labels.iter().position(is_core).unwrap_or(0);
    let last = labels.iter().rposition(is_core).unwrap_or(0);
    let held = |slot: usize, ball: Color| (ready.count(ball) > 0).then(|| Shot::new(slot, ball));
    let special = match labels[first].role {
        Role::Blasted => held(first.midpoint(last), Color::BLAST),
        Role::Swept => held(first, Color::SWEEP),
        _ => (first + 1..=last)
            .find(|&slot| !balls[slot - 1].goes_with(balls[slot]))
            .and_then(|slot| held(slot, Color::WILD)),
    };
    let own_color =
        |index: usize| held(index, Some(balls[index].without_bomb()).filter(|it| it.is_color())?);
    let spare_color = || ready.colors().max_by_key(|&color| ready.count(color));
    let beside_wild = |(index, slot): (usize, usize)| {
        held(slot, spare_color().filter(|_| balls[index] == Color::WILD)?)
    };
    let shot = special
        .filter(|shot| shot.fits(balls))
        .or_else(|| [(first, first), (last, last + 1)].into_iter().find_map(beside_wild))
        .or_else(|| (first..=last).find_map(own_color))
        .or_else(|| held(first, Color::WILD))?;
    Some((shot, labels[first]))
}

fn relabel(labels: &mut Buffer<Label>, Event { kind, start, count, .. }: Event, inserted: Label) {
    if kind == EventKind::Insert {
        labels.push(inserted);
        labels[start..].rotate_right(1);
    } else {
        labels.copy_within(start + count.., start);
        labels.truncate(labels.len() - count);
    }
}
