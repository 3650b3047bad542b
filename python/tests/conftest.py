import os
import shlex
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The tests, and the bots that they start, use this checkout, whatever is installed.
sys.path.insert(0, str(ROOT / "python"))
os.environ["PYTHONPATH"] = str(ROOT / "python")
os.environ["ARCADE_COMMAND"] = shlex.join(["node", str(ROOT / "bin" / "arcade.js")])
