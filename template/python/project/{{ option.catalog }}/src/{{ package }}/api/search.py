"""Rank operations by the words that they share with a query, with BM25."""

import math
import re
from collections import Counter
from typing import Any

WEIGHTS = {"title": 3, "name": 2, "route": 1, "description": 0.3}
FILLERS = {"a", "an", "the", "of", "in", "for", "to", "on", "by", "is", "my", "me", "that"}
# The words that people use for what an API calls something else.
SYNONYMS = {"new": "create", "show": "list", "read": "get", "fetch": "get", "remove": "delete"}


def words(text: str) -> list[str]:
    found = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
    return [stem(SYNONYMS.get(word, word)) for word in found if word not in FILLERS]


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ies|ing|ed|es|e|s|y)$", "", word)


class Index:
    def __init__(self, operations: dict[str, dict[str, Any]]) -> None:
        self.weights: dict[str, dict[str, float]] = {}  # By word, then by operation.
        self.lengths: Counter[str] = Counter()
        for name, operation in operations.items():
            for part, weight in WEIGHTS.items():
                for word in set(words(operation.get(part, name))):
                    found = self.weights.setdefault(word, {})
                    found[name] = found.get(name, 0) + weight
            self.lengths[name] = len(words(f"{name} {operation['title']}")) + 1

    def search(self, query: str) -> list[str]:
        """The names of the operations that match, best first."""
        scores: dict[str, float] = {}
        usual = self.lengths.total() / max(len(self.lengths), 1)
        for word in dict.fromkeys(words(query)):
            found = self.weights.get(word, {})
            rarity = math.log(1 + (len(self.lengths) - len(found) + 0.5) / (len(found) + 0.5))
            for name, weight in found.items():
                damping = 2 * (0.25 + 0.75 * self.lengths[name] / usual)
                scores[name] = scores.get(name, 0) + rarity * weight / (weight + damping)
        return sorted(scores, key=lambda name: (-scores[name], name))
