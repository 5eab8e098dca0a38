"""A Dockerfile's steps, replayed in a folder, for machines with no container engine."""

import json
import os
import shutil

import pathspec

from support import run

STDLIB = "/usr/local/lib/python3.13"


def replay(project, folder):
    """Follow the Dockerfile, with this machine's programs for its base images.

    Returns the last stage's /app, and its other instructions. The project is gone afterwards.
    """
    context, app, stages = folder / "context", folder / "app", {}
    send_context(project.root, context)
    (folder / "stdlib/json").mkdir(parents=True)
    (folder / "stdlib/json/decoder.py").touch()
    stage, image = None, {}
    for line in (project.root / "Dockerfile").read_text().replace("\\\n", "").splitlines():
        word, _, rest = line.partition(" ")
        if word == "FROM":
            if stage:
                stages[f"--from={stage}"] = app.rename(folder / stage)
            app.mkdir()
            stage, image = rest.split()[-1], {"ENV": {}}
        elif word == "ENV":
            rest = rest.replace("/app", str(app)).replace("$PATH", os.environ["PATH"])
            image["ENV"] |= dict(pair.split("=", 1) for pair in rest.split())
        elif word == "RUN":
            run("sh", "-c", rest.replace(STDLIB, str(folder / "stdlib")), cwd=app, env=image["ENV"])
        elif word == "COPY":
            *sources, target = rest.replace("/app", ".").split()
            origin = stages.get(sources.pop(0)) if sources[0].startswith("--from") else context
            for source in sources if origin else []:
                copy(origin, source, app / target)
        elif word in ("CMD", "HEALTHCHECK"):
            image[word] = json.loads(rest[rest.index("[") :])
        else:
            image[word] = rest
    for gone in (project.root, context, *stages.values()):
        shutil.rmtree(gone)
    return app, image


def send_context(root, context):
    patterns = (root / ".dockerignore").read_text().splitlines()
    ignored = pathspec.GitIgnoreSpec.from_lines(
        [f"!/{line[1:]}" if line.startswith("!") else f"/{line}" for line in patterns]
    )

    def left_out(folder, names):
        path = os.path.relpath(folder, root)
        return [name for name in names if ignored.match_file(os.path.join(path, name))]

    shutil.copytree(root, context, ignore=left_out)


def copy(origin, source, target):
    for path in origin.glob(source) if "*" in source else [origin / source]:
        if path.is_dir():
            shutil.copytree(path, target, symlinks=True, dirs_exist_ok=True)
        else:
            shutil.copy(path, target)
