"""Google's three MediaPipe face networks, which it publishes inside one old wheel.

That wheel pins NumPy 1 and JAX, so it is never installed: it is fetched through the user's own package
index, and three files are taken from it.
"""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.files import sha256
from lookcoder.vision.store import StoredModel, stored_model

NAME, VERSION, LICENCE = "mediapipe", "0.10.21", "Apache-2.0"
DETECTOR, MESH, IRIS = (
    "face_detection_full_range_sparse.tflite",
    "face_landmark.tflite",
    "iris_landmark.tflite",
)
_WHEEL_SHA256 = "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3"
_SHA256 = {
    DETECTOR: "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
    MESH: "1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
    IRIS: "d1744d2a09c25f501d39eba4faff47e53ecca8852c5ce19bce8eeac39357521f",
}


def mediapipe_models(source: Path | None = None) -> StoredModel:
    """Return the stored networks, fetching them if need be, or taking them from the folder `source`."""

    def prepare(folder: Path) -> str:
        found = (
            _from_wheel() if source is None else {p.name: p.read_bytes() for p in source.rglob("*.tflite")}
        )
        for name, expected in _SHA256.items():
            if hashlib.sha256(found.get(name, b"")).hexdigest() != expected:
                raise InputError(f"{source}: {name} is missing or altered. Take it from {NAME} {VERSION}.")
            (folder / name).write_bytes(found[name])
        return LICENCE

    return stored_model(NAME, VERSION, prepare)


def _from_wheel() -> dict[str, bytes]:
    remedy = "Check the connection, or give a folder with its files: `lookcoder models --mediapipe FOLDER`."
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-I", "-m", "pip", "download", f"{NAME}=={VERSION}", "--dest", folder]
        command += ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check", "--implementation=cp"]
        command += ["--python-version=3.11", "--platform=manylinux_2_28_x86_64"]
        pip = subprocess.run(command, capture_output=True, text=True, check=False)
        if pip.returncode:
            cause = pip.stderr.strip().rpartition("\n")[2]
            raise InputError(f"Cannot download {NAME} {VERSION} ({cause}). {remedy}")
        wheel = next(Path(folder).glob("*.whl"))
        if sha256(wheel) != _WHEEL_SHA256:
            raise InputError(f"{wheel.name}: the download is not the file that Google published. {remedy}")
        with zipfile.ZipFile(wheel) as archive:
            return {Path(n).name: archive.read(n) for n in archive.namelist() if Path(n).name in _SHA256}
