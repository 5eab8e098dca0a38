from datetime import datetime

from dev_tools import machine


def test_local_time_and_utc_are_the_same_moment() -> None:
    now = machine.now()
    assert datetime.fromisoformat(now.datetime) == datetime.fromisoformat(now.utc)
