"""Every expected value here was worked out by hand."""

import math

import numpy as np
import pytest
from pytest import approx

from lookcoder.analysis.behaviour import Behaviour
from lookcoder.analysis.joint_attention import against_chance, episodes
from lookcoder.analysis.measures import measure_looks, respond
from lookcoder.analysis.sequences import alternations, chains, transition_entropy, transitions
from lookcoder.analysis.spans import span
from lookcoder.core.looks import Look

NAN = math.nan


def behaviour(looks, observed=((0, 60),), **visible):
    observed = np.array(observed, float).reshape(-1, 2)
    in_view = {target: np.array(visible.get(target, observed), float) for target in ("cup", "ball", "face")}
    return Behaviour(tuple(Look(*look) for look in looks), observed, in_view)


CHILD = behaviour(
    [("cup", 2, 3), ("ball", 3, 5), ("cup", 8, 12), ("cup", 20, 21), ("cup", 28, 34)],
    observed=[(0, 14), (19, 60)],
    cup=[(0, 14), (19, 21), (26, 40)],
)


def test_measures_of_a_phase():
    assert measure_looks([(CHILD.of(["cup"]), span(0, 30))]) == approx(
        {
            "phase_s": 30,
            "observed_s": 25,
            "visible_s": 20,
            "dwell_s": 8,
            "share_of_phase": 8 / 30,
            "share_of_observed": 8 / 25,
            "share_of_visible": 8 / 20,
            "looks": 4,
            "looks_per_min": 8,
            "looks_per_observed_min": 9.6,
            "mean_look_s": 2,
            "median_look_s": 1.5,
            "first_look_s": 2,
        }
        | dict.fromkeys(("eyes_s", "mouth_s", "rest_s"), NAN),
        nan_ok=True,
    )


def test_a_group_adds_up_its_members():
    toys = measure_looks([(CHILD.of(["cup", "ball", "not searched"]), span(0, 10))])
    assert (toys["dwell_s"], toys["looks"]) == (5, 3)
    assert CHILD.of(["not searched"]) is None


def test_a_phase_in_two_spans_and_two_recordings_runs_end_to_end():
    cup = CHILD.of(["cup"])
    found = measure_looks([(cup, span(40, 45)), (cup, np.array([[4, 6], [7, 10.0]]))])
    assert (found["phase_s"], found["first_look_s"], found["dwell_s"]) == (10, 8, 2)
    assert measure_looks([(cup, span(9, 30))])["first_look_s"] == 0


def test_no_look_is_zero_but_nothing_observed_is_missing():
    none, unseen = (measure_looks([(CHILD.of(["cup"]), phase)]) for phase in (span(40, 50), span(15, 18)))
    assert (none["dwell_s"], none["looks"], none["share_of_observed"]) == (0, 0, 0)
    assert np.isnan([none["mean_look_s"], none["first_look_s"], none["share_of_visible"]]).all()
    assert np.isnan([unseen["dwell_s"], unseen["looks"], unseen["share_of_phase"]]).all()


def test_eyes_and_mouth_are_shared_out_at_a_phases_edge():
    split = {"eyes_s": 2.0, "mouth_s": 1.0, "rest_s": 1.0}
    face = behaviour([("face", 8, 12, "1", 1, split), ("face", 1, 2)]).of(["face"])
    found = measure_looks([(face, span(0, 10))])
    assert [found[name] for name in ("dwell_s", *split)] == [3, 1, 0.5, 0.5]


