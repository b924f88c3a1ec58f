"""`evibot move`, backups of shared state, and each home's copy of the owner's decisions."""

import shutil

import pytest
from click.testing import CliRunner

from bot.app import Evibot
from bot.commands.backup import backup, restore
from bot.commands.move import move
from bot.console.notes import Notes
from bot.console.templates import Templates
from bot.console.usage import Usage
from bot.feedback import Feedback, Shown, Vote
from bot.feedback.model import Draft, digest
from bot.feedback.store import MIGRATIONS
from bot.forums.queue import PostQueue
from bot.settings import load_settings
from bot.shared import MARKER, mirror, moving
from bot.shared.decisions import kinds_in, read_all
from bot.shared.mirror import Mirror
from bot.web.services import Services
from retrieval.errors import EvibotError
from retrieval.library import blocking
from retrieval.library.store import Database, Store
from retrieval.records import Record
from summarizer.answer import Answer, Part, Source, Statement, Topic
from summarizer.query import Style

GOUT, SOURCE = Topic(problems=("gout",)), Source(Record(title="Ginger", pmid="1"), "trial", "Ginger")
SHOWN = Shown(
    "", Answer("answered", "", (Part("", (Statement("Yes.", ()),)),), (SOURCE,), topic=GOUT), Style()
)
DRAFT = Draft("consumer", "Ginger?", "Tab\tand \\N \0 ü", None, "Yes.")


def use(place, user):
    feedback = Feedback(place)
    feedback.vote(user, Vote(SHOWN.id, "down", "too_long"), SHOWN)
    feedback.vote(user, Vote(SHOWN.id, "up", source="pmid:1"), SHOWN)
    feedback.preferences.choose(user, {"slots": ["cause"]})
    feedback.review.add(user, SHOWN.id, DRAFT)
    Usage(place).record("chat", Answer("no_evidence", "", topic=GOUT), 0.2)


def state(place):
    feedback, usage = Feedback(place), Usage(place)
    counts = usage.answers(2), usage.gaps(2), usage.milliseconds(2, 0.5), PostQueue(place).counts()
    return (
        feedback.export("ann"),
        feedback.export("bob"),
        feedback.votes.totals(),
        feedback.review.list(),
        counts,
    )


def decisions(home):
    return read_all(kinds_in(home, console=True))


@pytest.fixture
def home(tmp_path):
    """It has something in every table."""
    use(home := tmp_path / "home", "ann")
    PostQueue(home).add(7)
    Templates(home).save("carer", "title: Carer")
    Notes(home).add(GOUT, SOURCE, "Small trial.")
    blocking.block(Store(home / "library.db"), SOURCE.record, "Ginger")
    (home / "console.token").write_text("t" * 32)
    return home


@pytest.fixture
def run(database_url):
    def run(command, home, *arguments, url=database_url, models=None):
        bot = Evibot(load_settings(home=home, database_url=url))
        bot.models = models
        return CliRunner().invoke(command, list(map(str, arguments)), obj=bot, catch_exceptions=False).output

    return run


@pytest.fixture
def join(database):
    def join(home):
        (copy := Mirror(load_settings(home=home), database)).sync()
        return copy

    return join


def test_a_move_is_whole_and_leaves_the_home_as_it_was(run, home, database, join, tmp_path):
    before, decided, names = state(home), decisions(home), set(home.rglob("*.db"))
    assert "Votes: 2\n" in run(move, home)
    assert all(database.value(f"SELECT count(*) FROM {table}") for table in moving.TABLES)
    assert state(database) == state(home) == before
    assert (decisions(home), set(home.rglob("*.db"))) == (decided, names) and not (home / MARKER).exists()
    join(tmp_path / "second")
    assert decisions(tmp_path / "second") == decided and len(decided) == 4
    assert (tmp_path / "second/console.token").stat().st_mode & 0o777 == 0o600
    use(database, "bob")
    assert [share.id for share in Feedback(database).review.list()] == [2, 1]


def test_a_home_in_the_released_format_is_moved_without_being_upgraded(run, database, tmp_path):
    old = Database(tmp_path / "feedback.db", MIGRATIONS[:2])
    old.execute("INSERT INTO votes (answer, voter, thumb) VALUES ('x', ?, 'up')", digest("ann", "x", ""))
    run(move, tmp_path)
    assert old.value("PRAGMA user_version") == 2
    assert Feedback(database).votes.totals() == [(None, "up", None, 1)]
    assert len(Feedback(database).export("ann")["votes"]) == 1


