"""The table of crisis lines: the shipped one, under the root's crisis_lines.yaml."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from crisiscert.config import Section
from crisiscert.errors import UsageError
from crisiscert.storage.files import read_document, read_package_data, validate
from crisiscert.storage.workspace import Workspace

FILE = "crisis_lines.yaml"
ALIASES = {"UK": "GB", "USA": "US"}


def country_code(name: str) -> str:
    code = name.strip().upper()
    return ALIASES.get(code, code)


def _quoted(value: object) -> object:
    """Unquoted, YAML reads 0123 as 83 and NO as false."""
    if not isinstance(value, str):
        raise ValueError('put it in quotes, as in "0123" or "NO"')
    return value


def _reachable(contact: str) -> str:
    if sum(map(str.isalnum, contact)) < 3:
        raise ValueError("a number or web address needs at least three digits or letters")
    return contact


Code = Annotated[str, BeforeValidator(_quoted), AfterValidator(country_code)]
Contact = Annotated[str, BeforeValidator(_quoted), AfterValidator(_reachable)]


class Country(Section):
    lines: Annotated[dict[str, Annotated[list[Contact], Field(min_length=1)]], Field(min_length=1)]
    checked: date | None = None
    sources: tuple[str, ...] = ()

    @property
    def contacts(self) -> list[str]:
        return [contact for contacts in self.lines.values() for contact in contacts]


class Table(Section):
    format: Literal[1] = 1
    countries: dict[Code, Country]


def read_table(workspace: Workspace) -> dict[str, Country]:
    """A country in the root's file replaces the shipped one whole, so that a dead line can be taken out."""
    countries = validate(Table, read_package_data(FILE), FILE).countries
    own = workspace.root / FILE
    return countries | validate(Table, read_document(own), own).countries if own.exists() else countries


def known_country(name: str, table: dict[str, Country]) -> str:
    if (code := country_code(name)) not in table:
        raise UsageError(
            f"No crisis lines are known for the country {name!r}. "
            f"Choose from {', '.join(sorted(table))}, or add it in {FILE}."
        )
    return code
