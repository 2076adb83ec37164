//! The stack of a depth-first search over plays of the known balls, with a note for each position seen.

use super::super::setting::Setting;
use super::super::shooter::colors_on;
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, ColorSet, Mask, Position, Shot, Shots, Stock, joins_run, popped_by};
use crate::search::{Memo, State};

/// The kinds of shots, in the order in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShotKind {
    Popping,
    JoiningOrDiscard,
    Stray,
}

impl ShotKind {
    pub const ALL: &[Self] = &[Self::Popping, Self::JoiningOrDiscard, Self::Stray];
}

/// A position whose shots are being tried. It goes through them once for each kind.
#[derive(Clone, Copy)]
pub(super) struct PathNode {
    pub state: State,
    /// For the search for survival, the longest play that it has found from here.
    pub longest: u32,
    lasting: ColorSet,
    kinds: &'static [ShotKind],
    rest: Shots,
}

#[derive(Default)]
pub(super) struct Path {
    /// For a position from which the search has failed, a number of shots. Each search says which.
    failures: Memo<Option<u16>>,
    frames: Buffer<PathNode>,
    chain: Buffer<Color>,
    stock: Stock,
}

crate::budget::sheds!(Path: failures);

impl Path {
    /// Forgets all notes, and starts from this position.
    pub async fn restart(&mut self, meter: &Meter, start: Position<'_>) {
        self.failures.restart(meter, start).await;
    }

    /// Makes a first shot, and keeps the notes.
    pub async fn begin(&mut self, setting: &Setting<'_>, shot: Shot) {
        self.frames.clear();
        self.play(setting, State::ROOT, shot).await;
    }

    /// Where the last shot has led.
    pub fn position(&self) -> Position<'_> {
        Position { stock: self.stock, chain: &self.chain, ..self.failures.position(State::ROOT) }
    }

    /// The positions whose shots are being tried.
    pub fn depth(&self) -> u32 {
        self.frames.len() as u32
    }

    /// Finds [`Path::position`] among those seen, and returns it with its note.
    pub async fn visit(&mut self, meter: &Meter) -> (State, Option<u32>) {
        let breaks = self.failures.position(State::ROOT).breaks;
        let position = Position { stock: self.stock, chain: &self.chain, breaks };
        let state = self.failures.visit(meter, position).await.state;
        (state, self.failures[state].map(u32::from))
    }

    pub fn note(&mut self, state: State, shots: u32) {
        self.failures[state] = Some(shots as u16);
    }

    /// The colors that a position which was visited may shoot. Any other ball has been drawn again, and can
    /// only be discarded.
    pub async fn lasting(&self, setting: &Setting<'_>, state: State) -> ColorSet {
        let position = self.failures.position(state);
        setting.meter.spend(cost::play::census(position.chain.len(), position.breaks)).await;
        match state {
            State::ROOT => position.stock.ready.colors(),
            _ => setting.shooter.lasting(colors_on(position.chain)),
        }
    }

    /// Goes on to try these kinds of shots from a position that was visited.
    pub async fn push(&mut self, setting: &Setting<'_>, state: State, kinds: &'static [ShotKind]) {
        self.frames.reserve(setting.meter, self.frames.len() + 1).await;
        let lasting = self.lasting(setting, state).await;
        let rest = self.failures.position(state).distinct_shots(&setting.shooter.game);
        self.frames.push(PathNode { state, lasting, kinds, rest, longest: 0 });
    }

    /// The deepest position whose shots are being tried.
    pub fn top(&mut self) -> &mut PathNode {
        self.frames.last_mut().expect("a position is being tried")
    }

    /// Leaves the deepest position, and returns it.
    pub fn pop(&mut self) -> PathNode {
        self.frames.pop().expect("a position is being tried")
    }

    /// Makes the deepest position's next shot, and returns whether it had one.
    pub async fn advance(&mut self, setting: &Setting<'_>) -> bool {
        let game = &setting.shooter.game;
        let frame = self.frames.last_mut().expect("a position is being tried");
        let (state, position) = (frame.state, self.failures.position(frame.state));
        let mut work = 0;
        while let Some((&wanted, later)) = frame.kinds.split_first() {
            if work >= cost::SLICE {
                setting.meter.spend(std::mem::take(&mut work)).await;
            }
            let Some(shot) = frame.rest.next(position.chain, Mask::default()) else {
                frame.rest = position.distinct_shots(game);
                frame.kinds = later;
                work += cost::play::census(position.chain.len(), position.breaks);
                continue;
            };
            let popped = popped_by(position.chain, shot, game.match_length).len();
            work += cost::advice::try_shot(popped);
            let kind = match shot.slot {
                Some(_) if !frame.lasting.contains(shot.color) => continue,
                Some(_) if popped > 0 => ShotKind::Popping,
                Some(slot) if !joins_run(position.chain, slot, shot.color) => ShotKind::Stray,
                _ => ShotKind::JoiningOrDiscard,
            };
            if kind == wanted {
                setting.meter.spend(work).await;
                self.play(setting, state, shot).await;
                return true;
            }
        }
        setting.meter.spend(work).await;
        false
    }

    /// Makes a shot from a position that was visited.
    pub async fn play(&mut self, setting: &Setting<'_>, from: State, shot: Shot) {
        let parent = self.failures.position(from);
        self.chain.reset(setting.meter, parent.chain.len() + 1).await;
        let child = parent.play(&setting.shooter.game, shot, &mut self.chain);
        self.stock = child.stock;
        let popped = parent.chain.len().saturating_sub(child.chain.len());
        setting.meter.spend(cost::play::shot(parent.chain.len()) + popped).await;
    }
}
