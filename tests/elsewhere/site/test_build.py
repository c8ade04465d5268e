"""What the build puts in the site."""

import re
import subprocess
import tomllib

from packaging.requirements import Requirement

from tests.support.file_server import ROOT

PINS = dict(re.findall(r"(?m)^([\w-]+)==(.+)", (ROOT / "site" / "requirements.txt").read_text("utf-8")))


def test_its_libraries_are_versions_that_playaid_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    shared = [wanted for wanted in map(Requirement, project["dependencies"]) if wanted.name in PINS]
    assert len(shared) > 10
    assert [wanted.name for wanted in shared if PINS[wanted.name] not in wanted.specifier] == []


def test_all_that_it_bundles_has_its_licence(built):
    page = (built / "licences.html").read_text("utf-8")
    texts = dict(re.findall(r"(?s)<summary>([^ ,<]+).*?<pre>(.*?)</pre>", page))
    for name in ("playaid", "Pyodide", "Python", *(pin.replace("-", "_") for pin in PINS)):
        assert re.search("(?i)licen[sc]e|permission|redistribut", texts[name]), name


def test_it_leaves_alone_a_folder_that_holds_something_else(built, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine.")
    ran = subprocess.run([ROOT / ".ci" / "site", tmp_path], capture_output=True, text=True)
    assert ran.returncode == 2 and "left alone" in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
