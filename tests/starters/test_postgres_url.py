"""One DATABASE_URL means the same in both languages, and its password is never shown."""

import json

import pytest

from support import need, run
from support.postgres import PASSWORD, cluster

# Each asks the project's own module about many URLs, in one process.
ASK = {
    "python": """
import asyncio, json, os, sys
from demo import database

async def main():
    for os.environ["DATABASE_URL"] in json.load(sys.stdin):
        try:
            print(json.dumps((await database.query(sys.argv[1])).rows[0][0]))
        except database.ERRORS as error:
            print(json.dumps(str(error)))

asyncio.run(main())
""",
    "typescript": """
import { readFileSync } from "node:fs";
import { query } from "./src/database.ts";
import { PublicError } from "./src/runtime/errors.ts";

for (process.env.DATABASE_URL of JSON.parse(readFileSync(0, "utf8"))) {
  const answer = await query(process.argv[1]).then(({ rows }) => rows[0][0], (error) => {
    if (error instanceof PublicError) return error.message;
    throw error;
  });
  console.log(JSON.stringify(answer));
}
""",
}
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
UNREACHABLE = "Cannot connect to the database"


@pytest.fixture
def check(shared_project, language):
    """Each URL gives the expected value, or a message that starts so."""
    root = shared_project(
        language=language, starter="database", locale="en", engine="postgres"
    ).root
    python = ["uv", "run", "python", "-c"]
    argv = python if language == "python" else ["node", "--import=tsx", "--input-type=module", "-e"]

    def compare(expected, sql=ENCRYPTED):
        done = run(*argv, ASK[language], sql, cwd=root, input=json.dumps(list(expected)))
        assert "c4nary" not in done.stdout + done.stderr
        answers = zip(expected.items(), map(json.loads, done.stdout.splitlines()), strict=True)
        for (url, wanted), answer in answers:
            assert str(answer).startswith(str(wanted)), url

    return compare


@pytest.fixture(scope="module")
def secure():
    """A cluster whose certificate is its own authority, and is for the name localhost only."""
    with cluster() as pg:
        for name in ("server", "stranger"):
            key, certificate = pg.write(f"{name}.key", ""), pg.write(f"{name}.crt", "")
            request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=localhost"]
            run(need("openssl"), *request, "-keyout", key, "-out", certificate)
        rules = ["hostnossl all owner all reject", "host all all all scram-sha-256"]
        pg.write("data/pg_hba.conf", "\n".join(rules))
        pg.stop()
        pg.start("ssl=on", "ssl_cert_file=../server.crt", "ssl_key_file=../server.key")
        yield pg


def test_tls_modes_mean_what_they_do_in_psql(check, pg, secure):
    by_address, by_name = secure.url(), secure.url(host="localhost")
    ours, theirs = (f"sslrootcert={secure.folder}/{name}.crt" for name in ("server", "stranger"))
    check(
        {
            pg.url(): False,
            f"{pg.url()}?sslmode=require": UNREACHABLE,
            by_address: True,
            f"{by_address}?sslmode=disable": False,
            f"{by_address}?sslmode=allow": False,
            f"{secure.url('owner')}?sslmode=allow": True,
            f"{by_address}?sslmode=require&channel_binding=require": True,
            f"{by_address}?sslmode=require&{theirs}": UNREACHABLE,
            f"{by_address}?sslmode=verify-ca&{ours}": True,
            f"{by_address}?sslmode=verify-ca": "DATABASE_URL needs a file",
            f"{by_address}?sslmode=verify-full&{ours}": UNREACHABLE,
            f"{by_name}?sslmode=verify-full&{ours}": True,
            f"{by_name}?sslmode=verify-full&{theirs}": UNREACHABLE,
            f"{by_name}?sslmode=verify-full": UNREACHABLE,
            f"{by_name}?sslrootcert=system": UNREACHABLE,
            f"{by_name}?sslrootcert=absent.crt": "DATABASE_URL needs a file",
        }
    )


def test_takes_a_url_as_people_write_it_or_says_what_is_wrong(check, pg):
    url, place = pg.url(), f"127.0.0.1:{pg.port}"
    half_encoded = PASSWORD.replace("%", "%25").replace("/", "%2F")
    other_kind = "DATABASE_URL must be a PostgreSQL URL. MySQL, CSV and Excel are not supported."
    check(
        {
            url.replace("postgresql", "postgres"): "reader",
            url.replace("postgresql", "postgresql+psycopg"): "reader",
            f" {url}?schema=public&pgbouncer=true&uselibpqcompat=true ": "reader",
            f"{url}?user=owner": "owner",
            f"postgresql://reader:{half_encoded}@{place}/postgres": "reader",
            f"postgresql://reader:c4nary@{place}/postgres": UNREACHABLE,
            f"postgresql://reader:{PASSWORD}@{place}/postgres": "DATABASE_URL is malformed",
            f"postgresql://reader:c4nary%@{place}/postgres": "DATABASE_URL is malformed",
            f"postgresql://reader:c4nary%ff@{place}/postgres": "DATABASE_URL is malformed",
            f"{url}?c4nary=1": "DATABASE_URL takes only these parameters",
            f"{url}?sslmode=c4nary": "DATABASE_URL has a wrong value for sslmode",
            f"mysql://reader:c4nary@{place}/shop": other_kind,
            "sales.csv": other_kind,
            "": "DATABASE_URL is not set",
        },
        "SELECT current_user",
    )
