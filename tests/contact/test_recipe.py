"""The recipe in training/, at a tiny scale. It needs the `render` extra and a C++ compiler."""

from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
import torch
from safetensors.torch import load_file
from sklearn.metrics import roc_auc_score

from lookcoder.contact.default import WEIGHTS_FOLDER
from lookcoder.contact.gazenet import GazeNet
from lookcoder.contact.models import load_scorer
from lookcoder.contact.saved import WEIGHTS
from training.__main__ import rebuild
from training.fit import Plan, batches, render_bank
from training.judge import CONTACT_SHARE, calibrate
from training.portraits import portrait_sheet, read_portraits
from training.renderer import Renderer
from training.template import read_template

needs_heads = pytest.mark.skipif(not find_spec("anny"), reason="install lookcoder[render]")


@pytest.fixture
def few_portraits(shared_data, tmp_path):
    (tmp_path / "images").symlink_to(shared_data / "portraits" / "images")
    pd.read_csv(shared_data / "portraits" / "labels.csv")[:12].to_csv(tmp_path / "labels.csv")
    return tmp_path


def test_a_person_is_held_out_with_all_their_portraits(shared_data):
    held_out = portrait_sheet(shared_data / "portraits").groupby("subject").held_out.mean()
    assert set(held_out) == {0, 1}
    assert held_out.mean() == pytest.approx(0.2, abs=0.02)


def test_a_mirrored_band_has_mirrored_labels():
    bands = torch.full((8, 2, 80, 128), 20, dtype=torch.uint8)
    bands[..., 64:] = 200
    right_and_up = torch.ones(8, 2)
    torch.manual_seed(0)
    shown, labels = next(batches((bands, {"gaze": right_and_up, "head": right_and_up}), 16))

    bright_side = (shown[..., 64:] - shown[..., :64]).mean(dim=(1, 2, 3)).sign()
    assert set(bright_side.tolist()) == {-1, 1}
    for angles in labels.values():
        assert angles.tolist() == [[side, 1] for side in bright_side.tolist()]


def test_calibration_turns_the_logit_into_the_odds_of_a_session():
    contact = np.arange(20_000) % 2 == 0
    logit = np.random.default_rng(0).normal(np.where(contact, 1, -1))  # the true log odds are twice this
    weight = 2 * np.where(contact, CONTACT_SHARE, 1 - CONTACT_SHARE)
    network = GazeNet()
    last = network.head[-1]
    torch.nn.init.ones_(last.weight)
    torch.nn.init.zeros_(last.bias)

    threshold = calibrate(network, pd.DataFrame({"logit": logit, "contact": contact, "weight": weight}))

    assert [last.weight[0, 0].item(), last.bias[0].item()] == pytest.approx([2, np.log(8 / 92)], abs=0.1)
    assert 0.2 < threshold < 0.4


@needs_heads
def test_the_shipped_model_reads_fresh_renders_of_children_and_of_shut_eyes(few_portraits):
    template, network = read_template(), GazeNet().eval()
    network.load_state_dict(load_file(WEIGHTS_FOLDER / WEIGHTS))
    torch.manual_seed(0)
    bands, labels = render_bank(Renderer(template, read_portraits(few_portraits, template), 128), 390, 130)
    with torch.no_grad():
        scores = network(bands[:, :1].float().expand(-1, 3, -1, -1))[:, 0].sigmoid()

    children, shut = labels["age_years"] < 14, labels["shut"] > 0.9
    assert roc_auc_score(labels["contact"][children] > 0.5, scores[children]) > 0.85
    assert shut.sum() > 5
    assert scores[shut].max() < load_scorer().threshold


@needs_heads
def test_the_recipe_writes_a_model_that_loads(few_portraits):
    plan = Plan(renders=32, width_px=64, steps=2, batch=4, judged=200)
    card = rebuild(few_portraits, few_portraits / "model", plan)

    assert load_scorer(few_portraits / "model").threshold == card.threshold
    assert len(card.scores["renders_by_age_years"]) == 5
    held_out = portrait_sheet(few_portraits).held_out.sum()
    assert sum(group["portraits"] for group in card.scores["portraits"].values()) == 2 * held_out > 0
