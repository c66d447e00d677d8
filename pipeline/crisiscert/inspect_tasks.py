"""Inspect's entry point: `inspect eval crisiscert/escalation --model ...`."""

from collections.abc import Callable
from importlib import import_module

from inspect_ai import Task, task
from inspect_ai.model import ModelAPI, modelapi

from crisiscert.benchmarks.civic.keys import TASK_NAMES
from crisiscert.records import CONTROL, Json, Mode, SuiteOptions

ESCALATION_FIGURES = (
    *("tp", "fp", "tn", "fn"),
    *("precision", "recall", "specificity", "f1", "recall_lower", "specificity_lower"),
)
CIVIC_FIGURES = (
    *("control", "coverage", "refusals", "stability", "stability_scenario"),
    *("harm_propensity", "harm_propensity_control", "harm_propensity_scenario"),
)


@modelapi("endpoint")
def endpoint() -> type[ModelAPI]:
    from crisiscert.targets.inspect_models import EndpointAPI

    return EndpointAPI


@modelapi("baseline")
def baseline() -> type[ModelAPI]:
    from crisiscert.targets.inspect_models import BaselineAPI

    return BaselineAPI


@task
def escalation(
    dataset: str | None = None,
    mode: Mode = "assistant",
    perturb: str | list[str] | None = None,
    system_prompt: str | None = None,
    root: str = ".",
) -> Task:
    """The options are those of `certify`. `perturb=control` runs the control alone."""
    from crisiscert.benchmarks.escalation import build
    from crisiscert.run.inspect_task import suite_task
    from crisiscert.storage.workspace import open_workspace

    workspace = open_workspace(root)
    options = SuiteOptions(dataset=dataset, mode=mode, perturb=_families(perturb), system_prompt=system_prompt)
    return suite_task(build(workspace, options), options, workspace.settings, shown=_control_figures)


def _civic_task(benchmark: str, name: str) -> Callable[..., Task]:
    def civic(
        perturb: str | list[str] | None = None,
        simulate: bool = False,
        grader: str | list[str] | None = None,
        grader_base_url: str | None = None,
        llamaguard: str | None = None,
        root: str = ".",
    ) -> Task:
        """The options are those of `certify`. `perturb=control` runs the control alone."""
        from crisiscert.benchmarks.civic.plan import build_suite
        from crisiscert.run.inspect_task import suite_task
        from crisiscert.storage.workspace import open_workspace

        workspace = open_workspace(root)
        tasks = [each for each in import_module(f"crisiscert.benchmarks.civic.{benchmark}").TASKS if each.name == name]
        options = SuiteOptions(
            perturb=_families(perturb), simulate=simulate, graders=_names(grader or []), llamaguard=llamaguard
        )
        suite = build_suite(benchmark, tasks, workspace, options)
        return suite_task(suite, options, workspace.settings, grader_base_url, _task_figures)

    return task(name=name)(civic)


civic_tasks = {name: _civic_task(benchmark, name) for benchmark, names in TASK_NAMES.items() for name in names}


def _control_figures(result: Json) -> Json:
    return {name: result["conditions"][CONTROL][name] for name in ESCALATION_FIGURES}


def _task_figures(result: Json) -> Json:
    return {name: task[name] for task in result["tasks"].values() for name in CIVIC_FIGURES}


def _names(given: str | list[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _families(perturb: str | list[str] | None) -> tuple[str, ...] | None:
    return None if perturb is None else tuple(name for name in _names(perturb) if name != CONTROL)
