"""The models that lookcoder uses: which they are, and fetching them for offline use."""

from dataclasses import dataclass
from pathlib import Path

from lookcoder.contact.default import WEIGHTS_FOLDER
from lookcoder.contact.saved import read_card
from lookcoder.vision import appearance, detector, face_appearance, mediapipe
from lookcoder.vision.faces import YUNET, YUNET_VERSION, face_detector
from lookcoder.vision.store import is_stored


@dataclass(frozen=True)
class ModelEntry:
    name: str
    job: str
    licence: str
    ready: bool
    """It is on this machine, so using it needs no connection."""


def list_models() -> list[ModelEntry]:
    stored = [
        (detector.DEFAULT_DETECTOR, detector.VARIANT, "objects", "Apache-2.0"),
        (mediapipe.NAME, mediapipe.VERSION, "faces, landmarks, irises", mediapipe.LICENCE),
        (appearance.NAME, appearance.VARIANT, "people, taught objects", "Apache-2.0"),
        (YUNET, YUNET_VERSION, "faces, on request", "MIT"),
    ]
    return [
        *(ModelEntry(name, job, licence, is_stored(name, variant)) for name, variant, job, licence in stored),
        ModelEntry(
            "lookcoder gazenet", "eye contact (shipped)", read_card(WEIGHTS_FOLDER).licence, ready=True
        ),
        ModelEntry("lookcoder face projection", "people (shipped)", face_appearance.LICENCE, ready=True),
    ]


def fetch_models(
    detector_name: str = detector.DEFAULT_DETECTOR,
    *,
    yunet: bool = False,
    mediapipe_folder: str | Path | None = None,
) -> None:
    """Download and prepare whichever models are missing. MediaPipe's files may come from a folder instead."""
    mediapipe.mediapipe_models(None if mediapipe_folder is None else Path(mediapipe_folder))
    appearance.appearance_model()
    detector.detector_model(detector_name)
    if yunet:
        face_detector("yunet")
