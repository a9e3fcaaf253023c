import sys

from hangman_tools.cli import main

sys.exit(main())
