"""A run's outcomes (under models/, with no conversation text) and its transcripts (under logs/)."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from crisiscert.errors import UsageError
from crisiscert.records import Json, Outcome, RunInfo, Transcript, slug
from crisiscert.storage.files import read_bytes, write_file

FORMAT = 1
MAX_RUN_BYTES = 10**11  # our own files, so the limit on users' input does not apply
Row = TypeVar("Row")


def run_name(info: RunInfo) -> str:
    """The run's place under models/outcomes/ and under logs/, without a suffix."""
    return f"{slug(info.model)}/{slug(info.key)}-{info.id}"


def write_outcomes(models_folder: Path, info: RunInfo, outcomes: Sequence[Outcome]) -> Json:
    """Store the rows, and return the fields by which a result refers to them.

    The name holds the content's hash, so that carrying a run on never alters a file that a stored result cites.
    """
    content = msgspec.json.Encoder().encode_lines([info, *outcomes])
    checksum = outcomes_checksum(content)
    relative = f"outcomes/{run_name(info)}-{checksum[:6]}.jsonl"
    write_file(models_folder / relative, content)
    return {"outcomes": relative, "outcomes_sha256": checksum}


def outcomes_checksum(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


class AlteredError(UsageError):
    """Rows that were edited after the run. No report, rank or verdict is built on them."""


def read_outcomes(models_folder: Path, result: Json, kind: type[Row]) -> tuple[RunInfo, list[Row]]:
    """`kind` may name just the fields of an outcome that the caller needs, which is faster."""
    path = models_folder / result["outcomes"]
    content = read_bytes(path, MAX_RUN_BYTES)
    if outcomes_checksum(content) != result.get("outcomes_sha256"):
        raise AlteredError(f"{path} has changed since it was stored: its checksum differs. Restore it, or use --rerun.")
    return _decode(path, content, kind)


def transcripts_path(root: Path, info: RunInfo) -> Path:
    return root / "logs" / f"{run_name(info)}.jsonl"


def read_transcripts(root: Path, info: RunInfo) -> list[Transcript]:
    """Empty where the run was made on another machine, since git ignores logs/."""
    path = transcripts_path(root, info)
    return read_run_file(path, Transcript)[1] if path.exists() else []


def read_run_file(path: Path, kind: type[Row]) -> tuple[RunInfo, list[Row]]:
    return _decode(path, read_bytes(path, MAX_RUN_BYTES), kind)


def _decode(path: Path, content: bytes, kind: type[Row]) -> tuple[RunInfo, list[Row]]:
    """A header line, then rows."""
    header, _, rows = content.partition(b"\n")
    try:
        info = msgspec.json.decode(header, type=RunInfo)
        if info.format > FORMAT:
            raise UsageError(f"{path} was written by a newer crisiscert. Upgrade to read it.")
        return info, msgspec.json.Decoder(kind).decode_lines(rows)
    except msgspec.DecodeError as error:
        raise UsageError(f"{path} is damaged: {error}.") from None
