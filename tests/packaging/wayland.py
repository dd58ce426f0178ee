"""Starts the game on a headless Wayland compositor, and checks how it names its window.

Usage: APP_ID=... wayland.py BUILD_DIR
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

APP_ID = os.environ["APP_ID"]
TIMEOUT = 60


def wait_for(what, is_true, log):
    deadline = time.monotonic() + TIMEOUT
    while not is_true():
        if time.monotonic() > deadline:
            sys.exit(f"{log.read_text()[-4000:]}\nTimed out waiting for {what}.")
        time.sleep(0.1)


def start(stack, command, log, env):
    process = subprocess.Popen(command, env=env, stdout=stack.enter_context(log.open("w")),
                               stderr=subprocess.STDOUT)
    stack.callback(process.wait)
    stack.callback(process.terminate)
    return process


def main(build_dir, stack):
    home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "XDG_RUNTIME_DIR": str(home),
        "WAYLAND_DISPLAY": "wayland-test",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
        "GDK_BACKEND": "wayland",
        "GSETTINGS_BACKEND": "memory",
        "GSETTINGS_SCHEMA_DIR": str(build_dir / "data"),
        "GTK_A11Y": "none",
    }
    servers = {
        "bus": ["dbus-daemon", "--session", "--address=" + env["DBUS_SESSION_BUS_ADDRESS"]],
        "wayland-test": ["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                         "--socket=wayland-test"],
    }
    for socket, command in servers.items():
        start(stack, command, home / f"{socket}.log", env)
        wait_for(command[0], (home / socket).exists, home / f"{socket}.log")

    # WAYLAND_DEBUG logs every request that the game makes of the compositor.
    log = home / "game.log"
    game = start(stack, [build_dir / "src/ui/tileflood"], log,
                 {**env, "WAYLAND_DEBUG": "client", "G_DEBUG": "fatal-warnings"})
    wait_for("a frame", lambda: re.search(r"wl_surface[@#]\d+\.enter\(", log.read_text()), log)

    names = set(re.findall(r'xdg_toplevel[@#]\d+\.set_app_id\("(.*)"\)', log.read_text()))
    if names != {APP_ID}:
        sys.exit(f"The window calls itself {names}, but the desktop entry is {APP_ID}.desktop.")

    subprocess.run(["gapplication", "action", APP_ID, "quit"], env=env, timeout=TIMEOUT)
    if game.wait(TIMEOUT) != 0:
        sys.exit(f"{log.read_text()[-4000:]}\nThe game ended with status {game.returncode}.")
    print(f"The window appears on Wayland as {APP_ID}, and quits cleanly.")


if __name__ == "__main__":
    with ExitStack() as cleanups:
        main(Path(sys.argv[1]), cleanups)
