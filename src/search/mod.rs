//! Searches: the two textbook methods, and those that `auto` needs where one parse does not decide.

mod beam;
mod best_case;
mod clearing;
mod depth_first;
mod effort;
mod finish;
mod line;
mod memo;
mod notes;
mod queue;
mod rough;
mod scope;
mod sorted;
mod textbook;
mod tree;

pub(crate) use beam::{Beam, BeamSearch, Guide};
pub(crate) use best_case::best_case;
pub(crate) use clearing::ClearingSearch;
pub(crate) use depth_first::DepthFirst;
pub(crate) use effort::{EffortNotes, offer_single_shots, prove_best_effort};
pub(crate) use finish::{Finisher, bound_loosely};
pub(crate) use memo::{Memo, State};
pub(crate) use notes::Notes;
pub(crate) use queue::{bound_by_order, plan_by_order, reach, sample};
pub(crate) use scope::Scope;
pub(crate) use textbook::{Astar, Bfs};
pub(crate) use tree::Tree;
