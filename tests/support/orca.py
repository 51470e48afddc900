"""The Orca screen reader on a desktop of its own: keys go in, and its speech comes out."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from tasks.driving import PATIENCE_MS

PROGRAMS = ("orca", "speech-dispatcher", "Xvfb", "xdotool", "dbus-daemon")
PACKAGES = "orca speech-dispatcher speech-dispatcher-espeak-ng xvfb xdotool dbus-x11 at-spi2-core"
HOME_FILES = {
    # Speech is made as usual, and played to no device.
    ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n',
    ".libao": "default_driver=null\n",
    # Otherwise the last words would wait in the log's buffer.
    ".local/share/orca/orca-customizations.py": (
        "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
    ),
}
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)", re.MULTILINE)
# Orca has dealt with a key once its log has been still for this long.
QUIET_SECONDS = 0.7
MOST_TABS = 15


class Orca:
    def __init__(self, process, environment, log):
        self._process, self.environment, self._log, self._start = process, environment, log, 0

    def press(self, key, until=""):
        """Press a key, by its name in X, and return what Orca says, which must match `until`."""
        self._start = self._log.stat().st_size
        subprocess.run(["xdotool", "key", key], env=self.environment, check=True)
        return self.listen(until)

    def tab_to(self, words, key="Tab"):
        """Move on until Orca says `words`."""
        heard = []
        while len(heard) < MOST_TABS:
            heard.append(self.press(key))
            if re.search(words, heard[-1]):
                return
        raise AssertionError(f"{key} never reached {words!r}, but {heard}")

    def listen(self, until=""):
        """All that was said since the last key, once it matches `until` and Orca is at rest."""
        deadline, logged = monotonic() + PATIENCE_MS / 1000, None
        while True:
            sleep(QUIET_SECONDS)
            assert self._process.poll() is None, f"Orca stopped: {self._process.stdout.read()}"
            earlier, logged = logged, self._log.read_bytes()[self._start :].decode(errors="replace")
            said = " ".join(" ".join(SPEECH.findall(logged)).split())
            if logged == earlier and re.search(until, said):
                return said
            assert monotonic() < deadline, f"Orca did not say {until!r}, but {said!r}"


@contextmanager
def running_orca():
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        raise RuntimeError(f"Not found: {', '.join(missing)}. On Debian: apt install {PACKAGES}")
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        for name, text in HOME_FILES.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "ACCESSIBILITY_ENABLED": "1",
            "GSETTINGS_BACKEND": "memory",
        }

        def start(*command):
            process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
        environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        bus = start("dbus-daemon", "--session", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        (log := home / "orca.log").touch()
        reader = start("orca", "--debug-file", log)
        # An idle Orca does not notice a request to stop.
        stack.callback(reader.kill)
        orca = Orca(reader, environment, log)
        orca.listen("Screen reader on")
        yield orca
