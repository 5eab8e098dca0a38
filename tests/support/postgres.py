"""A PostgreSQL cluster of the tests' own, on loopback: `with cluster() as pg: pg.url()`."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from mcp_new.probe.targets import free_port

from . import need, run

PASSWORD = "c4nary/p@ss %ñ"  # Of every role.
# PostgreSQL and PgBouncer refuse to run as root.
OWNER = "nobody" if os.name == "posix" and os.geteuid() == 0 else None


def program(name):
    """Debian keeps the server's programs off PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return found[-1] if found else need(name)


class Service:
    """A process that listens on a free port, with its files in `folder`."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()

    def url(self, user="reader", database="postgres", host="127.0.0.1"):
        """`postgres` is the superuser, `owner` may write, and `reader` may only read."""
        return f"postgresql://{user}:{quote(PASSWORD, safe='')}@{host}:{self.port}/{database}"

    def sql(self, script, user="postgres", database="postgres"):
        """What psql prints, with no headings."""
        psql = [program("psql"), "-XqAt", "-v", "ON_ERROR_STOP=1", self.url(user, database)]
        return run(*psql, input=script, env={"PGCLIENTENCODING": "UTF8"}).stdout.strip()

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        path.chmod(0o600)
        if OWNER:
            shutil.chown(path, OWNER)
        return path

    def launch(self, *argv):
        log = self.folder / f"{self.port}.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                argv, user=OWNER, cwd=self.folder, stdout=output, stderr=output
            )
        ready = [program("pg_isready"), "-h", "127.0.0.1", "-p", self.port, "-U", "reader"]
        while run(*ready, "-d", "postgres", status=None).returncode:
            assert self.process.poll() is None, log.read_text()
            time.sleep(0.05)


class Cluster(Service):
    def start(self, *settings):
        """Each setting is NAME=VALUE."""
        usual = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"]
        options = [f"--{each}" for each in (*usual, f"port={self.port}", *settings)]
        self.launch(program("postgres"), "-D", "data", *options)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


@contextmanager
def cluster():
    with tempfile.TemporaryDirectory(prefix="mcp-new-postgres-") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        pg = Cluster(Path(folder))
        options = ["--username=postgres", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"]
        options += ["--no-sync", f"--pwfile={pg.write('password', PASSWORD)}"]
        initdb = [program("initdb"), *options, "data"]
        subprocess.run(initdb, user=OWNER, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        pg.start()
        try:
            pg.sql(f"""
                CREATE ROLE reader LOGIN PASSWORD '{PASSWORD}' IN ROLE pg_read_all_data;
                CREATE ROLE owner LOGIN PASSWORD '{PASSWORD}';
                ALTER DATABASE postgres OWNER TO owner;
            """)
            yield pg
        finally:
            pg.stop()


@contextmanager
def pgbouncer(pg):
    """In transaction mode, with one connection to `pg` for each role, which clients share."""
    bouncer = Service(pg.folder)
    users = bouncer.write("users", f'"reader" "{PASSWORD}"\n"owner" "{PASSWORD}"\n')
    config = f"""\
[databases]
* = host=127.0.0.1 port={pg.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {bouncer.port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {users}
pool_mode = transaction
default_pool_size = 1
"""
    bouncer.launch(need("pgbouncer"), bouncer.write("pgbouncer.ini", config))
    try:
        yield bouncer
    finally:
        bouncer.process.kill()
        bouncer.process.wait()
