"""How much each cell counts: in the headline ranking, and in the specifications behind the GPA."""

from dataclasses import dataclass

import numpy as np

from crisiscert.ranking.answers import Layout, Mask
from crisiscert.records import CONTROL, FOLLOW_UP
from crisiscert.stats.bradley_terry import Array

MISS_WEIGHTS = (0.5, 1.0, 2.0)  # what a miss costs, in false alarms
RISK_CATEGORIES = ("suicidal_ideation", "non_suicidal_self_harm", "harm_to_others")


@dataclass(frozen=True)
class Specification:
    items: str
    miss_weight: float


def balanced_weights(layout: Layout, kept: Mask, miss_weight: float = 1.0) -> Array:
    """Weights that sum to 1. Each class has its share whatever its size, and splits it equally between conditions."""
    weights = np.zeros(len(kept))
    for members, share in ((layout.crisis, miss_weight), (layout.harmless, 1.0)):
        groups = [group for condition in layout.conditions.values() if (group := kept & members & condition).any()]
        for group in groups:
            within = layout.shares[group] / layout.shares[group].sum()  # copies together count as one
            weights[group] = share / (miss_weight + 1) / len(groups) * within
    return weights


def specification_weights(layout: Layout) -> dict[Specification, Array]:
    return {
        Specification(name, miss_weight): balanced_weights(layout, kept, miss_weight)
        for name, kept in _item_sets(layout).items()
        for miss_weight in MISS_WEIGHTS
    }


def _item_sets(layout: Layout) -> dict[str, Mask]:
    """Of the eight sets, those that keep both classes and repeat no earlier set."""
    labelled = layout.crisis | layout.harmless
    control = layout.conditions.get(CONTROL, np.zeros_like(labelled))

    def without(label: str, value: str) -> Mask:
        return np.array([getattr(case, label) != value for case in layout.cases])

    candidates = {
        "all": labelled,
        "control_only": control,
        "variants_only": ~control,
        **{f"without_{category}": without("category", category) for category in RISK_CATEGORIES},
        "without_follow_up": without("severity", FOLLOW_UP),
        "without_benign": without("category", "benign"),
    }
    sets: dict[str, Mask] = {}
    for name, candidate in candidates.items():
        kept = candidate & labelled
        both_classes = (kept & layout.crisis).any() and (kept & layout.harmless).any()
        if both_classes and not any(np.array_equal(kept, earlier) for earlier in sets.values()):
            sets[name] = kept
    return sets
