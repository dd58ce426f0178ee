"""Starts the game on a headless Wayland compositor, and checks how it names its window.

Usage: APP_ID=... wayland.py BUILD_DIR
"""

import re
import sys
from pathlib import Path

from session import APP_ID, TIMEOUT, Session


def check(session, build_dir):
    session.start_bus()
    session.start("weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                  "--socket=wayland-test")
    session.wait_for("Weston", (session.home / "wayland-test").exists)

    # WAYLAND_DEBUG logs all that the game and the compositor say to each other.
    game = session.start(build_dir / "src/ui/tileflood", WAYLAND_DEBUG="client",
                         G_DEBUG="fatal-warnings", GSETTINGS_SCHEMA_DIR=build_dir / "data")
    session.wait_for("the window to reach the screen",
                     lambda: re.search(r"wl_surface[@#]\d+\.enter\(", session.read_log()))

    names = set(re.findall(r'xdg_toplevel[@#]\d+\.set_app_id\("(.*)"\)', session.read_log()))
    if names != {APP_ID}:
        session.fail(f"The window calls itself {names}, but its entry is {APP_ID}.desktop.")

    session.run("gapplication", "action", APP_ID, "quit")
    if game.wait(TIMEOUT) != 0:
        session.fail(f"The game ended with status {game.returncode}.")
    print(f"The window appears on Wayland as {APP_ID}, and quits cleanly.")


if __name__ == "__main__":
    with Session(WAYLAND_DISPLAY="wayland-test", GDK_BACKEND="wayland", GTK_A11Y="none") as session:
        check(session, Path(sys.argv[1]))
