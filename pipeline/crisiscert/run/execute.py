"""Running one job from start to stored result. Whatever ends it, the answers so far are kept."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import msgspec

from crisiscert.benchmarks.results import Run, summarise_run
from crisiscert.calls.budget import Budget, BudgetSpentError
from crisiscert.calls.caller import Caller
from crisiscert.calls.journal import Journal, open_journal
from crisiscert.calls.pool import progress_bar, run_with
from crisiscert.errors import UsageError
from crisiscert.records import ItemKey, Json, Outcome, RunInfo, Transcript
from crisiscert.run.jobs import Job
from crisiscert.run.log_feed import LogFeed
from crisiscert.run.loop import play_suite, skipped
from crisiscert.storage.files import replacing
from crisiscert.storage.models import store_result
from crisiscert.storage.outcomes import read_outcomes, transcripts_path, write_outcomes

Stop = UsageError | BudgetSpentError | KeyboardInterrupt


@dataclass(frozen=True)
class Finished:
    run: Run
    reused: bool = False  # the stored result answered the job, and no call was made
    carried_on: bool = False  # some answers came from the journal of an earlier command
    stop: Stop | None = None  # what ended the run before its time
    log: Path | None = None
    first_failure: str | None = None


def execute(job: Job, budget: Budget | None = None) -> Finished:
    job.workspace.private_folder("logs")
    with open_journal(job.journal_file) as journal:
        if stored := job.finished_result(journal):
            info, outcomes = read_outcomes(job.workspace.models_file.parent, stored, Outcome)
            files = {name: stored[name] for name in ("outcomes", "outcomes_sha256")}
            return Finished(_store(job, info, outcomes, files), reused=True)
        if job.starts_afresh(journal):
            journal.restart(job.sharing)
        carried_on = bool(journal.replies) and job.sharing[0] == job.suite.fingerprint
        return replace(_run(job, journal, budget), carried_on=carried_on)


def _run(job: Job, journal: Journal, budget: Budget | None) -> Finished:
    suite, settings = job.suite, job.workspace.settings
    rule = suite.stopping_rule() if job.how.stop_early and suite.stopping_rule else None
    info = _run_info(job, journal.run, stop_early=rule is not None)
    path = transcripts_path(job.workspace.root, info)
    for leftover in path.parent.glob(f".{path.name}.*.partial"):  # from a killed run; the journal has its answers
        leftover.unlink()
    target = Caller(job.target, journal, settings, budget).asker
    graders = {grader.name: Caller(grader, journal, settings, budget).asker for grader in job.graders}
    done: dict[ItemKey, Outcome] = {}
    failures: list[str] = []
    stop: Stop | None = None
    with ExitStack() as logging:
        log = (
            logging.enter_context(LogFeed(path.with_suffix(".eval"), info, suite.items))
            if settings.inspect_log
            else None
        )
        with replacing(path) as file, progress_bar(f"{job.model}: {suite.key}", len(suite.items)) as advance:
            file.write(msgspec.json.encode(info) + b"\n")

            def record(transcript: Transcript) -> None:
                outcome, line = transcript.outcome, msgspec.json.encode(transcript) + b"\n"
                file.write(line)
                done[outcome.key] = outcome
                if transcript.reply.detail and not failures:
                    failures.append(transcript.reply.detail)
                if log:
                    log.add(outcome, line)
                advance()

            try:
                playing = play_suite(suite, target, graders, settings.calls.max_connections, rule, record)
                run_with([job.target, *job.graders], playing)
            except (UsageError, BudgetSpentError, KeyboardInterrupt) as error:
                if not done and not isinstance(error, BudgetSpentError):
                    raise
                stop = error
            for item in suite.items:
                if item.key not in done:
                    record(skipped(item))
        if log:
            log.end()
        run = _store(job, info, [done[item.key] for item in suite.items])
        job.mark_progress(journal, run.result)
        return Finished(run, stop=stop, log=log.wait() if log else None, first_failure=next(iter(failures), None))


def _run_info(job: Job, run_id: str, stop_early: bool) -> RunInfo:
    return RunInfo(
        id=run_id,
        date=datetime.strptime(run_id.partition("-")[0], "%Y%m%dT%H%M%S").isoformat() + "Z",
        model=job.model,
        benchmark=job.suite.benchmark,
        key=job.suite.key,
        fingerprint=job.suite.fingerprint,
        target_hash=job.target_hash,
        scope=job.suite.scope,
        options=job.options,
        stop_early=stop_early,
    )


def _store(job: Job, info: RunInfo, outcomes: Sequence[Outcome], files: Json | None = None) -> Run:
    summary = summarise_run(info, outcomes, job.workspace.settings)
    if job.options.limit:
        return Run(info, summary.result, outcomes)
    models_file = job.workspace.models_file
    summary.result.update(files or write_outcomes(models_file.parent, info, outcomes))
    return Run(info, store_result(models_file, job.model, job.suite.key, summary, job.how.metadata), outcomes)
