import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.vision.face_appearance import DIMENSIONS, unit
from lookcoder.vision.people import NOBODY, FaceTrack, name_people, tell_apart

ANN, BEN, CAL, OTHER = np.eye(DIMENSIONS)[:4]


def like(person, likeness, rest=OTHER):
    return likeness * person + np.sqrt(1 - likeness**2) * rest


def track(start_s, stop_s, appearance, clear=1.0, doubtful=False):
    return FaceTrack(start_s, stop_s, appearance[None], clear * (stop_s - start_s), doubtful)


def people(*tracks, most=None):
    return tell_apart(tracks, most).tolist()


def test_people_keep_their_number_through_exits_and_returns():
    assert people(track(0, 2, BEN), track(1, 9, ANN), track(5, 7, like(BEN, 0.6)), track(9, 10, CAL)) == [
        0,
        1,
        0,
        2,
    ]


def test_look_alikes_who_were_once_seen_together_are_never_pooled():
    sister = like(ANN, 0.6)
    assert people(track(0, 9, ANN), track(10, 18, sister), track(20, 21, ANN), track(20, 21, sister)) == [
        0,
        1,
        0,
        1,
    ]


def test_a_glimpse_of_someone_similar_is_nobodys():
    assert people(track(0, 9, ANN), track(10, 10.5, like(ANN, 0.4))) == [0, NOBODY]


def test_a_poor_view_goes_to_the_one_person_it_resembles():
    cast = track(0, 9, ANN), track(0, 9, BEN)
    assert people(*cast, track(10, 11, like(BEN, 0.4), clear=0))[2] == 1
    assert people(*cast, track(10, 11, like(unit(ANN + BEN), 0.6), clear=0))[2] == NOBODY


def test_a_face_like_patch_is_dropped():
    patch = track(10, 60, like(ANN, 0.4), clear=0, doubtful=True)
    assert people(track(0, 9, ANN), patch) == [0, NOBODY]
    assert people(patch) == [NOBODY]


def test_one_stray_track_does_not_split_a_person_for_good():
    long = [track(10 * n, 10 * n + 9, ANN) for n in range(3)]
    later = [track(40 + 10 * n, 49 + 10 * n, like(ANN, 0.65 + n / 100)) for n in range(3)]
    stray = track(1, 1.2, like(ANN, 0.75))
    assert people(*long, *later, stray)[:6] == [0] * 6


def test_a_known_number_of_people_joins_the_most_alike():
    tracks = track(0, 5, ANN), track(0, 9, BEN), track(6, 9, like(ANN, 0.4))
    assert people(*tracks) == [0, 1, 2]
    assert people(*tracks, most=2) == [0, 1, 0]


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(1, 6), st.integers(0, 2), st.floats(0, 1))))
def test_nobody_is_in_two_places_at_once(rows):
    looks = [ANN, like(ANN, 0.8), BEN]
    found = people(*(track(start, start + length, looks[who], clear) for start, length, who, clear in rows))
    seconds = [
        (p, s) for p, row in zip(found, rows, strict=True) for s in range(row[0], row[0] + row[1]) if p >= 0
    ]
    assert len(seconds) == len(set(seconds))


def test_a_name_needs_a_clear_likeness():
    assert name_people(np.array([ANN, BEN]), {"Ben": like(BEN, 0.6), "Cal": CAL}) == [None, "Ben"]
    assert name_people(np.array([ANN, BEN]), {"either": unit(ANN + BEN)}) == [None, None]
