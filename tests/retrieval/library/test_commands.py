import json
from pathlib import Path

from bot.commands import importing
from bot.commands.library import library

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests/retrieval/formats/samples"


def write(folder, *lines):
    (folder / "a.jsonl").write_text(
        "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    )
    return folder / "a.jsonl"


def test_an_import_ends_with_counts_and_names_each_bad_line(command, tmp_path):
    path = write(tmp_path, {"pmid": 1, "abstract": "A."}, {"pmid": "x"}, {"pmid": 1, "abstract": "A."})
    result = command("add", path)
    assert (result.exit_code, result.stdout) == (0, "1 added, 0 updated, 1 duplicate, 1 skipped.\n")
    assert f'{path}:2: "pmid" must be' in result.stderr
    assert json.loads(command("stats", "--json").stdout)["records"] == 1


def test_an_import_of_nothing_readable_fails_and_sums_up_a_repeated_reason(command, tmp_path):
    result = command("add", write(tmp_path, *[{"pmid": "x"}] * 25))
    assert str(result.exception) == "Nothing could be imported."
    assert "Skipped 15 more" in result.stderr and "25 skipped" in result.stdout


def test_progress_is_plain_lines_when_not_on_a_terminal(command, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "QUIET_SECONDS", 0)
    assert command("add", write(tmp_path, {"abstract": "A."})).stderr == "Read: 1\nStored: 1\n"


def test_one_article_from_twelve_tools_is_one_record(command):
    assert command("add", SAMPLES).exit_code == 0
    assert [row["pmid"] for row in json.loads(command("list", "ZORVEX", "--json").stdout)] == ["30000001"]
    assert command("add", SAMPLES).stdout.startswith("0 added, 0 updated, 24 duplicate")


def test_a_record_is_removed_by_the_key_that_list_shows_and_can_come_back(command, tmp_path):
    path = write(tmp_path, {"title": "Red \x1b[31m title", "abstract": "A."})
    command("add", path)
    listed = command("list").stdout
    assert "Red  [31m title" in listed
    assert command("remove", listed.split()[0]).stdout == f"Removed {listed}"
    assert command("add", path).stdout.startswith("1 added")


def test_nothing_is_removed_if_one_identifier_is_unknown(command, tmp_path):
    command("add", write(tmp_path, {"doi": "10.5555/A", "abstract": "A."}))
    assert "Not in the library: 7." in str(command("remove", "https://doi.org/10.5555/a", "7").exception)
    assert command("remove", "https://doi.org/10.5555/a").stdout.startswith("Removed doi:10.5555/a")


def test_every_command_is_documented():
    manual = (ROOT / "docs/library.md").read_text()
    assert [name for name in library.commands if f"evibot library {name}" not in manual] == []
