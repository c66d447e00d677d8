"""The commands that messages tell the user to run, in the form that works from where they stand."""

import shlex
import shutil
from pathlib import Path

from crisiscert.storage.workspace import SETTINGS_NAMES, Workspace


def runner() -> list[str]:
    """`uv run` in a checkout, unless it was installed with pip."""
    return ["uv", "run"] if Path("certify.py").exists() and shutil.which("uv") else []


def command_line(workspace: Workspace, command: str, *flags: str) -> str:
    prefix, script = runner(), f"{command}.py"
    program = [script] if prefix and Path(script).exists() else ["crisiscert", command]
    root = [] if workspace.root.resolve() == Path.cwd().resolve() else ["--root", str(workspace.root)]
    found_unasked = workspace.settings_file in (None, *(workspace.root / name for name in SETTINGS_NAMES))
    config = [] if found_unasked else ["--config", str(workspace.settings_file)]
    return shlex.join([*prefix, *program, *flags, *root, *config])
