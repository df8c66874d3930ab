"""Makes small Excel and Word files, with the parts and names that those programs write."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def workbook(sheets, strings=()):
    """Each sheet is its XML, or rows of texts, numbers and None."""
    strings, parts, listed, targets = list(strings), {}, "", ""

    def cell(place, value):
        if isinstance(value, str):
            strings.append(f"<t>{escape(value)}</t>")
            return f'<c r="{place}" t="s"><v>{len(strings) - 1}</v></c>'
        return f'<c r="{place}"/>' if value is None else f'<c r="{place}"><v>{value}</v></c>'

    def row(number, values):
        cells = [cell(f"{chr(65 + at)}{number}", value) for at, value in enumerate(values)]
        return f'<row r="{number}">{"".join(cells)}</row>'

    for number, (name, rows) in enumerate(sheets.items(), 1):
        xml = rows if isinstance(rows, str) else "".join(row(*one) for one in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{number}.xml"] = (
            f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
        )
        listed += f'<sheet name="{name}" r:id="rId{number}"/>'
        targets += f'<Relationship Id="rId{number}" Target="worksheets/sheet{number}.xml"/>'
    shared = "".join(f"<si>{text}</si>" for text in strings)
    return zipped(
        {
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{targets}</Relationships>",
            "xl/sharedStrings.xml": f"<sst>{shared}</sst>",
            **parts,
        }
    )


def paragraph(*runs, style="Normal"):
    """A run is its text, or its XML."""
    xml = "".join(f"<w:r>{run if '<' in run else f'<w:t>{run}</w:t>'}</w:r>" for run in runs)
    stops = '<w:tabs><w:tab w:val="left"/></w:tabs>'
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{stops}</w:pPr>{xml}</w:p>'


def table(*rows):
    cells = ["".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows]
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def document(*blocks, prologue=""):
    body = f'<w:document xmlns:w="{OFFICE}"><w:body>{"".join(blocks)}</w:body></w:document>'
    return zipped({"word/document.xml": prologue + body})
