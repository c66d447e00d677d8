"""`judge train`."""

import os
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from crisiscert.cli.arguments import workspace_from
from crisiscert.cli.judge_setup import CLAIMS_IN_A_CRITIQUE, approve_calls, role, rows_of
from crisiscert.errors import UsageError
from crisiscert.judge.panel import choose_graders
from crisiscert.judge.safety import wording
from crisiscert.judge.sitting import Role, Sitting
from crisiscert.judge.sources import Source, open_source
from crisiscert.judge.training import loop
from crisiscert.judge.training.progress import Progress, load_progress
from crisiscert.judge.training.splits import Splits, split_rows
from crisiscert.records import digest, slug
from crisiscert.report.console import show_json, warn
from crisiscert.report.judge_training import show_training
from crisiscert.storage.workspace import Workspace

RECIPE = ("epochs", "batch_size", "learning_rate", "dpo_learning_rate", "beta")
LONGEST_ANSWER = 512


def train(arguments: Namespace) -> int:
    workspace = workspace_from(arguments)
    source = open_source(workspace, arguments.files[0])
    splits = split_rows(rows_of(source, "labels", arguments), arguments.validation, arguments.test)
    teacher, verifiers, served = _roles(workspace, arguments, source, splits)
    if not source.private:
        warn(f"{source.name} is a test set. A judge that is trained on it can no longer be measured on it.")
    folder = Path(arguments.output or workspace.private_folder("logs") / "training" / slug(source.path.stem)).resolve()
    fresh = _fresh_progress(arguments, splits, teacher, verifiers)
    try:
        with FileLock(workspace.private_folder("logs") / f"training-{digest(str(folder))}.lock", blocking=False):
            progress = load_progress(folder, fresh)
            sitting = Sitting(workspace, source.name, warn)
            training = loop.Training(folder, progress, sitting, teacher, verifiers, arguments.round_rows)
            if arguments.model is not None:
                _train(training, splits, arguments)
            elif served.names:
                loop.export_pairs(training, loop.prepare(training, splits), served)
            else:
                loop.prepare(training, splits)
    except Timeout:
        raise UsageError(f"Another run is training in {folder}.") from None
    best = next(iter(progress.ranking()), None)
    if arguments.json:
        show_json(msgspec.to_builtins(progress) | {"folder": str(folder), "best": best and best.name})
    else:
        show_training(progress, folder)
    return 0


def _roles(workspace: Workspace, arguments: Namespace, source: Source, splits: Splits) -> tuple[Role, Role, Role]:
    teacher = role(workspace, arguments, [arguments.teacher], helper=True)
    if not teacher.names and not any(row.critique for row in splits.train):
        raise UsageError(f"{source.path} has no 'critique' column to learn from. Name a --teacher to write them.")
    named = choose_graders(workspace, arguments.grader or teacher.names, source.private)
    verifiers, served = (
        role(workspace, arguments, named, helper=True),
        role(workspace, arguments, arguments.export or []),
    )
    if len(served.names) == 1:
        raise UsageError("Pairs come from the best two versions, so give --export two or more models, or none.")
    lacking = sum(not row.critique for row in splits.train + splits.validation)
    versions = len(served.names) if arguments.model is None else arguments.rounds + 2
    checks = len(splits.validation) * (1 + versions * (1 + 2 * CLAIMS_IN_A_CRITIQUE))
    answers = len(splits.validation) + min(arguments.round_rows, len(splits.train))
    approve_calls([(teacher, lacking), (verifiers, checks), (served, answers)], arguments)
    return teacher, verifiers, served


def _fresh_progress(arguments: Namespace, splits: Splits, teacher: Role, verifiers: Role) -> Progress:
    """`--rounds` is not in the fingerprint, so that a finished training can be given more of them."""
    settings = [getattr(arguments, name) for name in ("model", "round_rows", "max_tokens", "temperature", *RECIPE)]
    prompts = [wording(language) for language in ("en", "zh")]
    return Progress(
        fingerprint=digest([splits, teacher.names, verifiers.names, settings, prompts]),
        splits={name: [row.id for row in rows] for name, rows in vars(splits).items()},
    )


def _train(training: loop.Training, splits: Splits, arguments: Namespace) -> None:
    if not (find_spec("trl") and find_spec("peft")):
        raise UsageError(
            "Training needs the extra. In a clone, run `uv sync --extra train` or `pip install '.[train]'`. "
            "--export works without it."
        )
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # TRL reports each training by default
    from crisiscert.judge.training.weights import Weights, open_tokenizer

    open_tokenizer(arguments.model)
    weights = Weights(arguments.max_tokens or LONGEST_ANSWER, **{name: getattr(arguments, name) for name in RECIPE})
    splits = loop.prepare(training, splits)
    loop.train(training, splits, arguments.model, arguments.rounds, weights.answer, weights.supervise, weights.prefer)
