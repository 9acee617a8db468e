import os
import subprocess
import sys


def fetch(name):
    """In a process that may reach the hub, which the tests' own may not."""
    online = {key: value for key, value in os.environ.items() if not key.endswith("_OFFLINE")}
    command = [sys.executable, "-m", "srl_plugins.apps.commands.main", "fetch", name]
    subprocess.run(command, env=online, check=True)