@pytest.mark.parametrize(
    ("cue_s", "outcome", "latency_s", "first_seen_s"),
    [
        (0.5, "responded", 1.5, 1.5),
        (2, "already looking", NAN, NAN),
        (9, "already looking", NAN, NAN),
        (3, "no response", NAN, NAN),  # a look that ends at the cue is over
        (5, "no response", NAN, NAN),  # one that starts as the window closes is too late
        (13, "unobserved", NAN, NAN),
        (18, "unobserved", NAN, 2),
        (18.8, "responded", 1.2, 1.2),  # no more than a blink was lost
        (58, "unobserved", NAN, NAN),  # the recording ends inside the window
    ],
)
def test_responses_to_a_cue(cue_s, outcome, latency_s, first_seen_s):
    response = respond(CHILD.of(["cup"]), cue_s, window_s=3, max_lost_s=0.3)
    assert response.outcome == outcome
    assert [response.latency_s, response.first_seen_s] == approx([latency_s, first_seen_s], nan_ok=True)


def test_a_look_that_comes_out_of_lost_time_has_no_latency():
    cup = behaviour([("cup", 5, 6)], observed=[(5, 60)]).of(["cup"])
    assert respond(cup, 4.9, 3, 0.3).outcome == "unobserved"


def test_chains_break_at_long_waits_lost_time_and_phase_edges():
    looks = [
        ("cup", 0, 1),
        ("face", 1.5, 2),
        ("cup", 5, 6),
        ("face", 6.8, 7),
        ("ball", 7, 8),
        ("cup", 8.5, 9),
    ]
    child = behaviour(looks, observed=[(0, 6.1), (6.7, 60)])
    found = chains(child, np.array([[0, 8], [8.2, 10]]), max_gap_s=1, max_lost_s=0.3)
    assert found == [["cup", "face"], ["cup"], ["face", "ball"], ["cup"]]
    assert chains(child, span(20, 30), 1, 0.3) == []


def test_transitions_their_entropy_and_alternations():
    found = [["cup", "face", "face", "cup", "face", "ball", "cup"], ["face"]]
    counts = transitions(found)
    assert counts == {("cup", "face"): 2, ("face", "cup"): 1, ("face", "ball"): 1, ("ball", "cup"): 1}
    assert transition_entropy(counts) == approx(2 / 5)  # one bit, in the two of five shifts that leave a face
    assert transitions(found, {"cup": "toys", "ball": "toys"}) == {("toys", "face"): 2, ("face", "toys"): 2}
    assert math.isnan(transition_entropy({}))
    assert list(alternations(found, {"face"}).values()) == [1, 1, 1]


def test_joint_attention_and_who_led():
    wearer = behaviour([("cup", 11, 14), ("cup", 21, 23), ("cup", 30, 31), ("cup", 39, 42)])
    later = [("cup", 2, 6), ("cup", 10, 12), ("cup", 20.05, 21), ("cup", 30, 31)]
    partner = behaviour(later, observed=[(0, 25), (30, 50)])
    found = episodes(wearer.of(["cup"]), partner.of(["cup"]), offset_s=10)
    assert [(e.onset_s, e.offset_s, e.leader) for e in found] == [
        (12, 14, "wearer"),
        (21, 22, "partner"),
        (30.05, 31, "together"),
        (40, 41, "unknown"),
    ]
    assert [e.lag_s for e in found] == approx([1, -1, 0.05, NAN], nan_ok=True)


def test_chance_is_the_product_of_the_shares_of_jointly_observed_time():
    wearer = behaviour([("cup", 12, 22)]).of(["cup"])
    partner = behaviour([("cup", 2, 12)], observed=[(0, 40)]).of(["cup"])
    found = against_chance(wearer, partner, 10, span(0, 60), shuffles=4000, seed=0)
    assert (found["both_observed_s"], found["joint_s"], found["share_of_both_observed"]) == (40, 10, 0.25)
    assert found["chance_s"] == approx(10 * 10 / 40, abs=0.15)
    assert found["chance_95_s"] == approx(9, abs=0.3)  # 5% of turns move it by under 1 s of 40, either way
    assert found["p_value"] == approx(1 / 4001)
    assert math.isnan(against_chance(wearer, partner, 100, span(0, 60), 10, 0)["joint_s"])
