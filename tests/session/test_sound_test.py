import pytest

from voicegame.session.activities.sound_test import meter_advice


@pytest.mark.parametrize(
    ("peaks", "verdict", "words"),
    [
        ([0, 0], "problem", "muted"),
        ([0.001, 0.004], "warning", "sit nearer"),
        ([0.001, 1.0], "warning", "turn it down"),
        ([0.1, 0.3], "warning", "never quiet"),
        ([0.001, 0.3], "fine", "good level"),
    ],
)
def test_the_meter_says_what_to_change(peaks, verdict, words):
    found, advice = meter_advice(peaks)
    assert found == verdict and words in advice
