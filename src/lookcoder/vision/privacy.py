"""Keeps the libraries that run our networks from reporting to their makers."""

import os


def silence_telemetry() -> None:
    """Call before importing OpenVINO, NNCF or a Hugging Face library: they read these on import."""
    os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
