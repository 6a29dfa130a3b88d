"""Rebuild the default eye-contact model.

PORTRAITS holds the Face Research Lab London Set (DeBruine and Jones 2017, CC BY 4.0) as `images/` and
`labels.csv`. The heads come from the `anny` package. The defaults are those of the shipped weights.
"""

import argparse
from pathlib import Path

import torch

from lookcoder.contact.default import CROP_SIZE, WEIGHTS_FOLDER
from lookcoder.contact.gazenet import GazeNet
from lookcoder.contact.learning.loop import best_device
from lookcoder.contact.saved import Card, save_network, write_card
from lookcoder.core.progress import show_progress
from training.fit import Plan, fit
from training.judge import by_age, calibrate, score_renders
from training.portraits import held_out_recall, read_portraits
from training.renderer import Renderer
from training.template import read_template

_DATA = {
    "heads": "MakeHuman (CC0), as shipped in anny (Apache-2.0)",
    "skin": "Face Research Lab London Set (DeBruine and Jones 2017, CC BY 4.0)",
}


def rebuild(portraits_folder: Path, out: Path, plan: Plan) -> Card:
    template = read_template()
    portraits = read_portraits(portraits_folder, template)
    torch.manual_seed(plan.seed)
    network, device = GazeNet(), best_device()
    with device:
        seen, unseen = (Renderer(template, portraits, plan.width_px, held_out=h) for h in (False, True))
    fit(network, seen, plan, device)
    with device:
        threshold = calibrate(network, score_renders(network, unseen, plan.judged))
        renders = by_age(score_renders(network, unseen, plan.judged), threshold)
    return publish(network, threshold, renders, plan, portraits_folder, out)


def publish(
    network: GazeNet,
    threshold: float,
    renders: dict[str, dict[str, float]],
    plan: Plan,
    portraits_folder: Path,
    out: Path,
) -> Card:
    out.mkdir(parents=True, exist_ok=True)
    save_network(network, CROP_SIZE, out)
    card = Card(
        name="gazenet",
        classifier="gazenet",
        threshold=threshold,
        licence="CC-BY-4.0",
        data=_DATA,
        training=vars(plan),
    )
    write_card(card, out)  # the portraits are scored by the saved model, as users run it
    scores = {"renders_by_age_years": renders, "portraits": held_out_recall(portraits_folder, out)}
    card = card.model_copy(update={"scores": scores})
    write_card(card, out)
    return card


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("portraits", type=Path, metavar="PORTRAITS")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FOLDER, help="default: the shipped model's")
    for name, default in vars(Plan()).items():
        parser.add_argument(
            f"--{name.replace('_', '-')}", type=int, default=default, help=f"default: {default}"
        )
    options = vars(parser.parse_args())
    with show_progress():
        card = rebuild(options.pop("portraits"), options.pop("out"), Plan(**options))
    print(card.model_dump_json(indent=2))
