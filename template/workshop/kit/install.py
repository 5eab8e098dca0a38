"""Set up mcp-new from this kit, with no network. It writes only inside this folder."""

import json
import os
import platform
import shlex
import subprocess
import sys
from pathlib import Path

KIT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"


def main() -> None:
    facts = json.loads((KIT / "kit.json").read_bytes())
    here = f"{sys.platform} {platform.machine().lower()}"
    if here != facts["platform"]:
        sys.exit(
            f"This kit is for {facts['platform']}, and this computer is {here}. Ask for its kit.\n"
            f"Este kit es para {facts['platform']}, y este equipo es {here}. Pide el suyo."
        )
    if "{}.{}".format(*sys.version_info) != facts["python"]:
        sys.exit(
            f"Run this with Python {facts['python']}, not {platform.python_version()}.\n"
            f"Ejecútalo con Python {facts['python']}, no con {platform.python_version()}."
        )
    settings = {
        **facts["env"],
        "UV_CACHE_DIR": str(KIT / "cache" / "uv"),
        "UV_OFFLINE": "1",
        "UV_PYTHON": os.path.realpath(sys.executable),
        "npm_config_cache": str(KIT / "cache" / "npm"),
        "npm_config_offline": "true",
        "npm_config_audit": "false",
        "npm_config_update_notifier": "false",
    }
    scripts = KIT / "tool" / ("Scripts" if WINDOWS else "bin")
    install = ["pip", "install", "--compile-bytecode", "--python", "tool", *facts["requirements"]]
    for args in (["venv", "--clear", "tool"], install):
        argv = [str(KIT / facts["uv"]), "--quiet", *args]
        if subprocess.call(argv, cwd=KIT, env={**os.environ, **settings}):
            sys.exit("Unpack the kit again, and retry. / Vuelve a descomprimir el kit y repite.")
    print("In each new terminal, run: / En cada terminal nueva, ejecuta:")
    for line in (for_windows if WINDOWS else for_posix)(settings, str(scripts)):
        print(f"  {line}")


def for_posix(settings: dict, scripts: str) -> list:
    lines = [f"export {name}={shlex.quote(value)}" for name, value in settings.items()]
    script = save("activate.sh", [*lines, f'export PATH={shlex.quote(scripts)}:"$PATH"'], "utf-8")
    return [f". {shlex.quote(script)}"]


def for_windows(settings: dict, scripts: str) -> list:
    def quoted(text: str) -> str:
        return "'" + text.replace("'", "''") + "'"

    lines = [f"$env:{name} = {quoted(value)}" for name, value in settings.items()]
    lines.append(f"$env:PATH = {quoted(scripts + ';')} + $env:PATH")
    script = save("activate.ps1", lines, "utf-8-sig")  # Windows PowerShell needs the mark.
    return ["Set-ExecutionPolicy -Scope Process RemoteSigned", f". {quoted(script)}"]


def save(name: str, lines: list, encoding: str) -> str:
    (KIT / name).write_text("\n".join(lines) + "\n", encoding=encoding)
    return str(KIT / name)


if __name__ == "__main__":
    main()
