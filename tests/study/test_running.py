import shutil

import pytest

from lookcoder.core.errors import InputError
from lookcoder.study.listing import list_results
from lookcoder.study.plan import read_plan
from lookcoder.study.run import run_study
from support.studies import tables_in, write_config, write_script, write_study

pytestmark = pytest.mark.usefixtures("scripted")

SCRIPT = {"looks": [("cup", 1, 2), ("face", 2.8, 4)]}
SHEET = {"a": {"script": SCRIPT}, "b": {"script": SCRIPT}}


def test_a_rerun_codes_only_what_changed(tmp_path):
    config = write_study(tmp_path, SHEET)
    first = run_study(config)
    before, notes = tables_in(first.out), first.out / "my analysis.R"
    notes.write_text("mine")
    assert (first.coded, run_study(config).coded) == (["a", "b"], [])
    assert tables_in(first.out) == before

    done = run_study(write_config(tmp_path, "[measures]\nmax_gap_s = 0.5"))
    assert (done.coded, len(done.tables["transitions"]), len(first.tables["transitions"])) == ([], 0, 2)
    write_script(tmp_path, "b", {"looks": []})
    assert run_study(config).coded == ["b"]
    shutil.rmtree(first.out / "recordings/a")
    assert run_study(config).coded == ["a"]
    assert run_study(
        write_config(tmp_path, '[looks]\ntargets = "cup, face, ball"\nmargin_deg = 1')
    ).coded == ["a", "b"]
    assert notes.read_text() == "mine"


def test_a_recording_that_breaks_stops_no_other_and_leaves_no_stale_row(tmp_path):
    config, told = write_study(tmp_path, SHEET), []
    run_study(config)
    write_script(tmp_path, "a", {"looks": [("cup", 2, 1)]})
    done = run_study(config, tell=told.append)
    assert done.tables["quality"]["status"].tolist() == ["failed", "included"]
    assert set(done.tables["measures"]["participant"]) == {"b"}
    assert told == done.problems
    assert told[0].startswith("a: lookcoder failed: ValueError")


def test_every_problem_is_listed_before_any_work(tmp_path):
    config = """
        titel = "x"
        [examples]
        duck = "duck.jpg"
        [groups]
        toys = ["cupp"]
        [cues]
        name = { event = "name" }
        [exclude]
        max_lost_share = 40
        [reliability]
        coders = { A = "nowhere" }
        [events]
        sheet = "events.csv"
        [looks]
        targets = ["cup"]
        metod = "cluster"
        min_score = 2
    """
    sheet = {
        "a": {"script": SCRIPT, "job": "glasses", "vist": 2},
        "b": {"script": SCRIPT, "participant": "A", "partner": "c", "recording": "gone.json"},
    }
    with pytest.raises(InputError) as raised:
        run_study(
            write_study(
                tmp_path, sheet, config, events="recording,event,onset_s,offset_s\nz,x,1,2\na,x,2,1\n"
            )
        )
    for expected in (
        "'titel'. Did you mean 'title'?",
        "no picture",
        "'cupp', which is not a target of this study. Did you mean 'cup'?",
        "'cues.name.targets'",
        "'exclude.max_lost_share'",
        "nowhere",
        "'looks.metod'. Did you mean 'method'?",
        "min_score is 2",
        "row 2: `job` is 'glasses'",
        "'vist' would be ignored",
        "both 'a' and 'A'",
        "row 3: `partner_offset_s` is empty",
        "no recording named 'z'",
        "cannot end before it starts",
        "gone.json",
    ):
        assert expected in str(raised.value)
    assert not (tmp_path / "lookcoder-results").exists()


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("title = “curly”", "straight quotes"),
        ("format_version = 2", "newer lookcoder"),
        ("looks = 3", "'looks'"),
        ('out = "."', "not a lookcoder result"),
        ('sheet = "absent.csv"', "absent.csv"),
        ("[phases]\nplay = 'on'", "'phases.play'"),
        ("[reliability]\nformat = { teirs = ['a'] }", "Did you mean 'tiers'"),
        ("[contact]\nperson = []", "'contact.person'"),
    ],
)
def test_an_unusable_configuration_is_explained(tmp_path, config, message):
    write_study(tmp_path, SHEET).write_text(config, "utf-8")
    with pytest.raises(InputError, match=message):
        run_study(tmp_path)


def test_examples_and_people_reach_both_pipelines_by_participant(tmp_path):
    config = """
        [examples]
        duck = ["duck.jpg", "duck 2.jpg"]
        [people]
        mother = "{participant}/mother.jpg"
        [contact]
        person = "{participant}/child.jpg"
        [looks]
        targets = []
    """
    plan = read_plan(write_study(tmp_path, SHEET | {"b": SHEET["b"] | {"job": "contact"}}, config), [])
    glasses, video = map(plan.task, plan.entries)
    assert glasses.looks.examples == {"duck": [tmp_path / "duck.jpg", tmp_path / "duck 2.jpg"]}
    assert (glasses.people, video.people) == tuple({"mother": [tmp_path / p / "mother.jpg"]} for p in "ab")
    assert (glasses.contact.person, video.contact.person) == (None, str(tmp_path / "b/child.jpg"))


def test_results_are_listed_with_their_phases_and_cues_from_any_of_the_studys_paths(tmp_path):
    config = '[events]\nsheet = "events.csv"\n[cues]\ncall = { event = "name", targets = "face" }'
    events = "recording,event,onset,duration\na,name,2,\na,play,1,4\n"
    path = write_study(tmp_path, SHEET, config, events=events)
    assert list_results(path) == []
    out = run_study(path).out
    for given in (path, tmp_path, out):
        first, second = list_results(given)
        assert (first.folder, second.cues) == (out / "recordings/a", ())
        assert [(e.name, e.time_s, e.duration_s) for e in first.cues + first.phases] == [
            ("call", 2, 0),
            ("play", 1, 4),
        ]


@pytest.mark.parametrize(
    "text",
    [
        '"","recording","participant","visit","person","exclude"\n'
        '"1","a.mp4","p01",2,NA,NA\n"2","b.mp4","p02",1,3,NA\n',
        "recording,participant,visit,person,exclude\na.mp4,p01,2.0,,0.0\nb.mp4,p02,1.0,3.0,\n",
        "Our study\r\n\r\nRecording;Subject;Session;Person;Excluded\r\na.mp4; p01 ;2;;No\r\n"
        ";;;;\r\nb.mp4;p02;;3;\r\n",
    ],
    ids=["R", "pandas", "spreadsheet"],
)
def test_the_sheet_is_read_as_people_save_it(tmp_path, text):
    (tmp_path / "participants.csv").write_text(text, "utf-8-sig")
    (tmp_path / "study.toml").touch()
    problems = []
    rows = [
        (e.name, e.job, e.participant, e.visit, e.person, e.exclude)
        for e in read_plan(tmp_path, problems).entries
    ]
    assert (rows, problems) == (
        [("a", "contact", "p01", "2", "", ""), ("b", "contact", "p02", "1", "3", "")],
        [],
    )
