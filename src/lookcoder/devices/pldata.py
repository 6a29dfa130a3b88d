"""Pupil Core's files of msgpack records and of timestamps."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgpack
import msgspec
import numpy as np

from lookcoder.core import limits
from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError

Record = TypeVar("Record")
_MSGPACK_ERRORS = (ValueError, TypeError, msgpack.UnpackException)


def read_records(path: Path, kind: type[Record], problems: list[str], topic: str = "") -> Iterator[Record]:
    """Yield the records of a .pldata file whose topic starts as given, up to any damage."""
    decode = msgspec.msgpack.Decoder(kind).decode  # skips the bulky fields that `kind` does not name
    count = unreadable = whole_bytes = 0
    with path.open("rb") as file:
        unpacker = msgpack.Unpacker(
            file, use_list=False, max_buffer_size=limits.RECORD_BYTES, read_size=1 << 20
        )
        try:
            for name, payload in unpacker:
                count, whole_bytes = count + 1, unpacker.tell()
                try:
                    if name.startswith(topic):
                        yield decode(payload)
                except msgspec.DecodeError:
                    unreadable += 1
        except (msgpack.BufferFull, msgpack.StackError, RecursionError) as error:
            what = f"a record is nested too deeply or has over {limits.RECORD_BYTES >> 20} MB"
            raise limits.beyond_limit(path, what) from error
        except (*_MSGPACK_ERRORS, AttributeError):
            pass  # reported below, as the bytes that were left over
    if whole_bytes < path.stat().st_size:
        problems.append(f"{path.name} is cut short or damaged; its first {count} records were read.")
    if unreadable:
        problems.append(f"{path.name}: {unreadable} damaged records were left out.")


def read_document(path: Path, kind: Any = dict[str, Any]) -> Any:
    """Return the one msgpack value that a file holds."""
    try:
        return msgspec.msgpack.decode(limits.read_document(path), type=kind)
    except RecursionError as error:
        raise limits.beyond_limit(path, "it is nested too deeply") from error
    except msgspec.DecodeError as error:
        raise InputError(
            f"{path}: it is damaged, or in the pickle format of early Pupil versions, which is unsafe to "
            "load. Copy it again, or open the recording once in Pupil Player, which converts it."
        ) from error


def read_timestamps(path: Path) -> Floats:
    try:
        times = np.array(np.load(path, mmap_mode="r", allow_pickle=False), float)
    except (ValueError, EOFError, TypeError) as error:
        raise InputError(
            f"{path}: it is empty, cut short or holds no timestamps. Copy it from the device again."
        ) from error
    return times.ravel()
