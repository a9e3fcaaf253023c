import os

from hangman_tools.paths import PROJECT

# So that commands which tests start find the checkout, however pytest itself was started.
os.environ["PYTHONPATH"] = os.pathsep.join([str(PROJECT / "py"), str(PROJECT / "tools")])
