//! The call that tells advice how balls join each track.

use std::mem::offset_of;

use super::c_types::size_t;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory;
use super::status::{ZumaStatus, check_reserved};
use crate::error::Result;
use crate::rules::{Feed, Hand, check_one_for_each_track};

/// How balls join the back of one track.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaFeed {
    /// The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at most
    /// 1024. It is -1 if that is not known. On a field the chain rolls on at this pace after the last ball has
    /// joined, so it stays the same then.
    pub per_shot: f32,
    /// The balls that have yet to join: 0 for none, or ZUMA_UNLIMITED if no end is known.
    pub coming: u32,
    /// The balls of feed that are held back when a shot on this track makes matching balls meet across the
    /// gap of a pop, whether or not they pop in turn. At most 1024. Default 0.
    pub recoil: f32,
    pub reserved: u32,
}

impl ZumaFeed {
    fn checked(&self) -> Result<Feed> {
        let per_shot = Some(self.per_shot).filter(|&balls| balls != -1.0);
        Feed::new(per_shot, Some(self.coming), self.recoil)
    }
}

impl From<Feed> for ZumaFeed {
    fn from(feed: Feed) -> Self {
        Self {
            per_shot: feed.per_shot().unwrap_or(-1.0),
            coming: feed.coming().unwrap_or(Hand::UNLIMITED),
            recoil: feed.recoil(),
            reserved: 0,
        }
    }
}

/// Tells advice that is started later how balls join each track. `length` is the number of tracks, or 0
/// to tell nothing. The feed counts most where zuma_set_room has given the track a room.
///
/// Errors: OUT_OF_ORDER (no chain or field), BAD_OPTION (the wrong length, or a number that is NaN or out of its
/// range), BAD_STRUCT (`reserved` is not 0), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_feed(
    solver: *mut ZumaSolver,
    feed: *const ZumaFeed,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        let tracks = state.tracks("a feed needs zuma_set_chain or zuma_set_field first")?;
        check_one_for_each_track("the feed needs one entry", length, tracks)?;
        // SAFETY: the caller keeps the header's conventions.
        let feed = unsafe { memory::array(feed, length, "the feed") }?;
        for (track, own) in feed.iter().enumerate() {
            check_reserved(own.reserved, "ZumaFeed", offset_of!(ZumaFeed, reserved))
                .map_err(|failure| failure.at(track))?;
            own.checked().map_err(|error| error.at(track))?;
        }
        Ok(state.puzzle.assign_feed(feed.iter().map(|own| own.checked().unwrap_or_default()))?)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
