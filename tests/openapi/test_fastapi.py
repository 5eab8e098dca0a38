"""Every operation of a server that validates what it gets, through the generated tools."""

import json
import socket
import threading
from datetime import date
from typing import Annotated, Literal

import pytest
import uvicorn
from fastapi import Cookie, Depends, FastAPI, Form, Header, Query, UploadFile
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field

from mcp_new.openapi.selection import Selection
from support import install, wait_until
from support.apis import from_spec, text_of

app = FastAPI(generate_unique_id_function=lambda route: route.name)


class Cat(BaseModel, extra="forbid"):
    kind: Literal["cat"]
    lives: int


class Dog(BaseModel, extra="forbid"):
    kind: Literal["dog"]
    tricks: list[str]


class Owner(BaseModel, extra="forbid"):
    id: int
    born: date | None = None
    pet: Annotated[Cat | Dog, Field(discriminator="kind")] | None = None
    friends: list["Owner"] = []
    scores: dict[str, float] = {}


@app.get("/owners")
def search(tag: Annotated[list[str], Query()], active: bool, page: Annotated[int, Query(ge=1)] = 1):
    return {"tag": tag, "active": active, "page": page}


@app.get("/owners/{name}")
def read(name: str, x_trace: Annotated[str, Header()], theme: Annotated[str, Cookie()]):
    return {"name": name, "x-trace": x_trace, "theme": theme}


@app.put("/owners/{id}")
def replace(id: int, owner: Owner):
    sent = owner.model_dump(exclude_unset=True)
    return sent | {"id": id, "body_id": owner.id}


@app.post("/numbers")
def numbers(body: list[int]):
    return {"body": body}


@app.post("/login")
def login(user: Annotated[str, Form()], roles: Annotated[list[str], Form()]):
    return {"user": user, "roles": roles}


@app.post("/photos")
def upload(photos: list[UploadFile], note: Annotated[str, Form()]):
    return {"photos": [each.file.read() for each in photos], "note": note}


@app.delete("/session")
def leave(token: Annotated[object, Depends(HTTPBearer())]):
    assert token.credentials == "a-token"
    return {}


FRIEND = {"id": 3, "friends": [{"id": 4, "friends": [{"id": 5, "born": "2020-02-29"}]}]}
CALLS = {
    "search": {"tag": ["a b", "c&d"], "active": False, "page": 2},
    "read": {"name": "ñ ?#%", "x-trace": "t", "theme": "dark"},
    "replace": {
        "id": 1,
        "body_id": 2,
        "born": None,
        "friends": [FRIEND],
        "scores": {"a": 1.5},
        "pet": {"kind": "dog", "tricks": ["sit"]},
    },
    "numbers": {"body": [1, 2]},
    "login": {"user": "a+b=c", "roles": ["x", "y"]},
    "upload": {"photos": ["one", "two"], "note": "ñ"},
    "leave": {},
}


@pytest.fixture(scope="module")
def url():
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        wait_until(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def test_the_server_gets_just_what_the_model_sent(tmp_path, url, start, language):
    wanted = Selection(writes=True)
    project = from_spec(tmp_path / "demo", f"{url}/openapi.json", wanted, language=language)
    server = start(install(project), API_TOKEN="a-token")
    assert {tool.name for tool in server.ask("list_tools").tools} == CALLS.keys()
    for name, arguments in CALLS.items():
        result = server.ask("call_tool", name, arguments)
        assert not result.is_error and json.loads(text_of(result)) == arguments, text_of(result)
    assert "valid date" in server.error("replace", id=1, body_id=2, born="soon")
