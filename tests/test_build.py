"""The build's own tools."""

import filecmp
import subprocess

import pytest

from web.tools import cache
from web.tools.paths import ROOT
from web.tools.site.assemble import build
from web.tools.site.output import write_site


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.is_file() and file.read_bytes()
        for file in folder.rglob("*")
    }


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A build's files, by their names."""
    build(folder := tmp_path_factory.mktemp("site"))
    return {name: folder / name for name, text in contents(folder).items() if text is not False}


THEIRS = {"CNAME": "example.org", ".git/HEAD": "ref", "assets/logo-0123456789.png": "PNG"}
# The shape of what release 1e8dc4f wrote.
RELEASED = {
    "service-worker.js": 'var e={version:"1",script:"assets/main-OLD.js",core:{"icon.svg":3,'
    '"assets/main-OLD.js":1e3},onDemand:{"assets/definitions-0ld/aa.json":2}},c=`wordtrail ${h}`',
    "index.html": '<script type="module" src="assets/main-OLD.js"></script>',
    "icon.svg": "old",
    "assets/main-OLD.js": ";" * 1000,
    "assets/definitions-0ld/aa.json": "[]",
}


def test_a_build_replaces_an_earlier_one_and_nothing_else(site, tmp_path):
    clean, used = tmp_path / "clean", tmp_path / "used"
    write(clean, THEIRS)
    write(used, THEIRS | RELEASED)
    for folder in clean, used:
        (folder / "empty").mkdir()
        write_site(site, folder)
    assert contents(used) == contents(clean)
    assert contents(used).keys() >= {*THEIRS, *site, "empty"}


def test_todays_build_is_known_again_to_the_last_file(site, tmp_path):
    write(tmp_path, THEIRS)
    before = contents(tmp_path)
    write_site(site, tmp_path)
    write_site({}, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("earlier", [{}, RELEASED], ids=["no build", "a build"])
@pytest.mark.parametrize("name", ["index.html", "service-worker.js", "icon.svg", "icon-180.png/x"])
def test_a_build_stops_before_it_overwrites_the_users_file(site, tmp_path, earlier, name):
    write(tmp_path, THEIRS | earlier | {name: "Chapter 1"})
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="choose another folder"):
        write_site(site, tmp_path)
    assert contents(tmp_path) == before


def test_a_checkout_that_asks_for_crlf_gets_the_same_bytes(tmp_path):
    def git(*arguments):
        places = [f"--git-dir={tmp_path / 'git'}", f"--work-tree={ROOT}"]
        command = ["git", *places, "-c", "core.autocrlf=true", "-c", "core.compression=0"]
        subprocess.run([*command, *arguments], cwd=ROOT, check=True, capture_output=True)

    git("init")
    git("add", ".gitattributes", "NOTICES.md", "py_solver", "web")
    git("checkout-index", "--all", f"--prefix={tmp_path}/out/")
    out = tmp_path / "out"
    names = [file.relative_to(out) for file in out.rglob("*") if file.is_file()]
    assert len(names) > 100
    assert filecmp.cmpfiles(ROOT, out, names, shallow=False)[1:] == ([], [])


def test_old_versions_of_a_step_are_discarded(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    for number in range(9):
        cache.cached("step", [str(number)], lambda folder: None)
    assert len(list((tmp_path / "step").iterdir())) == 4


def test_a_step_runs_again_only_if_it_failed_or_its_input_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source, runs = tmp_path / "source", []

    def make(folder):
        runs.append(source.read_text())
        (folder / "inverse").write_text(str(1 / int(source.read_text())))

    source.write_text("0")
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            cache.cached("step", [source], make)
    for number, inverse in ("2", "0.5"), ("4", "0.25"), ("2", "0.5"):
        source.write_text(number)
        assert (cache.cached("step", [source], make) / "inverse").read_text() == inverse
    assert runs == ["0", "0", "2", "4"]
