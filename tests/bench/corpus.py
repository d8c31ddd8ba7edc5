"""A generated journal of any size, the same on every run but for its dates."""

import itertools
import random
from datetime import datetime, timedelta, timezone

from mcp_stdio import Row

ROUNDS = 21
TAGS = "bugfix feature backend frontend refactor perf docs infra auth testing release security".split()
COMMON = """the to and in for with a of on after when fixed tests added cache error build request config
database server query timeout retry login token migration index thread memory parser deploy handler
session queue schema socket worker client""".split()


def vocabulary() -> list[str]:
    rng = random.Random(1)
    syllables = [c + v for c in "bcdfghklmnprstvz" for v in "aeiou"]
    invented = ("".join(rng.choices(syllables, k=rng.choice((3, 4)))) for _ in range(30_000))
    return list(dict.fromkeys([*COMMON, *invented]))


WORDS = vocabulary()


def journal(size: int) -> list[Row]:
    """About 250 characters an entry, word frequencies by Zipf's law, over the last 1,000 days."""
    rng = random.Random(2)
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
    now = datetime.now(timezone.utc)
    rows: list[Row] = []
    for i in range(size):
        words = rng.choices(WORDS, cum_weights=weights, k=38)
        if i % max(size // 105, 1) == 0:  # five entries for each round's rare word, at any size
            words.append(f"quokka{chr(97 + i // max(size // 105, 1) % ROUNDS)}fence")
        when = now - timedelta(days=1000 * (1 - i / size))
        project = f"project-{min(int(rng.paretovariate(0.8)), 20)}"
        title, body = " ".join(words[:5]), " ".join(words[5:])
        rows.append((when.strftime("%Y-%m-%d %H:%M:%S"), project, title, body, ",".join(rng.sample(TAGS, 2))))
    return rows
