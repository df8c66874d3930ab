"""Draws web/preview.png, the picture in a chat app's preview: python -m tools.preview"""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from game.resources import resource
from game.site.packages import FONT
from game.site.preview import HEIGHT, WIDTH
from tools.chromium import launch

ROWS = ("......S....", "...?ENTICE.", "......A..#.")
STYLE = """
body { display: grid; place-content: center; gap: 26px; height: 100vh; margin: 0;
  background: #f3eddd; color: #25282f; font: 800 76px Ink; text-align: center }
p { margin: 0; font-size: 42px; font-weight: 600 }
div { display: grid; grid: repeat(3, 100px) / repeat(11, 100px); background: #fffdf7 }
b { margin: -1px; border: 2px solid #b9cfe0; color: #1f4fa3; font-size: 64px; line-height: 98px }
b:nth-child(odd) { color: #ac3226 }
b[title="?"] { z-index: 1; border-color: #25282f; background: #ffe680; color: #25282f }
b[title="#"] { background: repeating-linear-gradient(135deg, #1f4fa3 0 4px, #fffdf7 4px 14px) }
"""


def main() -> None:
    font = FONT.files()["files/atkinson-hyperlegible-next-latin-wght-normal.woff2"]
    source = f"url(data:font/woff2;base64,{b64encode(font).decode()})"
    squares = "".join(f'<b title="{mark}">{mark.strip(".#")}</b>' for mark in "".join(ROWS))
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.set_content(
            f"<style>@font-face {{ font-family: Ink; font-weight: 200 800; src: {source} }}{STYLE}"
            f"</style>Empty Squares<div>{squares}</div>"
            "<p>Must this square stay empty, or is there a word?</p>"
        )
        page.screenshot(path=resource("web/preview.png"))


if __name__ == "__main__":
    main()
