"""Writes the digests that `selfcheck` expects. Run it after changing an evaluator or a rule.

python -m tools.renew_digests
"""

import json

from game.commands.digests import DIGESTS, reckon_digests
from tools.build_kernel import build

if __name__ == "__main__":
    build()
    DIGESTS.write_text(json.dumps(reckon_digests(), indent=2) + "\n", encoding="utf-8")
