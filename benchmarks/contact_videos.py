"""Agreement of `contact` with labelled frames of real clips: `python -m benchmarks.contact_videos [MODEL]`.

The labels are a model's, made from sampled frames. An unobserved frame counts as no contact.
"""

import sys

import numpy as np
import pandas as pd

from benchmarks.common import DATA, print_table
from lookcoder.jobs.contact import find_eye_contact


def cells(found, truth):
    missed, invented = (
        f"{(truth & ~found).sum()} of {truth.sum()}",
        f"{(found & ~truth).sum()} of {(~truth).sum()}",
    )
    return len(truth), f"{(found == truth).mean():.3f}", missed, invented


def main(model=None):
    pairs = {}
    for file, spans in pd.read_csv(DATA / "videos" / "eye_contact.csv").groupby("file"):
        looking = find_eye_contact(DATA / "videos" / file, model=model).frames["state"] == "look"
        frames = [
            (n, s.eye_contact) for s in spans.itertuples() for n in range(s.first_frame, s.last_frame + 1)
        ]
        pairs[file] = np.array([(looking[frame], label) for frame, label in frames], bool)
    pairs["all"] = np.vstack(list(pairs.values()))
    header = ["Clip", "Labelled frames", "Agreement", "Contact missed", "Contact invented"]
    print_table(header, ([name, *cells(*rows.T)] for name, rows in pairs.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
