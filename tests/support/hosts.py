"""Register a project with a host, without the cost of starting its server."""

from mcp_new import hosts
from mcp_new.hosts import changes, config, wanted

from .edits import write

ARGS = ["-P", "-m", "demo"]  # What follows a Python project's interpreter.


def plan(host_id, project, *env, scope="user", transport=None, name=None, force=False):
    host = hosts.get(host_id, project.locale)
    server = wanted.choose(host, project, transport, env).server
    return changes.installation(host, project, scope, name or project.slug, server, force=force)


def register(host_id, project, *env, **options):
    """Returns the file."""
    change = plan(host_id, project, *env, **options)
    change.apply()
    return change.config.path


def unregister(host_id, project, scope="user", force=False):
    for change in changes.removals(hosts.get(host_id), project, scope, project.slug, force=force):
        change.apply()


def user_file(host_id):
    return hosts.get(host_id).user_files()[0]


def entries(host_id, path=None):
    return config.read(hosts.get(host_id), path or user_file(host_id)).entries()


def write_entries(host_id, path=None, **found):
    host = hosts.get(host_id)
    return write(path or user_file(host_id), host.format.dumps({host.key: found}))
