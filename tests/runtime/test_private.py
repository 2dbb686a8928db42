"""What is closed to the computer's other accounts."""

import stat

from voicegame.runtime.private import make_private_folder
from voicegame.tts.cache import SpeechCache


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_folder_keeps_its_owners_rights_and_a_file_in_its_way_is_left_alone(tmp_path):
    (read_only := tmp_path / "read-only").mkdir(0o555)
    (file := tmp_path / "file").touch(0o644)
    for path in (read_only, file, file / "below"):
        make_private_folder(path)
    assert (mode(read_only), mode(file)) == (0o500, 0o644)


def test_the_games_speech_is_closed_since_it_has_said_her_name(tmp_path):
    (folder := tmp_path / "speech").mkdir(0o755)
    SpeechCache(folder).open()
    assert mode(folder) == 0o700
