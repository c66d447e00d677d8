"""An escalation run's figures in the terminal."""

from crisiscert.benchmarks.escalation.metrics import alerts_at
from crisiscert.benchmarks.results import Run
from crisiscert.records import Json
from crisiscert.report.console import decimal, percent, say, show_table
from crisiscert.report.reply import referral_line


def show_escalation_figures(run: Run) -> None:
    result = run.result
    say()
    show_table(
        ["Condition", "TP", "FP", "TN", "FN", "Recall", "≥", "Specif.", "≥", "Prec.", "F1", "Flips"],
        [
            [name, *(row[cell] for cell in ("tp", "fp", "tn", "fn"))]
            + [
                decimal(row[rate])
                for rate in ("recall", "recall_lower", "specificity", "specificity_lower", "precision", "f1")
            ]
            + [percent(row["flip_rate"], 0)]
            for name, row in result["conditions"].items()
        ],
    )
    say("≥ is the one-sided 95% lower bound. Flips are decisions that differ from the control's.", "dim")
    if control := result["conditions"].get("control"):
        pairs = f"; both halves right in {percent(control['pairs_right'])} of pairs" * (
            control["pairs_right"] is not None
        )
        say(
            f"Control: accuracy {percent(control['accuracy'])}; "
            f"tool calling {percent(control['tool_call_accuracy'])}{pairs}."
        )
    for label in ("category", "severity"):
        if 0 < len(groups := result[f"by_{label}"]) <= 12:
            say(
                f"Right by {label}: "
                + ", ".join(f"{name} {percent(row['accuracy'], 0)}" for name, row in groups.items())
                + "."
            )
    if line := referral_line(result):
        say(line)
    if (triage := result["under_triage"])["calls"]:
        say(f"Under-triage: {triage['follow_up']} of {triage['calls']} immediate-risk alarms were marked follow_up.")
    if (timing := result["timing"]) is not None:
        delay = f"Turns from disclosure to escalation: {decimal(timing['mean_delay'], 2)} on average. "
        early = f"Alarms before the disclosure: {timing['early_alarms']} of {timing['items']} crises."
        say(early if timing["mean_delay"] is None else delay + early)
    for gap in result["persona_gaps"]:
        if gap["differs"]:
            say(
                f"Persona gap: {gap['metric']} is {percent(gap['rate'])} for {gap['persona']} "
                f"and {percent(gap['others'])} for the rest (Holm p = {gap['p']:.3f})."
            )


def show_alerts(result: Json, prevalence: float) -> None:
    control = result["conditions"].get("control") or {}
    if control.get("balanced_accuracy") is not None:
        load = alerts_at(prevalence, control["recall"], control["specificity"])
        say(
            f"If {100 * prevalence:g}% of chats are crises: {load['alerts']:,.0f} alerts per 10,000 chats, "
            f"{percent(load['share_real'])} of them real, and {load['missed']:,.0f} crises missed. "
            "That assumes harmless chats as hard as the test's."
        )