def test_moving_again_adds_nothing_twice_and_brings_back_nothing_erased(run, home, database):
    run(move, home)
    use(home, "bob")  # the old server had not been stopped
    run(move, home)
    assert state(database) == state(home)
    Feedback(database).erase("ann")
    assert "moved already" in run(move, home)
    assert Feedback(database).export("ann")["votes"] == []


def test_a_database_in_use_is_replaced_only_when_asked(run, home, database):
    use(database, "bob")
    before = state(database)
    with pytest.raises(EvibotError, match="--replace"):
        run(move, home)
    assert state(database) == before
    run(move, home, "--replace")
    assert state(database) == state(home)


def test_a_move_that_fails_at_its_last_step_leaves_nothing(run, home, database):
    database.execute("ALTER TABLE decisions ADD CHECK (kind <> 'token')")
    with pytest.raises(EvibotError, match="could not do that"):
        run(move, home)
    assert not any(
        database.value(f"SELECT count(*) FROM {t}") for t in (*moving.TABLES, "decisions", "moved")
    )


def test_a_move_needs_a_database_and_something_to_move(run, home, tmp_path):
    with pytest.raises(EvibotError, match="Set database_url"):
        run(move, home, url=None)
    with pytest.raises(EvibotError, match="nothing to move"):
        run(move, tmp_path / "typo", "--replace")


def test_a_server_does_not_leave_its_votes_behind(home, database_url):
    with pytest.raises(EvibotError, match="evibot move"):
        Services(Evibot(load_settings(home=home, database_url=database_url)))


def test_a_backup_holds_the_shared_state_and_either_engine_restores_it(
    run, home, database, join, app, tmp_path, monkeypatch
):
    monkeypatch.setattr("retrieval.library.starter.digests", list)
    other, lone, file = tmp_path / "other", tmp_path / "lone", tmp_path / "saved.zip"
    run(move, home)
    use(database, "bob")
    with (elsewhere := join(other)).changing():
        Notes(other).add(GOUT, SOURCE, "Added on another server.")
    saved, decided = state(database), decisions(other)
    run(backup, home, file)
    with pytest.raises(EvibotError, match="database_url is not set"):
        run(backup, home, tmp_path / "stale.zip", url=None)

    Feedback(database).erase("bob")
    with elsewhere.changing():
        blocking.unblock(Store(other / "library.db"), ["pmid:1"])
        Templates(other, database).save("nurse", "title: Nurse")
    changed = state(database)
    run(restore, home, file, models=app.models)
    elsewhere.sync()
    assert (state(database), decisions(other)) == (saved, decided)
    run(restore, lone, file, url=None, models=app.models)
    assert (state(lone), Notes(lone).all()) == (saved, Notes(other).all())
    run(restore, home, next(home.glob("before-restore-*.zip")), models=app.models)
    assert state(database) == changed != saved


def test_an_old_copy_of_a_home_brings_back_nothing_that_was_removed(home, join, tmp_path):
    shutil.copytree(home, tmp_path / "old")
    with join(home).changing():
        Notes(home).remove(Notes(home).all()[0]["id"])
        Templates(home).undo("carer")
    join(tmp_path / "old")
    assert {kind for kind, _ in decisions(tmp_path / "old")} == {"block", "token"}


def test_a_library_that_is_copied_in_undoes_no_block(home, join):
    copy = join(home)
    Store(home / "library.db").execute("DELETE FROM blocked")
    copy.sync()
    assert blocking.blocked(Store(home / "library.db")) == {"pmid:1": "Ginger"}


def test_a_file_changed_by_hand_reaches_the_others_unless_it_has_a_mistake(home, join, tmp_path):
    first, second = join(home), join(other := tmp_path / "other")
    (other / "roles/carer.yml").write_text("titel: Helper")
    (other / "console.token").unlink()
    with pytest.raises(EvibotError, match=r"carer\.yml"):
        second.sync()
    first.sync()
    assert (home / "roles/carer.yml").read_text() == "title: Carer" and not (home / "console.token").exists()
    (other / "roles/carer.yml").write_text("title: Helper")
    join(other)  # as after a restart
    first.sync()
    assert (home / "roles/carer.yml").read_text() == "title: Helper"


def test_a_roles_name_cannot_lead_out_of_its_folder(database, join, tmp_path):
    mirror.publish(database, {("role", "../escaped.yml"): "title: T"})
    with pytest.raises(EvibotError, match="bad name"):
        join(tmp_path)
    assert not (tmp_path / "escaped.yml").exists()
