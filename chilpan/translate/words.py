"""The generator's own words. translated/ holds other languages; a labels.yml overrides them."""

from pathlib import Path

from chilpan.translate.labels import read_labels

SOLUTION = "Solution"
EXAMPLES = "Examples"
CODE = "Code"
OUTPUT = "Output"
MORE_LINES = "{count} more lines"
PERMALINK = "Permanent link"
FIGURE = "Figure"
NUMBERED_FIGURE = "Figure {number}"
NUMBERED_TABLE = "Table {number}"
NOT_TRANSLATED = "This page has not been translated yet, so it is shown in another language."
BEHIND = "Another language has a newer version of this page."
READ_NEWER = "Read the newer version"
MAY_DIFFER = "This page was edited in more than one language, so the versions may differ."
READ_OTHER = "Read the other version"
DOWNLOAD = "Download the notebook"
COLAB = "Open in Colab"
SETUP_TITLE = "Set-up: run this cell first"
CHECKER_TITLE = "Run this cell to have your answers checked"
SLIDER_TITLE = "Run this cell for a slider, and move it to see the other values"
NO_WIDGETS = (
    "A slider needs ipywidgets. Without it, change the index after list(…) in the cell above."
)
VIEW = "View the notebook"
NEEDS = "Run the cells from top to bottom. They need these libraries:"
SETUP = "The first cell unpacks the lesson's data and helper code into a temporary folder."
IN_ENGLISH = "When you run a cell, its figures and tables come out in English."
HELPERS = "Code that the lesson uses without showing it"
UNSEEN = "The page also ran this, and the results below may depend on it"
BACK = "Back to the lesson"
SLIDES = "Slides"
LOADING = "Loading…"
NOT_LOADED = "That value could not be loaded. Check your connection, and try again."
NOT_FOUND = "There is no page at this address"
GO_HOME = "Go to the home page"
UNSOLVED = "Not solved yet"
SOLVED = "Solved"

ALL = [text for name, text in list(vars().items()) if name.isupper()]

# Of exercises and examples that run in the page, under the names that its scripts know them by.
PRACTICE = {
    "solved": SOLVED,
    "unsolved": UNSOLVED,
    "expected": "Expected",
    "got": "Your code gave",
    "example": "Example",
    "error": "Error",
    "errorAt": "Error on your line {line}",
    "printed": "Your code printed",
    "blank": "Write your code in place of the line: raise NotImplementedError",
    "check": "Check",
    "reset": "Reset",
    "done": "Done",
    "editor": "Your code for {name}",
    "keys": "Ctrl or ⌘ + Enter checks. Esc, then Tab, leaves the editor.",
    "loading": "Loading Python, which takes a while the first time…",
    "checking": "Checking…",
    "stopped": "Your code was stopped after 5 seconds. Does a loop never end?",
    "crashed": "Python crashed while it ran your code.",
    "notLoaded": "Python could not be loaded. Check your connection, and try again.",
    "noEditor": "The editor could not be loaded. Check your connection, and reload the page.",
    "notSaved": "This browser does not let the page save your code.",
    "lacking": "This exercise needs {libraries}, so it cannot run in the page.",
    "undo": "Bring back my code",
    "edit": "Edit",
    "run": "Run",
    "running": "Running…",
    "original": "Back to the original",
    "exampleEditor": "Your version of this example",
    "runKeys": "Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves the editor.",
    "yourResult": "Your result",
    "pagesResult": "The page's result, for the original code",
    "silent": "It ran and showed nothing. To see a value, print it here: the rest of the "
    "page does not change.",
    "differs": "In this browser even the original code gives another result than the page "
    "shows, so try your change in the notebook.",
    "tooSlow": "This example takes too long in this browser.",
    "experiment": "The code below your answer",
    "missing": "{name} is not available here. If it is spelt right, use the notebook, "
    "which has all of the lesson.",
    "wasTensor": "Here the lesson's tensors are NumPy arrays: {name}",
    "narrow": "Some of NumPy's integers have only 32 bits in a browser, and overflow "
    "beyond 2,147,483,647. For larger numbers, use floats.",
    "noInput": "input() cannot ask for anything here. Put the value in your code.",
    "recursion": "A function called itself too many times. Does it have a case that ends the "
    "calls?",
    "curlyQuotes": "Python needs straight quotes, not curly ones. On an iPhone or iPad, turn "
    "off Smart Punctuation in the keyboard's settings.",
    "progress": "Exercises solved: {solved} of {all}",
    "afresh": "Start afresh",
    "confirmAfresh": "Delete your code and progress for every exercise and quiz?",
}
OF_THE_CHECKER = ("solved", "unsolved", "expected", "got")  # which notebooks use too
ALL += [PRACTICE[key] for key in OF_THE_CHECKER]

# Of quizzes, under the names that their template knows them by.
QUIZ = {
    "check": "Check the answer",
    "clear": "Clear",
    "several": "Choose all that apply.",
    "blank": "Blank {number}",
    "right": "That is right.",
    "wrong": "That is not right. Try again.",
    "choose": "Choose an answer first.",
    "fill": "Fill in every blank first.",
    "solution": "Answer and explanation",
}


def built_in_labels(language: str) -> dict[str, str]:
    name = f"{language.partition('-')[0]}.yml"
    return read_labels(Path(__file__).with_name("translated") / name, name)
