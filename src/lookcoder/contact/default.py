"""Where the shipped eye-contact network lies, and what it is shown of a face."""

from pathlib import Path

from lookcoder.contact import eye_band
from lookcoder.contact.scorer import Face
from lookcoder.core.arrays import Image

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
CROP_SIZE = (eye_band.HEIGHT, eye_band.WIDTH)


def face_band(face: Face) -> Image:
    """Cut the network's input. Where landmarks fail, the detector's rougher points place it."""
    left_eye, right_eye, _, mouth = face.points
    return eye_band.eye_band(face.image, left_eye, right_eye, mouth)
