import numpy as np
import pytest
from skimage import data

from lookcoder.vision.detector import Detector
from lookcoder.vision.privacy import silence_telemetry


def test_another_architecture_in_a_folder_gives_the_same_on_both_paths(tmp_path, monkeypatch):
    silence_telemetry()
    import torch
    import transformers

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    config = transformers.YolosConfig(
        **sizes, patch_size=32, initializer_range=0.3, id2label={0: "duck", 1: "ball"}
    )
    transformers.YolosForObjectDetection(config).save_pretrained(tmp_path / "toys")
    monkeypatch.setenv("LOOKCODER_MODELS", str(tmp_path / "store"))

    detectors = [Detector(str(tmp_path / "toys"), device) for device in ("cpu", "cpu:0")]
    assert detectors[0].labels == ["duck", "ball"]
    image = np.ascontiguousarray(np.pad(data.astronaut(), ((0, 0), (0, 128), (0, 0)))[None, :480])
    converted, original = (detector.network(image) for detector in detectors)
    for ours, theirs in zip(converted, original, strict=True):
        assert theirs.std() > 0.05
        assert np.abs(ours - theirs).mean() == pytest.approx(0, abs=0.01)
