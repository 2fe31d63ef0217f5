"""How tasks, work and hand-ins are packed: see docs/homework.md."""

from corta_el_plano.common.packing import Packing

_FORMAT = Packing(version=1, longest_unpacked=60_000)  # over twice the most that a student can do
pack, unpack = _FORMAT.pack, _FORMAT.unpack
