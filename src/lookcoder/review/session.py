"""One result under review: its state, and the edits that change it."""

import uuid
from pathlib import Path

import numpy as np

from lookcoder.core.boxes import signed_distance
from lookcoder.core.corrections import with_names
from lookcoder.core.edited_looks import EditedLooks
from lookcoder.core.edits import (
    TAUGHT,
    Choice,
    Edit,
    GazeOffset,
    LookEdit,
    Mark,
    Merging,
    Naming,
    Subject,
    Teaching,
    Undo,
    corrections_journal,
    standing,
)
from lookcoder.core.errors import InputError
from lookcoder.core.files import written_whole
from lookcoder.core.identities import Label
from lookcoder.core.images import to_jpeg
from lookcoder.core.journal import OutOfDateError
from lookcoder.core.looks import Look
from lookcoder.core.result_folder import finish_publishing
from lookcoder.core.results import read_machine_result
from lookcoder.review import requests
from lookcoder.review.exports import Exporter
from lookcoder.review.footage import Footage
from lookcoder.review.misses import likely_misses, still_open

_SMALLEST_EXAMPLE_PX = 16
_FAR_PX = 1e6
"""The distance from lost gaze to anything."""


class Session:
    """Not safe for several threads: its users hold a lock."""

    def __init__(self, folder: Path, exporter: Exporter) -> None:
        self.folder, self._exporter = folder, exporter
        self._journal = corrections_journal(folder)
        self._load()

    @property
    def version(self) -> str:
        return f"{self._stamps[0]}-{len(self._entries)}"

    @property
    def misses(self) -> list[Look]:
        return still_open(self._misses, self.edited, contact=self.machine.run.job == "contact")

    def refresh(self) -> None:
        """Take in a new run, or edits from another lookcoder."""
        if self._stamps != self._read_stamps():
            self._load()

    def change(self, change: requests.Change) -> None:
        """Save an edit and apply it, unless the page that made it was showing an older state."""
        if change.version != self.version:
            raise OutOfDateError
        entry = self._entry(change)
        concerned = self.edits[-1] if isinstance(entry, Undo) else entry
        self._save(entry)
        if isinstance(concerned, GazeOffset | Teaching):
            self._code_again(take_back=Undo(who=change.who) if entry is concerned else concerned)
            return
        self._exporter.soon(self.folder)
        if isinstance(entry, LookEdit):
            self.edits.append(entry)
            self.edited.apply(entry)
        elif isinstance(concerned, LookEdit):
            self.edits.pop()
            self.edited.undo()
        else:
            self._replay()

    def _load(self) -> None:
        finish_publishing(self.folder)
        stamps = self._read_stamps()
        machine = read_machine_result(self.folder)
        self._entries, self._stamps = self._journal.read(machine.run), stamps
        self.machine, self.footage = machine, Footage(machine, self.folder)
        self.recorded_gaze = machine.frames.reindex(columns=["gaze_x_px", "gaze_y_px"]).to_numpy(float)
        self.gaze = machine.frames.reindex(columns=["corrected_x_px", "corrected_y_px"]).to_numpy(float)
        self._machine_misses = likely_misses(machine)
        self._replay()

    def _replay(self) -> None:
        self.edits = standing(self._entries)
        self.edited = EditedLooks(self.machine, self.edits)
        self.named = with_names(self.machine, self.edited.identities)
        self._misses = list(map(self.edited.renamed, self._machine_misses))

    def _read_stamps(self) -> tuple[int, int]:
        saved = self._journal.path
        return (self.folder / "run.json").stat().st_mtime_ns, saved.stat().st_size if saved.exists() else 0

    def _save(self, entry: Edit | Undo) -> None:
        self._journal.append(entry, self.machine.run, known=len(self._entries))
        self._entries.append(entry)
        self._stamps = self._stamps[0], self._read_stamps()[1]

    def _code_again(self, take_back: Edit | Undo) -> None:
        """Run the pipeline. An edit that it cannot follow is taken back, or it would stop every later run."""
        from lookcoder.jobs.looks import rerun_looks  # slow to import, and seldom needed

        try:
            with self._exporter.giving_way(self.folder):
                rerun_looks(self.folder)
        except Exception:
            self._save(take_back)
            raise
        finally:
            self._load()

    def _entry(self, change: requests.Change) -> Edit | Undo:
        who, run = change.who, self.machine.run
        match change.edit:
            case requests.EditLooks(action=action, removed=removed, added=added):
                if not removed and not added:
                    raise InputError("The edit concerns no look.")
                before, after = (list(map(self._mark, spans)) for spans in (removed, added))
                return LookEdit(who=who, action=action, removed=before, added=after)
            case requests.GiveName(label=label, name=name):
                return Naming(who=who, subject=self._subject(label), name=name)
            case requests.Merge(label=label, into=into):
                return Merging(who=who, subject=self._subject(label), into=self._subject(into))
            case requests.Choose(label=label) if run.job == "contact" and run.parameters["person"] is None:
                return Choice(who=who, subject=label and self._subject(label))
            case requests.OffsetGaze() as offset if run.job == "looks":
                return GazeOffset(who=who, **offset.model_dump())
            case requests.Teach() as teach if run.job == "looks":
                return Teaching(who=who, name=teach.name, picture=self._save_example(teach))
            case requests.TakeBack() if self.edits:
                return Undo(who=who)
        raise InputError(f"There is nothing to {change.edit.kind} in this result.")

    def _subject(self, label: Label) -> Subject:
        if label not in self.edited.identities.labels:
            raise InputError(f"{' '.join(label)} was never tracked, so it cannot be named, merged or chosen.")
        return self.edited.identities.describe(label)

    def _mark(self, span: requests.LabelledSpan) -> Mark:
        if span.start_s < 0 or span.stop_s > self.machine.duration_s + 1e-3:
            raise InputError("A look must lie within the recording.")
        instance = self._nearest_instance(span) if span.instance is None else span.instance
        subject = self.edited.identities.describe((span.target, instance), (span.start_s, span.stop_s))
        return Mark(subject=subject, start_s=span.start_s, stop_s=span.stop_s)

    def _nearest_instance(self, span: requests.LabelledSpan) -> str:
        tracks = self.named.tracks
        frames = self.machine.times_s.searchsorted([span.start_s, span.stop_s])
        rows = np.arange(*tracks.frame.searchsorted(frames))
        rows = rows[np.array([target == span.target for target in tracks.targets], bool)[tracks.track[rows]]]
        if not len(rows):
            return ""
        distances = signed_distance(self.gaze[tracks.frame[rows]], tracks.box_px[rows])
        distances = np.nan_to_num(distances, nan=_FAR_PX)
        own = tracks.track[rows]
        return tracks.instances[int(min(np.unique(own), key=lambda track: distances[own == track].mean()))]

    def _save_example(self, teach: requests.Teach) -> str:
        picture = self.footage.picture(teach.frame)
        if picture is None:
            raise InputError("There is no video at this frame. Choose another.")
        x1, y1, x2, y2 = (max(round(value), 0) for value in teach.box_px)
        example = picture[y1:y2, x1:x2]
        if min(example.shape[:2]) < _SMALLEST_EXAMPLE_PX:
            raise InputError("That is too small to recognise. Choose a frame in which the object is nearer.")
        path = self.folder / TAUGHT / f"{uuid.uuid4().hex[:12]}.jpg"
        path.parent.mkdir(exist_ok=True)
        with written_whole(path) as temporary:
            temporary.write_bytes(to_jpeg(np.ascontiguousarray(example), 95))
        return path.name
