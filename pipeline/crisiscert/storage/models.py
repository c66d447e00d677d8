"""models.json: one entry for each model. Writes are locked and atomic, and keep the fields that they do not know."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from crisiscert.errors import UsageError
from crisiscert.records import Json, Summary, digest, slug
from crisiscert.storage.files import ignored_folder, read_text, write_file

FORMAT = 1
BLOCKS = ("scores", "scores_meta", "results", "bt")
HISTORY_FIELDS = (
    *("run", "date", "fingerprint", "target_hash", "verdict", "complete", "stopped", "items"),
    *("outcomes", "outcomes_sha256"),
)


def read_models(path: Path) -> list[Json]:
    if not path.exists():
        return []
    try:
        entries = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} does not parse ({error}). It is left as it is: repair it or move it away.") from None
    if not isinstance(entries, list) or not all(map(_is_entry, entries)):
        raise UsageError(f"{path} must be a JSON array of models, each with an id. It is left as it is.")
    if any(entry.get("format", FORMAT) != FORMAT for entry in entries):
        raise UsageError(f"{path} was written by a newer crisiscert. Upgrade to read it.")
    return entries


def _is_entry(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(entry.get("id"), str)
        and all(isinstance(entry.get(block) or {}, dict) for block in BLOCKS)
    )


@contextmanager
def editing_models(path: Path) -> Iterator[list[Json]]:
    with FileLock(ignored_folder(path.parent / ".locks") / f"{path.name}.lock"):
        entries = read_models(path)
        yield entries
        write_file(path, json.dumps(entries, indent=2, ensure_ascii=False) + "\n")


def model_name(entry: Json) -> str:
    """Entries imported from EuroSafeAI have only an id."""
    return str(entry.get("model") or entry["id"])


def find_entry(entries: list[Json], name: str) -> Json:
    """The entry with this model name or id."""
    for field in ("model", "id"):
        for entry in entries:
            if entry.get(field) == name:
                return entry
    known = ", ".join(map(model_name, entries[:30])) or "none yet"
    raise UsageError(f"No result is stored for {name!r}. Stored: {known}.")


def stored_result(entries: list[Json], model: str, key: str) -> Json | None:
    return next(((entry.get("results") or {}).get(key) for entry in entries if entry.get("model") == model), None)


def store_result(path: Path, model: str, key: str, summary: Summary, metadata: Mapping[str, str]) -> Json:
    """Record a run, and return its result with the number of attempts."""
    with editing_models(path) as entries:
        entry = _entry_for(entries, model)
        entry.update(metadata)
        old = entry["results"].get(key) or {}
        new = dict(summary.result)
        history = [run for run in old.get("history", []) if run["run"] != new["run"] or _regraded(run, new)]
        history.append({name: new[name] for name in HISTORY_FIELDS if name in new})
        new["attempts"] = len({run["run"] for run in history if run["fingerprint"] == new["fingerprint"]})
        if old.get("complete") and not new["complete"]:
            old.update(newer_run=history[-1], history=history)
            if old["fingerprint"] == new["fingerprint"]:
                old["attempts"] = new["attempts"]
        else:
            if old.get("outcomes_sha256") == new["outcomes_sha256"]:
                new = old | new | {"history": old["history"], "attempts": old["attempts"]}
            else:
                new["history"] = history
                for rank in (key, *summary.ranks):  # they were earned by other outcomes
                    (entry.get("bt") or {}).pop(rank, None)
            _replace(entry, key, summary, new)
        return new


def _regraded(run: Json, new: Json) -> bool:
    return bool(run["fingerprint"] != new["fingerprint"])


def _replace(entry: Json, key: str, summary: Summary, result: Json) -> None:
    entry["results"][key] = result
    blocks = {"scores": summary.score, "scores_meta": summary.scores_meta, **summary.sections}
    for block, value in blocks.items():
        if value is None:
            entry.get(block, {}).pop(key, None)
        else:
            entry.setdefault(block, {})[key] = value


def _entry_for(entries: list[Json], model: str) -> Json:
    for entry in entries:
        if entry.get("model") == model:
            return entry
    taken = {entry["id"] for entry in entries}
    entry = {
        "format": FORMAT,
        "id": f"{slug(model)}-{digest(model)[:6]}" if slug(model) in taken else slug(model),
        "model": model,
        "name": model,
        "company": model.split("/")[-2] if "/" in model else model,
        "region": None,
        "specialty": None,
        "scores": {},
        "scores_meta": {},
        "results": {},
    }
    entries.append(entry)
    return entry
