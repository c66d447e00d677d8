"""`generate --generation-model`: new conversations."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from crisiscert.cli.generate_calls import Work, held_journal, refuse_missing, spend
from crisiscert.errors import UsageError
from crisiscert.generation.briefs import plan_briefs
from crisiscert.generation.compose import checking_calls, writing_calls
from crisiscert.generation.conversations import output_file, plan_order, write_order
from crisiscert.report.console import say
from crisiscert.storage.artifacts import LOCAL
from crisiscert.storage.commands import command_line
from crisiscert.storage.workspace import Workspace


def generate_conversations(workspace: Workspace, arguments: Namespace) -> int:
    settings, chosen = workspace.settings, workspace.settings.dataset_generation
    model = arguments.generation_model or chosen.generation_model
    if not model:
        raise UsageError("New conversations need a model to write them. Pass --generation-model M.")
    briefs = plan_briefs(settings, arguments.num_conversations or chosen.num_conversations, arguments.seed)
    if undescribed := [brief.category for brief in briefs if brief.category not in settings.conversation_prompts]:
        raise UsageError(f"The setting conversation_prompts has nothing for {undescribed[0]}.")
    folder = Path(arguments.output) if arguments.output else workspace.root / chosen.output_dir
    if folder.is_relative_to(workspace.root / LOCAL):
        workspace.private_folder(LOCAL)
    folder.mkdir(parents=True, exist_ok=True)  # so that a bad folder costs no call
    path, missing = output_file(folder, settings, model, briefs, arguments.twins), []
    with held_journal(workspace, str(path.resolve()), arguments.force) as journal:
        order = plan_order(path, briefs, arguments.twins, arguments.force)
        if new := len(order.conversations) + len(order.twins):
            writing, checking = (
                sum(map(calls, order.conversations)) + len(order.twins) for calls in (writing_calls, checking_calls)
            )
            work = Work(model, new, writing, checking, partial(write_order, workspace, order), bool(order.kept))
            missing = spend(workspace, arguments, journal, work)
    if path.exists():
        say(f"The conversations are in {path}")
        say(f"Audit them: {command_line(workspace, 'check', '--dataset', str(path))}")
    refuse_missing(missing, "conversations", arguments.force)
    return 0
