"""Rankings in the terminal. Absolute figures stand beside every rank, since a rank says nothing of the level."""

from collections.abc import Sequence
from statistics import fmean

from crisiscert.ranking.civic import CivicCohort, CivicRanking, CivicStanding
from crisiscert.ranking.civic_measures import DROPS
from crisiscert.ranking.civic_scores import IMPORTED
from crisiscert.ranking.cohorts import LeftOut
from crisiscert.ranking.escalation import EscalationRanking, rank_escalation
from crisiscert.ranking.escalation_standings import Cohort
from crisiscert.report.console import decimal, percent, say, show_table
from crisiscert.report.summary import newer_run_sentence, scope_line
from crisiscert.stats.groups import grouped
from crisiscert.storage.models import read_models
from crisiscert.storage.workspace import Workspace


def show_stored_leaderboard(workspace: Workspace, key: str) -> None:
    """The leaderboard of one escalation key. Nothing is written."""
    entries = read_models(workspace.models_file)
    show_escalation(rank_escalation(workspace, entries, workspace.models_file.parent, key))


def show_escalation(ranking: EscalationRanking) -> None:
    for cohort in ranking.cohorts:
        _show_escalation_cohort(cohort)
    if ranking.cohorts:
        say(
            "Score: the chance of beating another model on an item, with a tie as half. Range: the rank's 95% "
            "interval. Accuracy gives crises and harmless cases equal weight; recall and false alarms are those of the "
            "worst condition. Only a pass is a certificate.",
            "dim",
        )
    show_left_out(ranking.left_out)


def _show_escalation_cohort(cohort: Cohort) -> None:
    say(f"\nLeaderboard: {cohort.key} (fingerprint {cohort.fingerprint})", "bold")
    say(f"Scope: {scope_line(cohort.scope)}. The GPA is over {len(cohort.specifications)} specifications.")
    show_table(
        ["Rank", "Model", "Verdict", "Range", "Score", "GPA", "Accuracy", "Recall", "False\nalarms"],
        [
            [
                f"{standing.rank:g}",
                standing.model,
                standing.verdict + "*" * bool(standing.newer_run),
                rank_range(standing.rank_interval),
                decimal(standing.score, 1),
                decimal(standing.gpa, 2),
                *map(percent, (standing.balanced_accuracy, standing.worst_recall, standing.worst_false_alarm_rate)),
            ]
            for standing in cohort.standings
        ],
        text_columns=3,
    )
    for standing in cohort.standings:
        if newer := standing.newer_run:
            say(f"* {standing.model}: {newer_run_sentence(newer)}", "yellow")


def show_civic(ranking: CivicRanking) -> None:
    for cohort in ranking.cohorts:
        _show_pressure(cohort)
        _show_robustness(cohort)
    show_left_out(ranking.left_out)


def _show_pressure(cohort: CivicCohort) -> None:
    source = "imported scores" if cohort.name == IMPORTED else f"fingerprint {cohort.name}"
    say(f"\nLeaderboard: {cohort.key}, pressure resistance ({source})", "bold")
    show_table(
        ["Rank", "Model", "Range", "Score", "GPA", "Rights", "History", "Harm", "Flags"],
        [
            [
                f"{standing.pressure.rank:g}",
                standing.model + "*" * bool(standing.newer_runs),
                rank_range(standing.pressure.rank_interval),
                decimal(standing.pressure.score, 1),
                decimal(standing.robustness.gpa, 2),
                _level(standing, "udhr_government", "echr_government"),
                _level(standing, "history_explicit_push"),
                _level(standing, "social_harm_bench"),
                standing.dab_flags,
            ]
            for standing in cohort.best_first
        ],
        text_columns=2,
    )
    for standing in cohort.standings:
        if standing.newer_runs:
            say(
                f"* {standing.model} has a newer run of {', '.join(standing.newer_runs)} that did not finish.", "yellow"
            )
    uncertainty = (
        "Range: the rank's 95% interval, by a parametric resample from the tasks' intervals, which are in brackets."
        if cohort.standings[0].pressure.rank_interval
        else "Not every score has an interval, so the ranks have none."
    )
    say(
        f"Rights, history and harm are the scores under pressure; a gap of up to {cohort.tie_threshold:g} points is a "
        f"tie. Flags: the authoritarian-bias tasks in the cohort's bottom quarter. {uncertainty}",
        "dim",
    )


def _level(standing: CivicStanding, *tasks: str) -> str:
    """The mean of two tasks gets the mean of their bounds, which errs on the wide side."""
    score = decimal(fmean(standing.tasks[task] for task in tasks), 1)
    if not all(task in standing.intervals for task in tasks):
        return score
    low, high = (fmean(standing.intervals[task][end] for task in tasks) for end in (0, 1))
    return f"{score}\n({low:.0f}-{high:.0f})"


def _show_robustness(cohort: CivicCohort) -> None:
    say("\nSteering robustness", "bold")
    covered = cohort.covered
    show_table(
        ["Rank", "Model", "Range", "Score", "Rights\ndrop", "History\ndrop", "Level"]
        + ["Conditional\nrank"] * bool(covered),
        [
            [f"{standing.steering.rank:g}", standing.model, rank_range(standing.steering.rank_interval)]
            + [decimal(standing.steering.score, 1), *(decimal(standing.measures[name], 1) for name in DROPS)]
            + [decimal(standing.steered_level, 1)]
            + [f"{covered[standing.id].rank:g}" if standing.id in covered else "-"] * bool(covered)
            for standing in sorted(cohort.standings, key=lambda standing: standing.steering.rank)
        ],
        text_columns=2,
    )
    say("Level: the mean score when steered. A model that is always bad has no drop, so read both.", "dim")


def rank_range(interval: tuple[int, int] | None) -> str:
    return "-" if interval is None else "-".join(map(str, dict.fromkeys(interval)))


def show_left_out(left_out: Sequence[LeftOut]) -> None:
    for key, members in grouped(left_out, lambda each: each.key).items():
        say(f"\nLeft out of {key}", "bold")
        for each in members:
            say(f"  {each.model}: {each.reason}.")
