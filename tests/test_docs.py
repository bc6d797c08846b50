"""Every link and picture in the README and the manual leads somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parent.parent


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page))):
        if not re.match(r"[a-z]+:", link):
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(link)
    return broken


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_and_pictures_resolve(page):
    assert broken_links(page) == []


def test_a_missing_page_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# It's here\n[1](#its-here) [2](a.md#gone) [3](b.md) ![4](c.png) `[5](code)` [6](https://x.invalid)"
    )
    assert broken_links(page) == ["a.md#gone", "b.md", "c.png"]
