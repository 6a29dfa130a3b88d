"""How fast the review page opens an hour's recording with 3,000 looks, and answers keys.

    python -m benchmarks.review

The video is a simulated 720p60 clip, repeated. Needs Chromium on PATH.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.common import looped, print_table
from lookcoder.core.edits import CORRECTIONS, LookEdit, Mark, corrections_journal
from lookcoder.core.identities import Identities
from lookcoder.simulation.photos import SAMPLE_TARGETS, simulate_sample
from lookcoder.simulation.recording import Rig
from tests.support.browser import Tab, chromium
from tests.support.results import looks_result, write_result

DURATION_S, CLIP_S, LOOKS, PRESSES = 3600, 4, 3000, 15
BETWEEN_KEYS_S = 0.7
LEFT_ONE_IN = 60

# A lap ends twice: when an action is saved and drawn, and when the video frame that it leads to is too.
STOPWATCH = """
async function timed(since) {
  const until = async (done) => {
    while (!done())
      await new Promise((changed) =>
        new MutationObserver(changed).observe(document, { attributes: true, subtree: true }));
  };
  await until(() => document.body?.ariaBusy === "false");
  await new Promise(requestAnimationFrame);
  const answered = performance.now() - since;
  await until(() => document.getElementById("picture").ariaBusy === "false");
  return [answered, performance.now() - since];
}
window.lap = timed(0);
addEventListener("keydown", (event) => (window.lap = timed(event.timeStamp)));
"""


def long_video(folder):
    simulate_sample(folder / "clip", [(target, CLIP_S / 3) for target in SAMPLE_TARGETS], Rig(fps=60))
    return looped(folder / "clip" / "world.mp4", folder / "hour.mp4", DURATION_S)


def long_result(video):
    rng, step = np.random.default_rng(0), len(video.times_s) // LOOKS
    looks = [
        (SAMPLE_TARGETS[n % 3], *video.times_s[[n * step, n * step + step // 2]], "1", rng.uniform(0.5, 1))
        for n in range(LOOKS)
    ]
    misses = [
        {
            "target": target,
            "instance": "1",
            "onset_s": end_s + 0.1,
            "offset_s": end_s + 0.4,
            "confidence": p / 3,
        }
        for target, _, end_s, _, p in looks[::3]
    ]
    return looks_result(looks, video=video, details={"near_misses": misses})


def accept_most(machine, folder):
    """Write the journal of a reviewer who is nearly done."""
    (folder / CORRECTIONS).unlink()
    journal, describe, edits = corrections_journal(folder), Identities(machine).describe, []
    for look in (look for n, look in enumerate(machine.looks) if n % LEFT_ONE_IN):
        subject = describe((look.target, look.instance), (look.onset_s, look.offset_s))
        marks = [Mark(subject=subject, start_s=look.onset_s, stop_s=look.offset_s)]
        edits.append(LookEdit(who="Ana", action="accept", removed=marks, added=marks))
    journal.append(edits[0], machine.run, known=0)
    with journal.path.open("ab") as file:
        file.writelines(journal.entry.dump_json(edit) + b"\n" for edit in edits[1:])
    (folder / "looks.csv").touch()  # as if that review had ended in order


@contextmanager
def served(folder):
    command = [sys.executable, "-m", "lookcoder", "review", str(folder), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def press(tab, key):
    time.sleep(BETWEEN_KEYS_S)
    tab.page.keyboard.press(key)
    return tab.page.evaluate("lap")


def measure(browser, folder):
    start = time.perf_counter()
    with served(folder) as address:
        rows = {"Command to address": f"{time.perf_counter() - start:.2f} s"}
        tab = Tab(browser, address, script=STOPWATCH)
        rows["Address to first look, with its frame"] = f"{tab.page.evaluate('lap')[1] / 1000:.2f} s"
        for key, name in [("ArrowRight", "Step"), ("a", "Accept"), ("d", "Delete"), ("z", "Undo")]:
            laps = np.array([press(tab, key) for _ in range(PRESSES)])
            for what, ms in zip(["answered", "video frame shown"], laps.T, strict=True):
                rows[f"{name}: {what}"] = f"{np.median(ms):.0f} ms ({np.percentile(ms, 95):.0f})"
        assert not tab.errors, tab.errors
        tab.page.close()
    return rows


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        machine = long_result(long_video(Path(scratch)))
        folder = write_result(machine, Path(scratch, "result"))
        fresh = measure(browser, folder)
        accept_most(machine, folder)
        nearly_done = measure(browser, folder)
    print(f"{len(machine.frames):,} frames, {LOOKS:,} looks and {LOOKS // 3:,} likely misses.")
    print(f"Keys: median of {PRESSES} presses (95th percentile).")
    header = ["", "No edits yet", f"After {LOOKS - LOOKS // LEFT_ONE_IN:,} edits"]
    print_table(header, [(name, fresh[name], nearly_done[name]) for name in fresh])


if __name__ == "__main__":
    main()
