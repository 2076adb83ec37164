"""Makes up for a collector that cannot see the memory inside a solver.

A solver in a reference cycle waits for the collector, which goes by the number of objects and not by their size.
"""

import gc
import sys

# The library does not say what a solver holds. These are about what an idle one and a large task take.
_IDLE_BYTES = 32 << 10
_BYTES_PER_WORK = 2
# A collection takes time in proportion to Python's own heap, so it waits for at least as many bytes.
_LEAST_BYTES = 16 << 20
_BYTES_PER_BLOCK = 64


class Pressure:
    """The memory of one solver, as an estimate."""

    _unseen = 0  # What all solvers have gained since the last collection here.

    def __init__(self) -> None:
        self._bytes = 0
        self.note(0)

    def __del__(self) -> None:
        type(self)._unseen = max(0, self._unseen - self._bytes)

    def note(self, work: int) -> None:
        """A solver keeps the memory of its largest task."""
        gained = max(0, _IDLE_BYTES + _BYTES_PER_WORK * work - self._bytes)
        self._bytes += gained
        Pressure._unseen += gained

    @classmethod
    def relieve(cls) -> None:
        """Collects if solvers have piled up, unless the program has turned the collector off."""
        if cls._unseen > _LEAST_BYTES and cls._unseen > _BYTES_PER_BLOCK * sys.getallocatedblocks() and gc.isenabled():
            gc.collect()
            cls._unseen = 0
