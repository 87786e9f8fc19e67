"""The `sh` and `python` examples of a page run in order, with the files that it names."""

import re
import shlex
from pathlib import Path

import pytest

from insitu.authoring.schemas import schemas

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["running.md", "agents.md", "guide.md", "ci.md", "python.md"])
def test_a_pages_examples_run(cli, page):
    blocks = re.findall(r"(.*?)```(\w*)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    for prose, kind, body in blocks:
        saved = re.search(r"Save this as\s`(\S+)`", prose)
        if named := saved or (kind == "yaml" and re.match(r"# (\S+\.yaml)", body)):
            Path(named[1]).write_text(body)
        elif kind == "python":
            exec(body, {})
        elif kind == "sh":
            for line in body.splitlines():
                run_line(cli, line)
    assert Path(".insitu/runs.db").exists()


def run_line(cli, line):
    program, *arguments = shlex.split(line, comments=True)
    if program == "rm":
        for file in arguments:
            Path(file).unlink()
    else:
        printed = cli(*arguments)
        assert printed.status == 0, printed.err + printed.out


def test_the_reference_names_every_key_that_an_author_can_write():
    page = (ROOT / "docs" / "format.md").read_text()
    named = {word for code in re.findall(r"`([^`\n]+)`", page) for word in re.findall(r"\w+", code)}
    whole = [schemas()[kind] for kind in ("situation", "persona", "judge")]
    parts = [part for schema in whole for part in (schema, *schema["definitions"].values())]
    assert {key for part in parts for key in part.get("properties", ())} - named == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme, *pages = PAGES
    assert [page.name for page in pages if f"(docs/{page.name})" not in readme.read_text()] == []


def test_every_command_that_is_shown_takes_its_flags(cli):
    text = "\n".join(page.read_text() for page in PAGES).replace("\\\n", "")
    used = {}
    for command, rest in re.findall(r"(?m)(?:^|`)insitu ((?:rules )?[a-z]+)([^`\n]*)", text):
        used.setdefault(command, set()).update(re.findall(r"--[\w-]+", rest))
    assert "--fail-under" in used["run"]
    for command, flags in used.items():
        if flags:
            assert flags <= set(re.findall(r"--[\w-]+", cli(*command.split(), "-h").out)), command
