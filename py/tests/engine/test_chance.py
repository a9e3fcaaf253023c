import pytest

from hangman.engine.chance import below


def scripted(*draws):
    remaining = [draw.to_bytes(4, "big") for draw in draws]
    return remaining, lambda count: remaining.pop(0)


def test_the_last_fair_draw_is_kept():
    remaining, entropy = scripted(4_294_966_999, 7)
    assert below(1000, entropy) == 999
    assert len(remaining) == 1


def test_the_first_unfair_draw_is_rejected():
    remaining, entropy = scripted(4_294_967_000, 2**32 - 1, 7)
    assert below(1000, entropy) == 7
    assert not remaining


def test_a_power_of_two_rejects_nothing():
    assert below(1024, scripted(2**32 - 1)[1]) == 1023


@pytest.mark.parametrize("bound", [0, 2**32 + 1])
def test_an_impossible_bound_is_an_error(bound):
    with pytest.raises(ValueError, match="can't choose"):
        below(bound, scripted(0)[1])
