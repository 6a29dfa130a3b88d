import pytest

from lookcoder.core import result_folder as module
from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import finish_publishing, result_folder


def write(out, command="looks", **files):
    with result_folder(out, command) as folder, folder.publishing(outdated=["old"]) as staging:
        for name, text in files.items():
            (staging / name).write_text(text)


def contents(out):
    return {path.name: path.read_text() for path in out.iterdir() if path.is_file()}


def test_a_folder_that_is_not_ours_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="not a lookcoder result"):
        write(tmp_path, a="1")
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_rerun_replaces_our_files_and_keeps_the_users(tmp_path):
    write(tmp_path / "out", a="1", old="1")
    (tmp_path / "out" / "notes").write_text("mine")
    write(tmp_path / "out", a="2")
    assert contents(tmp_path / "out") == {"a": "2", "notes": "mine"}


@pytest.mark.parametrize("earlier", [{}, {"a": "1"}])
def test_a_failure_while_writing_changes_nothing(tmp_path, earlier):
    out = tmp_path / "out"
    if earlier:
        write(out, **earlier)
    with pytest.raises(TypeError):
        write(out, a="2", b=None)
    assert contents(out) == earlier if earlier else not list(tmp_path.iterdir())


def test_a_crash_after_the_commit_is_finished_by_the_next_reader(tmp_path, monkeypatch):
    write(tmp_path / "out", a="1", b="1")
    with monkeypatch.context() as patch:
        patch.setattr(module, "_move_into_place", lambda folder: None)
        write(tmp_path / "out", a="2", b="2")
    assert contents(tmp_path / "out") == {"a": "1", "b": "1"}
    finish_publishing(tmp_path / "out")
    assert contents(tmp_path / "out") == {"a": "2", "b": "2"}


def test_one_command_never_replaces_the_result_of_another(tmp_path):
    write(tmp_path / "out", a="1")
    with pytest.raises(InputError, match="was made by `looks`"):
        write(tmp_path / "out", "contact", a="2")
    assert contents(tmp_path / "out") == {"a": "1"}
