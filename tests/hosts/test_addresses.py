"""Where a host is sent follows the settings, read as the server reads them."""

import pytest

from support.hosts import plan


@pytest.mark.parametrize("address", ["::1", "[::1]"])
def test_an_ipv6_address_gets_one_pair_of_brackets(sketch, address):
    project = sketch(transport="http")
    project.save_setting("MCP_HOST", address)
    assert plan("zed", project).entry == {"url": "http://[::1]:8000/mcp"}
