"""`python -m game`, and the executable's entry point."""

import sys

from game.commands.main import main

if __name__ == "__main__":
    sys.exit(main())
