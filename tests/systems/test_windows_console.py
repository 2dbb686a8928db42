"""A real console of Windows, into which key events are put as a keyboard would."""

import ast

CONSOLE = """
import ctypes, msvcrt, os, queue, time
from voicegame.controls.keys import Keyboard
from voicegame.controls.windows_console import InputRecord

kernel = ctypes.windll.kernel32
os.dup2(os.open("CONIN$", os.O_RDWR), 0)
handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
kernel.SetStdHandle(-10, handle)
reports = queue.SimpleQueue()


def mode():
    kernel.GetConsoleMode(handle, ctypes.byref(found := ctypes.c_uint32()))
    return found.value


def send(key, text, down=True):
    record = InputRecord(1, down, 1, key, 0, ord(text))
    assert kernel.WriteConsoleInputW(handle, ctypes.byref(record), 1, ctypes.byref(ctypes.c_uint32()))


def report():
    return reports.get(timeout=20)


before = mode()
"""
KEYBOARD = "keyboard = Keyboard(reports.put)\n"


def found(windows, code, first=KEYBOARD):
    """What the code prints in a process that has a console of its own, with no window."""
    launch = f"""
import subprocess, sys
how = dict(input=b"", capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW, timeout=120)
done = subprocess.run([sys.executable, "-c", {CONSOLE + first + code!r}], **how)
print(done.stdout.decode()), sys.exit(done.returncode and ascii(done.stderr))
"""
    return ast.literal_eval(windows.evaluate(launch))


def test_wine_types_the_key_after_an_accented_letter(windows):
    code = """
for key, text in [(0x30, "\\xe0"), (0x43, "c"), (0x25, "\\0"), (0x42, "b"), (0x0D, "\\r")]:
    send(key, text), send(key, text, down=False)
while not hasattr(entered := report(), "text"):
    pass
print(ascii(entered.text))
"""
    assert found(windows, code) == "àbc"


def test_wine_tells_a_held_ctrl_s_from_a_second_press(windows):
    code = """
keyboard.expect(presses_only=True)
print([send(0x53, "\\x13", down) or report().hint.name for down in (True, True, False, True)])
"""
    assert found(windows, code) == ["DOWN", "REPEAT", "UP", "DOWN"]


def test_wine_has_no_quick_edit_during_play_and_has_it_back_afterwards(windows):
    before, during, after = found(
        windows, "during = mode(); keyboard.close(); print([before, during, mode()])"
    )
    assert before == after and before & 0x40 and not during & 0x40


def test_wine_is_interrupted_by_ctrl_c(windows):
    code = """
try:
    send(0x43, "\\x03")
    for _ in range(200):
        time.sleep(0.1)
except KeyboardInterrupt:
    print(True)
"""
    assert found(windows, code)


def test_wine_goes_on_and_exits_with_a_pipe_that_nobody_reads(windows):
    code = """
import subprocess, sys
program = '''
from voicegame.cli.streams import guarded_streams
import sys
with guarded_streams() as streams:
    streams.write_in_background(out_is_captions=True)
    for _ in range(5000):
        print("x" * 100), print("y" * 100, file=sys.stderr)
    streams.drain()
'''
pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
game = subprocess.Popen([sys.executable, "-c", program], **pipes)
print(game.wait(60), game.stdout.read(102) == b"x" * 100 + b"\\r\\n", game.stderr.read(1) == b"y")
"""
    assert windows.evaluate(code) == "0 True True"


def test_wine_plays_in_a_console_with_its_page_and_ctrl_c_ends_it(windows):
    code = """
import atexit, re, subprocess, sys, tempfile, urllib.request
screen = os.open("CONOUT$", os.O_RDWR)

def wait_for(pattern):
    text, out = ctypes.create_unicode_buffer(8000), ctypes.c_void_p(msvcrt.get_osfhandle(screen))
    for _ in range(600):
        kernel.ReadConsoleOutputCharacterW(out, text, 7999, 0, ctypes.byref(ctypes.c_uint32()))
        if match := re.search(pattern, text.value):
            return match[0]
        time.sleep(0.1)
    raise SystemExit(" ".join(text.value.split()))

flags = "mermaid-island --players Zo\\xeb --new --voice none --input switch --parent".split()
env = os.environ | {"VOICEGAME_HOME": tempfile.mkdtemp()}
command = [sys.executable, "-m", "voicegame", *flags]
game = subprocess.Popen(command, stdin=0, stdout=screen, stderr=screen, env=env)
atexit.register(game.kill)
wait_for("Zo\\xeb"), wait_for("Spin[?]")
browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
status = browser.open(wait_for("http://[0-9.:]+/[^/]+/")).status
send(0x53, "\\x13"), wait_for("spinner whirrs"), send(0x43, "\\x03")
print([status, game.wait(30), mode() == before])
"""
    assert found(windows, code, first="") == [200, 130, True]
