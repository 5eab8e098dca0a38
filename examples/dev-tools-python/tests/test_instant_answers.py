from dev_tools.instant_answers import flatten


def test_flattens_groups_after_the_abstract() -> None:
    reply = {"RelatedTopics": [{"Topics": [{"Text": "b"}]}, {"Text": "c"}], "AbstractText": "a"}
    assert [answer.text for answer in flatten(reply)] == ["a", "b", "c"]


def test_passes_over_empty_and_odd_fields() -> None:
    assert list(flatten({"Answer": {"id": 1}, "AbstractText": "", "Results": ""})) == []
