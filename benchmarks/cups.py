"""Three identical cups are shuffled, and a scripted gaze follows each in turn. Do they stay three?

The true paths come from following the red pixels through every frame.
"""

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

import lookcoder
from benchmarks.common import DATA, WORK, print_table
from lookcoder.core.images import to_jpeg
from lookcoder.core.video import open_video

VIDEO = DATA / "videos" / "02_cups.mp4"


def true_paths():
    """Return the centre of each cup in each frame."""
    paths, step = [np.array([[350.0, 100], [650, 410], [920, 410]])], np.zeros((3, 2))
    for frame in open_video(VIDEO).frames():
        red, green, blue = frame.rgb[::4, ::4].transpose(2, 0, 1).astype(int)
        points = 4.0 * np.argwhere((red > 2 * green) & (blue > green) & (red > 100))[:, ::-1]
        centres = paths[-1] + step
        for _ in range(10):
            owner = np.linalg.norm((points[:, None] - centres) / [1, 1.5], axis=2).argmin(axis=1)
            centres = np.array(
                [points[owner == i].mean(axis=0) if (owner == i).any() else centres[i] for i in range(3)]
            )
        step = 0.7 * (centres - paths[-1])
        paths.append(centres)
    return np.array(paths[1:])


def main():
    paths, video = true_paths(), open_video(VIDEO)
    scripts = {f"cup {cup + 1} throughout": np.full(len(paths), cup) for cup in range(3)}
    scripts["each in turn, for 1.5 s"] = (video.times_s // 1.5 % 3).astype(int)
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / "cup.jpg").write_bytes(to_jpeg(next(video.frames()).rgb[280:560, 550:750].copy()))
    rows = []
    for kind, examples in (("class", None), ("example", {"cup": WORK / "cup.jpg"})):
        for name, cup in scripts.items():
            x, y = paths[np.arange(len(cup)), cup].T
            pd.DataFrame({"time_s": video.times_s, "x_px": x, "y_px": y}).to_csv(
                WORK / "cups.csv", index=False
            )
            result = lookcoder.find_looks(
                lookcoder.read_recording(VIDEO, WORK / "cups.csv"), "cup", examples=examples
            )
            looking = (result.frames["state"] == "look").to_numpy()
            counts = pd.crosstab(cup[looking], result.frames["instance"][looking].to_numpy()).to_numpy()
            right = counts[linear_sum_assignment(counts, maximize=True)].sum() / counts.sum()
            rows.append([kind, name, len(result.tracks.instances), f"{looking.mean():.2f}", f"{right:.2f}"])
    print_table(["Target", "Gaze follows", "Instances", "Frames with a look", "On the right cup"], rows)


if __name__ == "__main__":
    main()
