"""The `chilpan` command. A subcommand imports what is slow to load only when it runs."""

import io
import logging
import sys
from pathlib import Path
from typing import Any

import click

from chilpan.commands import vendoring
from chilpan.commands.new import write_course
from chilpan.model import AuthorError
from chilpan.store import entries

config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default="mkdocs.yml",
    show_default=True,
    help="The site's configuration.",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (AuthorError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="chilpan")
def main() -> None:
    """Teaching sites whose pages show what the lessons' code just produced."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a pipe an encoding such as cp1252
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs.plugins.chilpan").setLevel(logging.INFO)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write a small course in English and Korean to DIR. Overwrites nothing."""
    write_course(folder)
    click.echo(f"Wrote a course to {folder}. In that folder, run: mkdocs serve")
    click.echo("For exercises that run in the page, first run: chilpan pyodide")


@main.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
def init(folder: Path) -> None:
    """Write a mkdocs.yml that makes a site of this folder's notebooks. Overwrites nothing."""
    from chilpan.commands.init import write_config

    click.echo("\n".join(write_config(folder)))


@main.command()
@config_option
def vendor(config_file: Path) -> None:
    """Put this copy of Chilpan into vendor/, from where the course's workflow installs it."""
    click.echo(f"Wrote {vendoring.write_wheel(config_file.parent)}. Commit it.")


@main.command("import")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--name", default="", help="The name for a file's lesson, or for a course's folder.")
@config_option
def import_(path: Path, name: str, config_file: Path) -> None:
    """Turn a notebook, a folder or a table of contents into lessons. Overwrites nothing."""
    from chilpan.commands.importing import import_path

    click.echo("\n".join(import_path(path, config_file, name)))


@main.command()
@click.option("--accept", is_flag=True, help="Record each PAGE, or every page, as in step.")
@click.option("--code", is_flag=True, help="Count docstrings, comments and table headers too.")
@click.option("--start", metavar="LANGUAGE", help="Write each PAGE in LANGUAGE, to be translated.")
@click.argument("pages", metavar="[PAGE]...", nargs=-1)
@config_option
def translations(
    accept: bool, code: bool, start: str | None, pages: tuple[str, ...], config_file: Path
) -> None:
    """List sections that are behind, missing pages and missing labels. Exits 1 if there are any."""
    from chilpan.commands.new_translation import start_translations
    from chilpan.commands.translations import accept_pages, left_to_do

    if start is not None:
        if accept or not pages:
            raise click.UsageError("--start takes a language and at least one page, and no more")
        for path in start_translations(config_file, start, pages):
            click.echo(f"Wrote {path}")
    elif accept:
        click.echo(f"In step: {', '.join(accept_pages(config_file, pages)) or 'no page'}")
    elif pages:
        raise click.UsageError("pages are named only after --accept or --start")
    elif lines := left_to_do(config_file, code):
        click.echo("\n".join(lines))
        raise SystemExit(1)
    else:
        click.echo("Every language is in step.")


@main.command()
@click.option("--as-saved", is_flag=True, help="Run nothing, and take a notebook's saved outputs.")
@click.argument("pages", metavar="PAGE...", nargs=-1, required=True)
@config_option
def freeze(as_saved: bool, pages: tuple[str, ...], config_file: Path) -> None:
    """Run pages with no time limit, and write their results under frozen/, to be committed."""
    from chilpan.commands.freeze import freeze_pages

    for line in freeze_pages(config_file, pages, as_saved):
        click.echo(line)


@main.command()
@config_option
def pyodide(config_file: Path) -> None:
    """Fetch the Python that runs exercises in the page, into the folder that `pyodide` names."""
    from chilpan.commands import pyodide as runtime

    folder = runtime.folder_to_fill(config_file)
    if not runtime.is_fetched(folder):
        runtime.fetch(folder)
    click.echo(f"Pyodide {runtime.PYODIDE_VERSION} and NumPy are in {folder}")


@main.command()
@config_option
def clean(config_file: Path) -> None:
    """Throw away the stored results, so that the next build runs everything."""
    entries.clean(config_file.parent)
    click.echo(f"Removed {config_file.parent / entries.CACHE}")
