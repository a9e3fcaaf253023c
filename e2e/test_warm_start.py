from warm_start import IS_FROM_THE_IMAGE


def test_a_page_that_is_not_marked_cold_starts_from_the_image(visitor):
    """The loader does without a missing image, so the tests would only grow slower."""
    assert visitor().open().sees(state="playing").page.evaluate(IS_FROM_THE_IMAGE)
