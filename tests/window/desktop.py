"""A throwaway desktop: an X server, a window manager, a session bus and an accessibility bus."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

# Only a failing test waits this long.
TIMEOUT = float(os.environ.get("WINDOW_TEST_TIMEOUT", 40))
EXIT_SKIPPED = 77

TOOLS = ["Xvfb", "openbox", "xdotool", "dbus-daemon", "gapplication"]
MODULES = ["pyatspi", "PIL"]
INHERITED = ("PATH", "XDG_DATA_DIRS", "GSETTINGS_SCHEMA_DIR", "TILEFLOOD_", "G_SLICE",
             "ASAN_", "LSAN_", "UBSAN_", "TSAN_", "LD_LIBRARY_PATH")

# Of the services that the machine offers, this bus starts none: no portal, no dconf, no gvfs.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={folder}/bus</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def wait_for(find, describe):
    """Returns the first true result of find(). describe() says what failed to happen."""
    deadline = time.monotonic() + TIMEOUT
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {describe()}")
        time.sleep(0.02)
    return found


def find_helper(name):
    return shutil.which(name, path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")


def skip_unless_equipped(*tools):
    missing = [tool for tool in [*TOOLS, *tools] if not shutil.which(tool)]
    missing += [name for name in MODULES if not importlib.util.find_spec(name)]
    missing += [name for name in ("at-spi-bus-launcher", "at-spi2-registryd")
                if not find_helper(name)]
    if missing:
        print("Skipped for want of", ", ".join(missing))
        sys.exit(EXIT_SKIPPED)


class Desktop(ExitStack):
    """While it is open, this process and all that it starts see no other desktop."""

    def __enter__(self):
        super().__enter__()
        try:
            self.open()
        except BaseException:
            self.close()
            raise
        return self

    def open(self):
        # Meson ends a test that runs out of time with this signal.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="tileflood-")))
        self.log = self.enter_context((self.folder / "log").open("w"))
        inherited = {key: value for key, value in os.environ.items() if key.startswith(INHERITED)}
        os.environ.clear()
        os.environ.update(inherited, HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                          LANG="C.UTF-8", GIO_USE_VFS="local", GSETTINGS_BACKEND="memory")

        os.environ["DISPLAY"] = ":" + self.start_server(
            "Xvfb", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset",
            "-displayfd", "1")
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.start_server(
            "dbus-daemon", f"--config-file={config}", "--print-address")
        self.start(find_helper("at-spi-bus-launcher"), "--launch-immediately")
        self.start("openbox", "--sm-disable", "--startup", f"touch {self.folder}/managed")
        wait_for(lambda: is_on_bus("org.a11y.Bus"), lambda: "the accessibility bus")
        wait_for((self.folder / "managed").exists, lambda: "the window manager")

    def start(self, *command, **options):
        """Starts a program that ends with the desktop, as does all that it starts."""
        process = subprocess.Popen(command, start_new_session=True, encoding="utf-8",
                                   **{"stdout": self.log, "stderr": self.log, **options})
        self.callback(end_group, process)
        return process

    def start_server(self, *command):
        """Returns the address that the server prints once it is listening."""
        with self.start(*command, stdout=subprocess.PIPE).stdout as output:
            address = output.readline().strip()
        if not address:
            raise RuntimeError(f"{command[0]} did not start:\n{Path(self.log.name).read_text()}")
        return address


def end_group(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
    process.wait()


def is_on_bus(name):
    from gi.repository import Gio, GLib

    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
        GLib.Variant("(s)", [name]), None, Gio.DBusCallFlags.NONE, -1)[0]


def run(*command, **options):
    """Runs a tool that must succeed, and returns what it printed."""
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE,
                          encoding="utf-8", timeout=TIMEOUT, **options).stdout
