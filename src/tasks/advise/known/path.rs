//! The stack of a depth-first search over plays of the known balls, with a note for each position seen.

use super::super::pulls::play_and_pull;
use super::super::room::{Moment, Pull};
use super::super::setting::Setting;
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{
    Color, KindSet, Mask, Position, Shot, Shots, Stock, goes_beside, popped_by, pops_at_once,
};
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

/// A position, and how far the play that led to it has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    state: State,
    progress: Progress,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    shots: u32,
    pulls: usize,
    /// Each pull that the search makes gets a number of its own, and this is the latest on the path, or 0. A
    /// position's stock tells its shots, so the same position with the same number has met the same feed.
    history: u32,
}

/// A number of shots, for a position from which the search has failed. Each search says which.
#[derive(Clone, Copy)]
struct Failure {
    shots: u16,
    history: u32,
}

/// A position whose shots are being tried. It goes through them once for each kind.
#[derive(Clone, Copy)]
pub(super) struct PathNode {
    pub place: Place,
    /// For the search for survival, the longest play that it has found from here.
    pub longest: u32,
    lasting: KindSet,
    kinds: &'static [ShotKind],
    rest: Shots,
}

#[derive(Default)]
pub(super) struct Path {
    failures: Memo<Option<Failure>>,
    frames: Buffer<PathNode>,
    chain: Buffer<Color>,
    stock: Stock,
    progress: Progress,
    pulls: Buffer<Pull>,
    histories: u32,
}

crate::budget::sheds!(Path: failures);

impl Path {
    /// Forgets all notes, and starts from this position.
    pub async fn restart(&mut self, meter: &Meter, start: Position<'_>) {
        self.histories = 0;
        self.failures.restart(meter, start).await;
    }

    /// Makes a first shot, and keeps the notes.
    pub async fn begin(&mut self, setting: &Setting<'_>, shot: Shot) {
        self.frames.clear();
        self.play(setting, Place::default(), shot).await;
    }

    /// Where the last shot has led.
    pub fn position(&self) -> Position<'_> {
        Position { stock: self.stock, chain: &self.chain, ..self.failures.position(State::ROOT) }
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { shots: self.progress.shots, pulls: &self.pulls }
    }

    /// The positions whose shots are being tried.
    pub fn depth(&self) -> u32 {
        self.frames.len() as u32
    }

    /// Finds [`Path::position`] among those seen, and returns it with its note.
    pub async fn visit(&mut self, meter: &Meter) -> (Place, Option<u32>) {
        let breaks = self.failures.position(State::ROOT).breaks;
        let position = Position { stock: self.stock, chain: &self.chain, breaks };
        let state = self.failures.visit(meter, position).await.state;
        let failure = self.failures[state].filter(|it| it.history == self.progress.history);
        (Place { state, progress: self.progress }, failure.map(|failure| failure.shots.into()))
    }

    pub fn note(&mut self, place: Place, shots: u32) {
        self.failures[place.state] =
            Some(Failure { shots: shots as u16, history: place.progress.history });
    }

    /// The balls that a position which was visited may shoot. Any other ball has been drawn again, and can
    /// only be discarded.
    pub async fn lasting(&self, setting: &Setting<'_>, Place { state, .. }: Place) -> KindSet {
        let position = self.failures.position(state);
        setting.meter.spend(cost::play::census(position.chain.len(), position.breaks)).await;
        match state {
            State::ROOT => position.stock.ready.kinds(),
            _ => setting.shooter.lasting_kinds(position.chain),
        }
    }

    /// Goes on to try these kinds of shots from a position that was visited.
    pub async fn push(&mut self, setting: &Setting<'_>, place: Place, kinds: &'static [ShotKind]) {
        self.frames.reserve(setting.meter, self.frames.len() + 1).await;
        let lasting = self.lasting(setting, place).await;
        let rest = self.failures.position(place.state).distinct_shots(&setting.shooter.game);
        self.frames.push(PathNode { place, lasting, kinds, rest, longest: 0 });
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
        let (place, position) = (frame.place, self.failures.position(frame.place.state));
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
            let popped = if game.is_plain {
                popped_by(position.chain, shot, game.match_length).len()
            } else {
                usize::from(pops_at_once(position.chain, shot, game.match_length))
            };
            work += cost::advice::try_shot(popped);
            let kind = match shot.slot {
                Some(_) if !frame.lasting.contains(shot.color) => continue,
                Some(_) if popped > 0 => ShotKind::Popping,
                Some(slot) if !goes_beside(position.chain, slot, shot.color) => ShotKind::Stray,
                _ => ShotKind::JoiningOrDiscard,
            };
            if kind == wanted {
                setting.meter.spend(work).await;
                self.play(setting, place, shot).await;
                return true;
            }
        }
        setting.meter.spend(work).await;
        false
    }

    /// Makes a shot from a place on the path.
    pub async fn play(&mut self, setting: &Setting<'_>, from: Place, shot: Shot) {
        let (parent, shots) = (self.failures.position(from.state), from.progress.shots + 1);
        self.pulls.truncate(from.progress.pulls);
        let child =
            play_and_pull(setting, parent, (shot, shots), &mut self.chain, &mut self.pulls).await;
        self.stock = child.stock;
        self.progress = Progress { shots, pulls: self.pulls.len(), ..from.progress };
        if self.pulls.len() > from.progress.pulls {
            self.histories += 1;
            self.progress.history = self.histories;
        }
    }
}
