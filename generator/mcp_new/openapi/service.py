"""Where an API is, and how it takes credentials."""

import re
from urllib.parse import urljoin, urlsplit

from .documents import Documents, is_url
from .records import Json, mapping, sequence
from .text import brief, snake_case, unique

PLACES = {"path": "path", "query": "query", "header": "headers", "cookie": "cookies"}
_BEARER = {"kind": "bearer", "setting": "API_TOKEN"}


def server(documents: Documents, *owners: Json) -> str:
    """The first server of the first owner that has any, or "" if that is not a whole URL."""
    root, origin = documents.root, urlsplit(documents.url)
    if "swagger" in root:
        schemes = sequence(root.get("schemes")) or [origin.scheme.replace("file", "https")]
        host = root.get("host") or origin.netloc
        # A server that publishes its own description is reached as that was.
        best = origin.scheme if host == origin.netloc and origin.scheme in schemes else "https"
        url = f"{best if best in schemes else schemes[0]}://{host}{root.get('basePath', '')}"
    else:
        first = mapping(next((s for owner in owners for s in sequence(owner.get("servers"))), {}))
        url = str(first.get("url", "/"))
        for name, variable in mapping(first.get("variables")).items():
            url = url.replace(f"{{{name}}}", str(mapping(variable).get("default", "")))
        if not is_url(url):
            url = urljoin(documents.url if is_url(documents.url) else "https:", url)
    # Any user and password are the description's, and have no place in a project's code.
    whole = re.fullmatch(r"(?i)(https?://)(?:[^/]*@)?([^/{}\s][^{}\s]*)", url)
    return brief("".join(whole.groups()), 500).rstrip("/") if whole else ""


class Security:
    def __init__(self, documents: Documents) -> None:
        root = documents.root
        declared = mapping(root.get("components")).get("securitySchemes")
        declared = mapping(declared or root.get("securityDefinitions"))
        found = {name: _scheme(documents.follow(each)) for name, each in declared.items()}
        usable = {name: each for name, each in found.items() if each and name.isprintable()}
        # Many descriptions, such as GitHub's, leave their bearer token unsaid.
        self.schemes = usable or {"token": dict(_BEARER)}
        self.usual = [[name] for name in self.schemes]
        if usable:
            self.usual = self.choices(root.get("security"))

    def choices(self, requirements: object) -> list[list[str]]:
        """The sets of schemes that are each enough. There are none if an empty list says so."""
        if not isinstance(requirements, list):
            return self.usual
        choices = [list(each) for each in map(mapping, requirements) if each]
        known = [each for each in choices if all(name in self.schemes for name in each)]
        for choice in known:
            self._tell_apart(choice)
        return self.usual if choices and not known else known

    def scopes(self, requirements: object) -> list[str]:
        """What to ask for with client credentials, for an operation with these requirements."""
        for requirement in map(mapping, sequence(requirements)):
            for name, scopes in requirement.items():
                if self.schemes.get(name, {}).get("kind") == "oauth":
                    return [scope for each in sequence(scopes) if (scope := brief(each, 200))]
        return []

    def covers(self, parameter: Json) -> bool:
        """Whether a parameter is a credential, which must not become an argument."""
        name, place = str(parameter.get("name")).lower(), PLACES.get(str(parameter.get("in")))
        keys = [(each["kind"], each.get("name", "").lower()) for each in self.schemes.values()]
        if (place, name) in [*keys, ("headers", "authorization")]:
            return True
        # As Slack does, some list the bearer token again, and say so only in words.
        said = re.match(r"(?i)\W*auth(entication)? token\b", str(parameter.get("description")))
        bearer = any(each["kind"] in ("bearer", "oauth") for each in self.schemes.values())
        return bool(name == "token" and said and bearer)

    def _tell_apart(self, choice: list[str]) -> None:
        """Two keys that are needed together cannot share a setting."""
        taken: set[str] = set()
        for name in choice:
            scheme = self.schemes[name]
            if scheme.get("setting") in taken:
                scheme["setting"] = unique(f"API_TOKEN_{snake_case(name)[:40].upper()}", taken)
            taken.add(scheme.get("setting", "API_PASSWORD"))


def _scheme(declared: Json) -> Json | None:
    kind = declared.get("type")
    if kind == "apiKey":
        place, name = PLACES.get(str(declared.get("in"))), str(declared.get("name"))
        usable = place not in (None, "path") and re.fullmatch(r"[\w.$\[\]-]+", name, re.ASCII)
        return {"kind": place, "name": name, "setting": "API_TOKEN"} if usable else None
    if "basic" in (kind, str(declared.get("scheme")).lower()):
        return {"kind": "basic"}
    flow = mapping(mapping(declared.get("flows")).get("clientCredentials"))
    if url := (declared if declared.get("flow") == "application" else flow).get("tokenUrl"):
        return _BEARER | {"kind": "oauth", "token_url": brief(url, 500)}
    return dict(_BEARER) if kind in ("http", "oauth2", "openIdConnect") else None


def settings(service: Json) -> dict[str, bool]:
    """The settings that hold its credentials, and whether each is a secret."""
    found: dict[str, bool] = {}
    for scheme in service["schemes"].values():
        if scheme["kind"] == "basic":
            found |= {"API_USERNAME": False, "API_PASSWORD": True}
        else:
            found[scheme["setting"]] = True
        if scheme["kind"] == "oauth":
            found |= {"API_CLIENT_ID": False, "API_CLIENT_SECRET": True}
    return dict(sorted(found.items()))
