"""The commands and the code that the README, the manual and the help show."""

import re
import shlex
from pathlib import Path

import pytest

from playaid.cli import playaid as group

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = group.list_commands(None)
WORKED = set()  # commands that name no file, and so do the same wherever they are shown


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def save_shown_files(page):
    for name, text in re.findall(
        r"(?s)Save this as `(.+?)`:\s+```\w+\n(.*?)```", page.read_text(encoding="utf-8")
    ):
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def type_in(run, monkeypatch, request):
    monkeypatch.setattr("click.launch", lambda path, wait: 0 if Path(path).exists() else 1)

    monkeypatch.setattr("waitress.server.BaseWSGIServer.run", lambda server: server.close())

    def type_in(text):
        lines = re.findall(r"(?m)^ *playaid (.+)", text)
        if any(line.startswith("script") or ".pdf" in line for line in lines):
            request.getfixturevalue("pango")
        for line in (line for line in lines if line not in WORKED):
            ran = run(*shlex.split(line), stdin="\n" * 6 + "o\n\n")
            assert ran.status == 0 and ran.out and "could open" not in ran.err, (line, ran.err)
            if not re.search(r"[./]| -o ", line):
                WORKED.add(line)
        return len(lines)

    return type_in


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_commands_on_a_page_work(type_in, page):
    save_shown_files(page)
    assert type_in("\n".join(blocks(page, "sh")))


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_each_help_has_examples_that_work(run, type_in, command):
    save_shown_files(ROOT / "docs" / "scenarios.md")
    assert type_in(run(*command, "--help").out)


def test_bare_playaid_says_where_to_begin(run):
    assert "playaid demo" in run().out


def test_the_python_example_runs(capsys):
    (example,) = blocks(ROOT / "docs" / "api.md", "python")
    exec(example, {})
    assert "escaped" in capsys.readouterr().out


def test_the_settings_and_pursuers_shown_are_sound(run):
    examples = blocks(ROOT / "docs" / "settings.md", "toml")
    for text in examples:
        Path("shown.toml").write_text(text, encoding="utf-8")
        assert run("check", "shown.toml").err == ""
    assert len(examples) == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()
