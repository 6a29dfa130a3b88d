import pytest

from lookcoder.analysis.agreement import compare
from lookcoder.analysis.tuning import Tuning, check_weights
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Look

CANDIDATES = [{"epsilon_px": 25.0}, {"epsilon_px": 10.0}]


def agreement(*found):
    return compare([Look("cup", *span) for span in found], [Look("cup", 0, 10)])


def test_each_participant_is_scored_with_what_suits_the_others():
    agreements = {"a": [agreement((0, 10)), agreement((0, 5))], "b": [agreement((0, 8)), agreement((0, 9))]}
    tuning = Tuning(CANDIDATES, agreements, {"accuracy": 1})
    assert tuning.best == {"epsilon_px": 25}
    assert {name: values["epsilon_px"] for name, (values, _) in tuning.folds.items()} == {"a": 10, "b": 25}
    assert tuning.held_out.overall_row()["accuracy"] == pytest.approx((5 + 8) / 20)


def test_weights_change_the_choice():
    agreements = {"a": [agreement((0, 5), (5.1, 10)), agreement((0, 9))]}
    assert Tuning(CANDIDATES, agreements, {"accuracy": 1}).best == {"epsilon_px": 25}
    assert Tuning(CANDIDATES, agreements, {"accuracy": 1, "extra": 0.2}).best == {"epsilon_px": 10}
    assert Tuning(CANDIDATES, agreements, {"accuracy": 1}).held_out is None


@pytest.mark.parametrize(("weights", "message"), [({"recal": 1}, "'recall'"), ({"false": -1}, "above 0")])
def test_bad_weights_are_explained(weights, message):
    with pytest.raises(InputError, match=message):
        check_weights(weights)
