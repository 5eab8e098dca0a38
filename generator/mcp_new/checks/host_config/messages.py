"""Findings from `locales/host_config.yml`, whose keys are their ids."""

from ...hosts.host import Host
from ...i18n import Messages
from ..finding import Finding, Severity


def finding(host: Host, id: str, severity: Severity = "warning", /, **values: object) -> Finding:
    t = Messages("host_config", host.t.locale)
    text = t.failure(id, host=host.title, id=host.id, **values)
    return Finding(id, severity, text.cause, text.remedy)
